"""The pack's own presentations, told as a note with the disease's complaint first."""

import pytest

#: One presentation in this many is tried, to keep the test quick.
STRIDE = 7


def notes_of(pack, dropped):
    rows = [(disease, row) for disease in pack.diseases.values() for row in disease.presentations]
    for disease, row in rows[::STRIDE]:
        signs = (*row.key, *row.signs, *row.tongue, *row.pulse)
        kept = (sign for place, sign in enumerate(signs) if place % 3 not in dropped)
        yield "，".join((disease.chief[0], *disease.needs_words[:1], *kept)), row.formulas


@pytest.mark.parametrize(("dropped", "share"), [((), 0.95), ((1,), 0.9)])
def test_a_presentation_gets_its_own_formula_first(pack, treat, dropped, share):
    notes = list(notes_of(pack, dropped))
    missed = [
        note
        for note, written in notes
        if not any(text.startswith(t.formulas[0]) for t in treat(note)[:1] for text in written)
    ]
    assert len(missed) <= (1 - share) * len(notes), missed
