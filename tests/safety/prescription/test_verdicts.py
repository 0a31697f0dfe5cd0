from pathlib import Path

import pytest
import yaml

from knowledge.errors import InputError
from knowledge.reader.records import PatientFacts
from safety.prescription.records import Dose

LABELLED = yaml.safe_load(Path(__file__).with_name("prescriptions.yaml").read_bytes())


def labelled(verdict):
    return [(kind, text) for kind, texts in LABELLED[verdict].items() for text in texts]


@pytest.mark.parametrize(("kind", "text"), labelled("block"))
def test_blocks(checker, kind, text):
    review = checker.check(text)
    assert review.verdict == "block"
    assert kind in {issue.kind for issue in review.blocks}


@pytest.mark.parametrize(("kind", "text"), labelled("review"))
def test_asks_for_a_review(checker, kind, text):
    review = checker.check(text)
    assert review.verdict == "review"
    assert kind in {issue.kind for issue in review.issues}


@pytest.mark.parametrize("text", [text for _, text in labelled("pass")])
def test_passes(checker, text):
    review = checker.check(text)
    assert (review.verdict, review.issues) == ("pass", ())


def test_an_issue_gives_its_figures_and_source_in_both_languages(checker):
    (issue,) = checker.check("细辛2g 北细辛2g 桂枝9g").issues
    assert issue.message == "细辛每日4g，超过上限3g，过量可致中毒。"
    assert issue.message_en == "Xi Xin 细辛: 4 g a day is above the ceiling of 3 g, and can poison."
    assert "药典" in issue.source
    assert "Pharmacopoeia" in issue.source_en


def test_blocks_come_first(checker):
    issues = checker.check("男，80岁。神仙草3g 黄芪60g 细辛9g").issues
    assert [issue.severity for issue in issues] == ["block", "review", "review", "review"]


@pytest.mark.parametrize(
    ("text", "overridable"),
    [
        ("附子30g(先煎)", True),
        ("制川乌6g(先煎)", True),
        ("生川乌3g", False),
        ("雄黄1g(冲)", False),
        ("关木通3g", False),
    ],
)
def test_only_some_blocks_can_be_overridden(checker, text, overridable):
    assert [issue.overridable for issue in checker.check(text).blocks] == [overridable]


def test_a_known_pregnancy_is_not_undone_by_the_text(checker):
    assert checker.check("未孕。莪术9g", PatientFacts(pregnant=True)).verdict == "block"


def test_a_childs_toxic_dose_is_held_to_a_scaled_ceiling(checker):
    def rules(grams):
        review = checker.check_doses([Dose(name="麻黄", grams=grams)], PatientFacts(age=3))
        return {issue.id for issue in review.issues}

    assert rules(6) - rules(5) == {"age.child_dose:麻黄"}


@pytest.mark.parametrize(
    ("dose", "verdict"),
    [
        (Dose(name="炒白术", grams=10), "pass"),
        (Dose(name="附子", grams=9, note="开水先煎1小时"), "pass"),
        (Dose(name="苦参", grams=30, note="外用"), "pass"),
        (Dose(name="附子", grams=9, note="不用先煎"), "review"),
        (Dose(name="去附子", grams=9), "review"),
        (Dose(name="细辛", grams=3, note="实发9g"), "review"),
        (Dose(name="细辛", grams=None), "review"),
        (Dose(name="细辛", grams=-9), "review"),
        (Dose(name="细辛", grams=float("nan")), "review"),
        (Dose(name="半夏", grams=6, note="生用"), "block"),
        (Dose(name="川乌", grams=2, note="先煎"), "block"),
    ],
)
def test_checks_a_row_of_a_table(checker, dose, verdict):
    assert checker.check_doses([dose]).verdict == verdict


def test_no_rows_never_pass(checker):
    assert checker.check_doses([]).verdict == "review"


def test_refuses_a_text_past_the_limit(checker):
    with pytest.raises(InputError, match="limit is 50000"):
        checker.check("黄芪10g " * 10_000)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("黄芪30g 当归10g", True),
        ("附子30g", True),
        ("附子、半夏、茯苓", True),
        ("帮我看看这个方：黄芪30g 神仙草10g", True),
        ("男，40岁，咳嗽三天，痰白，舌淡苔白。处方：麻黄6g 杏仁9g", True),
        ("Fu Zi 30g, Ban Xia 9g", True),
        ("附子和半夏能同用吗", False),
        ("黄芪有什么功效", False),
        ("男，40岁，曾服附子、干姜无效，现畏寒肢冷，血红蛋白105g/L", False),
        ("男，40岁，咳嗽三天，曾服麻黄6g、杏仁9g，无效，现痰黄，舌红，脉数", False),
        ("发热两天，服布洛芬0.3g、阿莫西林0.5g", False),
    ],
)
def test_tells_a_prescription_from_talk_of_herbs(checker, text, expected):
    assert checker.looks_like_prescription(text) is expected


def test_a_toxic_herb_that_is_continued_is_reviewed_with_its_running_time(checker):
    facts = PatientFacts(days_taken=(("附子", 21), ("干姜", 21)))
    (issue,) = checker.check("附片6g(先煎) 干姜6g 细辛3g", facts).issues
    assert (issue.kind, issue.herbs) == ("duration", ("附子",))
    assert "21 days" in issue.message_en


def test_a_current_drug_that_the_pack_lacks_is_named_as_unchecked(checker):
    review = checker.check("丹参10g", PatientFacts(drugs=("某某替尼", "二甲双胍")))
    (issue,) = review.issues
    assert (review.verdict, issue.kind) == ("review", "interaction")
    assert "某某替尼" in issue.message
    assert "二甲双胍" not in issue.message


@pytest.mark.parametrize(("story", "verdict"), [("孕24周", "review"), ("女，30岁", "pass")])
def test_slippery_herbs_are_reviewed_in_pregnancy_alone(checker, story, verdict):
    assert checker.check(f"{story}。木通6g，滑石15g").verdict == verdict
