from evaluation.reading import score_items, score_note
from knowledge.reader.notes import NoteReader


def test_a_note_is_scored_by_overlap_and_status(pack):
    findings = NoteReader(pack).mentions("头痛，魑魅，无咳嗽，发热")
    counts = score_note(findings, {"present": [(0, 2), (3, 5)], "denied": [(7, 9), (10, 12)]})
    assert counts == {
        "present": 2,
        "found": 1,
        "denied": 2,
        "denied_found": 1,
        "flipped": 1,
        "read": 2,
        "right": 1,
    }


def test_only_items_that_the_case_quotes_are_scored(pack):
    text = "头痛，无咳嗽，魑魅"
    counts = score_items(NoteReader(pack).mentions(text), text, ["头痛", "无咳嗽", "魑魅", "发热"])
    assert counts == {"items": 4, "quoted": 3, "found": 2, "present": 1}
