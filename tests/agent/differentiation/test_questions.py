import pytest

from agent.differentiation.questions import information_gain
from knowledge.reader.lexicon import lexicon
from knowledge.reader.records import Finding


@pytest.fixture(scope="module")
def ask(differentiator, case):
    def terms(text, asked=(), limit=40, **fields):
        read = case(text, **fields)
        questions = differentiator.questions(read, differentiator.differentiate(read), asked, limit)
        return [question.term for question in questions]

    return terms


@pytest.mark.parametrize(("yes", "bits"), [([1, 0], 1), ([0.7, 0.7], 0), ([0.9, 0.1], 0.531)])
def test_information_gain(yes, bits):
    assert information_gain((0.5, chance) for chance in yes) == pytest.approx(bits, abs=1e-3)


def test_the_question_separates_the_candidates(ask, pack):
    [term] = ask("失眠，心悸", limit=1, candidates=("心脾两虚", "心肾不交"))
    presentations = {each.syndrome: each for each in pack.diseases["不寐"].presentations}
    has = [
        term in " ".join((*presentations[name].key, *presentations[name].signs))
        for name in ("心脾两虚", "心肾不交")
    ]
    assert has.count(True) == 1


def test_nothing_that_the_note_says_is_asked(ask, pack):
    terms = ask("胃脘冷痛，无呕吐，否认便秘，口不渴，反酸已消失")
    implied = lexicon(pack).implied
    assert terms
    assert not {"胃痛", "冷痛", "口渴", "反酸"} & set(terms)
    assert not any(implied(term) & {"呕吐", "便秘"} for term in terms)


def test_nothing_is_asked_twice(ask):
    first = ask("咳嗽", limit=2)
    assert len(first) == 2
    assert not set(first) & set(ask("咳嗽", asked=first))


@pytest.mark.parametrize("who", ["男，40岁。", "女，6岁。", ""])
def test_only_a_woman_is_asked_about_periods(ask, pack, who):
    assert all(pack.findings[term].sex != "female" for term in ask(f"{who}腹痛，腰酸，乏力"))


def test_with_no_candidates_the_ten_questions_start(ask):
    assert ask("今天天气不错", limit=2) == ["怕冷", "发热"]


def test_a_no_counts_against_the_syndrome_that_expects_the_sign(differentiator, case):
    read = case("失眠，心悸", candidates=("心脾两虚",))
    no = Finding(id="2.1", text="没有", term="食少", turn=2, span=None, status="denied")
    answered = read.model_copy(update={"findings": (*read.findings, no)})
    before, after = (differentiator.differentiate(each).matrix[0] for each in (read, answered))
    assert after.score < before.score


def test_no_question_takes_an_unknown_sign_for_granted(ask):
    assert {"刺痛", "隐痛", "胸刺痛", "痰黄"}.isdisjoint(ask("胸闷1月，心悸，舌暗，脉弦", limit=20))
    assert "胸刺痛" in ask("胸痛1月，心悸，舌暗，脉弦", limit=20)


@pytest.mark.parametrize(
    ("note", "absurd"),
    [
        ("干咳一周，咽干", {"咳痰", "无汗"}),
        ("干咳少痰一周", {"痰黏", "痰黄"}),
        ("8个月婴儿，腹泻两天", {"怕冷", "腹痛", "肛门灼热"}),
        ("女28岁，孕20周，腰酸，小腹痛", {"月经量少", "经色淡", "经有血块"}),
    ],
)
def test_no_question_is_absurd_for_the_patient(ask, note, absurd):
    terms = ask(note)
    assert terms
    assert absurd.isdisjoint(terms)


def test_an_absence_is_asked_once_and_by_its_opposite(differentiator, case):
    read = case("恶寒，头痛，身痛")
    questions = differentiator.questions(read, differentiator.differentiate(read), (), 40)
    sweat = [(q.term, q.opposite) for q in questions if q.text == "出汗吗？"]
    assert sweat == [("无汗", "汗出")]
