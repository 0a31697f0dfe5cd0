from evaluation.english import Note, batches, mark_findings, mark_note
from knowledge.reader.lexicon import lexicon


def test_a_label_needs_its_own_term_or_a_narrower_one(assistant, pack):
    note = Note(text="migraine, stomach pain, cough", present="头痛 胃脘灼痛", denied="咳嗽")
    marks = mark_findings(note, assistant.reader.read(note.text).findings, lexicon(pack))
    assert [(mark.measure, mark.subject) for mark in marks if not mark.right] == [
        ("found", "胃脘灼痛"),
        ("precision", "cough as 咳嗽"),
        ("denials kept", "咳嗽"),
        ("denials not present", "咳嗽"),
    ]


def test_the_labelled_notes_stay_well_read(assistant, pack):
    notes = [note for batch in batches().values() for note in batch]
    labels = {
        t for note in notes for t in f"{note.present} {note.denied}".replace("/", " ").split()
    }
    assert labels <= set(pack.findings)
    # Differentiating every twin would take too long.
    sample = [note.model_copy(update={"twin": None}) for note in notes] + batches()["batch6"][:8]
    marks = [mark for note in sample for mark in mark_note(note, assistant)]
    least = {"found": 0.96, "precision": 0.96, "denials not present": 1, "same syndrome": 0.85}
    for measure, share in least.items():
        right = [mark.right for mark in marks if mark.measure == measure]
        assert sum(right) >= share * len(right), measure
