"""The whole path against llama.cpp's server. Its model knows no medicine, and tests only that."""

import pytest

from agent.model.probe import probe
from agent.model.routing import calibrate
from evaluation.calibration import labelled_cases
from tests.agent.visit.conftest import Conversation
from tests.models import REAL_MODEL

#: Prompts are kept short: this model takes two tokens for each Chinese character.
SMALL = {"model": REAL_MODEL, "model_context": 1024, "model_tokens": 48, "model_timeout": 300}
NOTE = "女，52岁。失眠，心悸，食少。舌淡，脉细。"


@pytest.fixture
def real(aided, real_url):
    return lambda **settings: aided(real_url, **SMALL | settings)


def test_the_probe_finds_what_llama_cpp_supports(real):
    (found,) = probe(real().model)
    assert (found.reported, found.form, found.window) == (REAL_MODEL, "json_schema", 8192)
    assert all((found.enforces_schema, found.logprobs, found.counts_tokens, found.keeps_token_cap))


def test_a_visit_is_judged_by_the_model_and_recorded(real, tmp_path):
    say = Conversation(real(model_mode="light"), tmp_path / "visits.db")
    diagnosis = say(NOTE).diagnosis
    assert (diagnosis.judge, diagnosis.degraded, diagnosis.model.name) == (
        "model",
        None,
        REAL_MODEL,
    )
    assert 0 < diagnosis.model.certainty <= 1
    assert [call["purpose"] for call in say.events("model_call")] == ["reason", "verdicts"]


def test_calibration_routes_around_it(real, tmp_path):
    sheet = tmp_path / "cases.csv"
    sheet.write_text(
        "病历,候选证型,证型\n腰酸，畏寒，脉沉。,心火炽盛;肝郁气滞;肾阳虚,肾阳虚\n", encoding="utf-8"
    )
    assistant = real()
    cases = labelled_cases(assistant, sheet)
    calibration = calibrate(assistant.model, assistant.differentiator, cases)
    assert calibration.measures["light"].answered > calibration.measures["zero_shot"].answered
    assert calibration.mode == "knowledge"
    assert "no vote" in real().diagnose(NOTE).degraded_en


def test_a_limit_that_is_too_short_still_gives_a_result(real):
    diagnosis = real(model_timeout=0.3).diagnose(NOTE)
    assert (diagnosis.judge, bool(diagnosis.degraded), bool(diagnosis.plans)) == (
        "knowledge",
        True,
        True,
    )
