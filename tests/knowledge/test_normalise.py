from hypothesis import given
from hypothesis import strategies as st

from knowledge.normalise import fold, normalise


def test_script_width_and_case_fold_together():
    assert fold("口乾，白朮１０Ｇ，怎麼") == fold("口干,白术10g,怎么") == "口干,白术10g,怎么"


def test_a_list_mark_never_joins_a_dose():
    assert fold("①3g") == ";3g"


def test_a_quote_is_the_text_as_typed():
    note = normalise("體溫38℃，頭\u200b痛")
    start = note.text.index("头痛")
    assert note.quote(start, start + 2) == "頭\u200b痛"


@given(st.text(st.characters(exclude_categories=())))
def test_every_character_leads_back_to_its_origin(text):
    note = normalise(text)
    assert all(character in fold(note.quote(at, at + 1)) for at, character in enumerate(note.text))
