import pytest

from agent.curation.curator import Curator
from knowledge.errors import InputError
from tests.knowledge.importers.files import put
from tests.knowledge.importers.samples import CASES
from tests.notes import INSOMNIA


def similar(clinic, note):
    assistant = clinic.assistant
    return assistant.casebook.similar(assistant.reader.read(note).findings)


def test_similar_cases_share_signs_that_they_do_not_deny(clinic, pack, home):
    assert not similar(clinic, INSOMNIA)
    put(pack, home, "医案.csv", CASES)
    assert {case.stored.item.formula for case in similar(clinic, "心悸，失眠")} == {"归脾汤"}
    assert not similar(clinic, "腰痛，水肿")


def test_the_anchor_counts_cases_and_changes_the_matrix_only_while_it_is_on(clinic, pack, home):
    put(pack, home, "医案.csv", CASES)
    note = "心悸，食少，便溏，耳鸣，舌淡"
    before, curator = clinic.assistant.diagnose(note, ["心脾两虚"]), Curator(clinic, "甲")
    anchor = curator.distil(lambda *_: None)
    tallies = {tally.name: tally.outcomes for tally in anchor.sign_to_formula}
    assert tallies["心悸"] == {"归脾汤": 8}
    assert anchor.syndrome_to_herbs[-1].outcomes == {"党参": 8, "黄芪": 8, "酸枣仁": 8}
    assert "24 cases" in anchor.bias.en
    assert clinic.assistant.diagnose(note, ["心脾两虚"]) == before

    curator.switch_anchor(on=True)
    during = clinic.assistant.diagnose(note, ["心脾两虚"])
    assert during.matrix[0].score > before.matrix[0].score
    assert any("24" in cell.reason for cell in during.matrix[0].cells)
    assert during.knowledge != before.knowledge

    curator.switch_anchor(on=False)
    assert clinic.assistant.diagnose(note, ["心脾两虚"]) == before


def test_too_few_cases_make_no_anchor(clinic):
    with pytest.raises(InputError, match="at least 10"):
        Curator(clinic, "甲").distil(lambda *_: None)
    with pytest.raises(InputError, match="No anchor"):
        Curator(clinic, "甲").switch_anchor(on=True)
