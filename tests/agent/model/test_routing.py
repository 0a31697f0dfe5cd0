import pytest

from agent.model.memory import Measure
from agent.model.routing import best_mode, calibrate
from agent.model.signals import ModelError
from evaluation.calibration import SHIPPED, labelled_cases
from tests.agent.model.scripts import judging, rows_in
from tests.notes import INSOMNIA
from tests.scripted import Drop, Hang, Raw, obedient, schema_in


@pytest.mark.parametrize(
    ("full", "light", "both", "mode"),
    [
        (0.4, 0.45, 0.6, "knowledge"),
        (0.7, 0.6, 0.65, "full"),
        (0.4, 0.7, 0.6, "light"),
        (0.55, 0.4, 0.6, "both"),
        (0.5, 0.5, 0.5, "both"),
    ],
)
def test_the_best_mode_wins_unless_the_model_alone_is_worse(full, light, both, mode):
    scores = {"knowledge": 0.5, "full": full, "light": light, "both": both}
    measures = {arm: Measure(answered=1, score=score, seconds=1) for arm, score in scores.items()}
    assert best_mode(measures) == mode


def calibrated(assistant, path=SHIPPED, limit=3):
    cases = labelled_cases(assistant, path, limit)
    return calibrate(assistant.model, assistant.differentiator, cases)


def test_a_model_that_knows_no_medicine_loses_its_vote_in_later_runs(scripted, aided):
    server = scripted(obedient)
    calibration = calibrated(aided(server.url), limit=12)
    answered = {arm: measure.answered for arm, measure in calibration.measures.items()}
    assert answered == {"knowledge": 1, "zero_shot": 0, "light": 1, "full": 1, "both": 1}
    server.requests.clear()
    diagnosis = aided(server.url).diagnose(INSOMNIA)
    assert (calibration.mode, diagnosis.judge, server.requests) == ("knowledge", "knowledge", [])
    assert "no vote" in diagnosis.degraded_en
    assert aided(server.url, model="another").model.mode == "full"
    assert aided(server.url, model_mode="both").model.mode == "both"


def test_a_fallback_earns_the_model_nothing(scripted, aided):
    measures = calibrated(aided(scripted("胡言乱语").url)).measures
    assert measures["knowledge"].score > 0
    assert {(measures[arm].score, measures[arm].answered) for arm in ("full", "light", "both")} == {
        (0, 0)
    }


def test_a_model_that_does_better_on_the_clinics_own_sheet_keeps_its_vote(
    scripted, aided, tmp_path
):
    def only_under_the_full_protocol(body):
        is_light = rows_in(body) and "chosen" in schema_in(body)["properties"]
        return obedient(body) if is_light else judging("肾阳虚")(body)

    sheet = tmp_path / "cases.csv"
    sheet.write_text(
        f"病历,候选证型,证型\n{INSOMNIA},心脾两虚;肾阳虚,肾阳虚证\n", encoding="gb18030"
    )
    calibration = calibrated(aided(scripted(only_under_the_full_protocol).url), sheet)
    assert [calibration.measures[arm].score for arm in ("knowledge", "light", "full")] == [0, 0, 1]
    assert calibration.mode in ("full", "both")


@pytest.mark.parametrize("script", [(obedient, obedient, Drop()), (Raw(500),), (Hang(),)])
def test_an_outage_stores_nothing(scripted, aided, script):
    assistant = aided(scripted(*script).url, model_timeout=0.3)
    with pytest.raises(ModelError):
        calibrated(assistant)
    assert assistant.model.memory.calibration is None


def test_a_damaged_file_is_taken_for_none(scripted, aided, home):
    home.mkdir()
    (home / "models.json").write_text('{"calibrations": [')
    assert aided(scripted(judging("心脾两虚")).url).diagnose(INSOMNIA).judge == "model"
