import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from knowledge.library.shelf.ranking import best_first, score
from knowledge.library.shelf.records import Item, Stored
from knowledge.library.shelf.terms import Segmenter, windows
from tests.knowledge.importers.files import put
from tests.knowledge.importers.samples import BOOK, CASES, PAIRS


@pytest.fixture
def filled(library, pack, home):
    for name, content in (("问答.csv", PAIRS), ("书.txt", BOOK), ("医案.csv", CASES)):
        put(pack, home, name, content)
    return library


def test_the_papers_worked_example_gives_127_against_8():
    a = Stored(1, "", True, Item("pair", "黄连的药性和主治", "黄连苦寒"))
    b = Stored(2, "", False, Item("case", "失眠，曾服黄连", "黄连阿胶汤"))
    terms = windows("黄连的药性")
    assert (len(terms), score(terms, a), score(terms, b)) == (9, 127, 8)
    assert best_first("黄连的药性", [b, a]) == [a, b]


def test_the_pack_is_jiebas_dictionary(pack):
    assert "血府逐瘀汤" in Segmenter(pack).words("予血府逐瘀汤七剂")


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("云杉安神颗粒的用量是多少？", "一次1袋，一日2次。"),
        ("請問雲杉安神顆粒一次吃多少", "一次1袋，一日2次。"),
        ("云杉安神颗粒治什么", "养心安神。"),
        ("代煎药可以放几天", "冷藏不超过7天。"),
        ("试验方论第二条", "2．晨起口苦，不欲食者，青竹汤主之。"),
        ("午后困倦得茶则解", "3．午后困倦，得茶则解。"),
    ],
)
def test_imported_text_is_given_word_for_word(filled, question, text):
    assert filled.ask(question).text == text


@pytest.mark.parametrize(
    "question",
    [
        "云杉安神丸的用量",
        "安神颗粒的用量",
        "云杉安神颗粒的价格",
        "云杉安神颗粒的组成",
        "孕妇云杉安神颗粒的用量",
        "试验方论第9条",
        "青竹汤的用量",
    ],
)
def test_a_near_record_that_does_not_answer_is_declined(filled, question):
    assert not filled.ask(question).found


def test_a_slip_in_an_imported_name_is_shown_as_corrected(filled):
    answer = filled.ask("云山安神颗粒的用量")
    assert answer.text.endswith("\n一次1袋，一日2次。")
    assert answer.corrected[0].name == "云杉安神颗粒"


def test_a_passage_is_credited_to_its_book_chapter_and_clause(filled):
    assert (
        filled.ask("试验方论第3条").source == "试验方论 · 辨午后病第二 · 第3条（本院导入：书.txt）"
    )


def test_only_an_authoritative_import_outranks_the_pack(library, pack, home):
    put(pack, home, "甲.csv", "问题,答案\n延胡索有什么功效,甲说\n")
    assert library.ask("元胡的功效").entries == ("herbs/延胡索",)
    put(pack, home, "乙.csv", "问题,答案\n延胡索的功效是什么,乙说\n", authoritative=True)
    assert library.ask("元胡的功效").text == "乙说"


def test_cases_answer_only_a_question_for_cases(filled):
    assert "桑菊饮" in filled.ask("咽痛的医案").text
    assert "桑菊饮" in filled.cases("痰黄")[0]
    assert not filled.ask("善太息").found


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.text() | st.text("\"'*^:(){}-+ NEARORND云杉第条1一\0\ud800%"))
def test_any_characters_are_safe(filled, text):
    assert filled.ask(text).text
    assert isinstance(filled.search(text, "text_terms", 5), list)
