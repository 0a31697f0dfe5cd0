import pytest
from hypothesis import given
from hypothesis import strategies as st

from knowledge.reader.lexicon import lexicon

PIECES = "舌 脉 苔 左 尺 红 痰 黄 无 不 头痛 ， 。 、 孕 3 十 周 岁 过敏 对 服 后 主诉： 既往史： 已愈 no"


def test_a_span_points_at_the_words_as_typed(reader):
    text = "①頭\u200b痛，\x00發熱"
    findings = reader.read(text, turn=2).findings
    assert [(f.id, f.term, f.text) for f in findings] == [
        ("2.1", "头痛", "頭\u200b痛"),
        ("2.2", "发热", "發熱"),
    ]
    assert [text[slice(*f.span)] for f in findings] == ["頭\u200b痛", "發熱"]


def test_findings_know_their_section(reader):
    note = "主诉：头痛3天。现病史：起初恶寒。刻下口苦。既往史：胃痛。家族史：耳聋。查体：咽红"
    assert [(f.term, f.section, f.status) for f in reader.read(note).findings] == [
        ("头痛", "chief", "present"),
        ("恶寒", "course", "present"),
        ("口苦", "current", "present"),
        ("胃痛", "history", "past"),
        ("耳聋", "family", "other_person"),
        ("咽红", "examination", "present"),
    ]


def test_current_symptoms_overrule_the_story(reader, terms):
    note = "现病史：发热，无咳嗽，苔白。刻下：无发热，咳嗽。"
    assert (terms(note), terms(note, "past")) == ({"咳嗽", "苔白"}, {"发热"})
    assert not reader.read(note).contradictions


def test_the_history_ends_where_the_note_returns_to_today(terms):
    assert terms("既往史：胃痛，现头晕。舌红") == {"头晕", "舌红"}


def test_a_treatment_principle_gives_no_findings(terms):
    assert terms("咳嗽。治法：治其头痛。") == {"咳嗽"}


def test_normal_findings_and_a_templates_denials_are_routine(reader):
    findings = reader.read("无发热，纳可，苔薄。无头痛头晕，无恶心呕吐，无腹泻").findings
    assert [f.term for f in findings if not f.routine] == ["发热", "苔薄"]


def test_a_repeated_finding_is_given_once(reader):
    assert len(reader.read("头痛，头疼，头痛").findings) == 1


@pytest.mark.parametrize("text", ["脉浮。脉沉", "胃脘冷痛，无胃痛", "纳可，纳差"])
def test_contradictions_are_shown(reader, text):
    assert reader.read(text).contradictions == (("1.1", "1.2"),)


@pytest.mark.parametrize("text", ["左脉浮，右脉沉", "发热，无高热", "头痛。局部无疼痛"])
def test_what_can_hold_together_is_no_contradiction(reader, text):
    assert not reader.read(text).contradictions


def test_clinical_clauses_that_gave_nothing_are_shown(reader):
    reading = reader.read("女，40岁，教师，头痛，膝盖咯噔咯噔，feels wobbly")
    assert [passage.text for passage in reading.unread] == ["膝盖咯噔咯噔", "feels wobbly"]


def test_a_sign_of_the_pack_resolves_to_terms(reader):
    assert reader.terms("脉沉细无力") == ("脉沉", "脉细", "脉无力")
    assert reader.unread_part("脉沉细无力") == ""


def test_what_is_not_understood_of_a_sign_is_named(reader):
    assert reader.unread_part("脉沉魑魅") == "魑魅"
    assert (reader.terms("没有头痛"), reader.unread_part("没有头痛")) == ((), "没有头痛")


def test_a_conflict_passes_down_to_narrower_findings(pack):
    relations = lexicon(pack)
    assert relations.implied("脉微") == {"脉微", "脉弱", "脉无力"}
    assert relations.conflict("脉微", "脉实")
    assert not relations.conflict("脉微", "脉沉")


@given(
    st.text(st.characters(exclude_categories=()))
    | st.lists(st.sampled_from(PIECES.split())).map("".join)
)
def test_any_text_is_harmless(reader, text):
    reading = reader.read(text)
    assert all(
        text[slice(*item.span)] == item.text for item in (*reading.findings, *reading.unread)
    )


def test_lone_surrogates_inside_a_sign_do_no_harm(terms):
    assert terms("头\ud800痛，服附\udfff子后口麻") >= {"头痛"}
