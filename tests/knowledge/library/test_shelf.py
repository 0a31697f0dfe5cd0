import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evaluation.library_answers import ROUNDS, items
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
        ("云杉安神颗粒咋吃", "一次1袋，一日2次。"),
        ("云杉安神颗粒到底一天几次", "一次1袋，一日2次。"),
        ("云杉安神颗粒", "养心安神。"),
        ("试验方论里晨起口苦是怎么说的", "2．晨起口苦，不欲食者，青竹汤主之。"),
        ("“得茶则解”出自哪里", "3．午后困倦，得茶则解。"),
        ("青竹汤的条文", "2．晨起口苦，不欲食者，青竹汤主之。"),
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
        "复方云杉安神颗粒的用量",
        "云杉安神颗粒是处方药吗",
        "云杉安神颗粒能治头痛吗",
        "试验方论的作者是谁",
        "别本方论第2条",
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


def test_an_import_outranks_memory_and_only_an_authoritative_one_the_pharmacopoeia(
    library, pack, home
):
    put(pack, home, "甲.csv", "问题,答案\n延胡索有什么功效,甲说功效\n延胡索用多少,甲说用量\n")
    assert library.ask("元胡的功效").text == "甲说功效"
    assert library.ask("元胡的用量").entries == ("herbs/延胡索",)
    put(pack, home, "乙.csv", "问题,答案\n延胡索的剂量是什么,乙说\n", authoritative=True)
    assert library.ask("元胡的用量").text == "乙说"


def test_a_name_that_holds_question_words_is_found_whole(library, pack, home):
    rows = "讲一下小儿治咳合剂（小儿治咳口服液）的用量。,一次5ml\n如何制备五味青竹散？,组成：竹叶。制法：研末\n"
    put(pack, home, "甲.csv", "问题,答案\n" + rows)
    assert library.ask("小儿治咳口服液一次喝多少").text == "一次5ml"
    assert "讲一下小儿治咳合剂" in library.ask("小儿治咳合剂怎么吃").source
    assert library.ask("五味青竹散的成分").found
    for question in ("小儿治咳合剂的功效", "治咳合剂的用量", "五味青竹散的性味"):
        assert not library.ask(question).found, question


def test_a_clinics_own_questions_are_found_in_other_words(library, pack, home):
    put(pack, home, "问答.csv", (ROUNDS / "clinic/pairs.csv").read_bytes())
    asked = [(item, library.ask(item.question)) for item in items(ROUNDS / "clinic/round1.txt")]
    missed = [(item.question, answer.found) for item, answer in asked if not item.is_met_by(answer)]
    assert len(missed) <= 5, missed
    assert not any(found for _, found in missed), missed


def test_a_formulas_origin_is_not_a_book_that_mentions_it(library, pack, home):
    put(pack, home, "书.txt", BOOK + "4．呕而发热者，小柴胡汤主之。")
    assert library.ask("小柴胡汤出自哪本书").entries == ("formulas/小柴胡汤",)


def test_cases_answer_only_a_question_for_cases(filled):
    assert "桑菊饮" in filled.ask("咽痛的医案").text
    assert "桑菊饮" in filled.cases("痰黄")[0]
    assert not filled.ask("善太息").found


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.text() | st.text("\"'*^:(){}-+ NEARORND云杉第条1一\0\ud800%"))
def test_any_characters_are_safe(filled, text):
    assert filled.ask(text).text
    assert isinstance(filled.search(text, "text_terms", 5), list)
