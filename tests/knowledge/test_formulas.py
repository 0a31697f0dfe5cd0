"""What the formulas of the pack promise beyond their schema."""

from collections import Counter

import pytest

from knowledge.normalise import fold
from safety.prescription.checker import Checker
from safety.prescription.records import Dose

BANNED_OR_WITHDRAWN = {"犀角", "虎骨", "穿山甲", "关木通", "广防己", "青木香", "马兜铃", "天仙藤"}


def amounts(formula):
    """Each herb that the formula or a 加减 of it gives, with its grams."""
    yield from formula.herbs.items()
    for change in formula.modifications:
        yield from change.add.items()


def usual_range(herb, formula):
    is_swallowed = formula.form == "pill" or formula.notes.get(herb.name) == "冲服"
    return (is_swallowed and herb.powder_dose) or herb.dose


def out_of_range(pack, formula):
    """A pill's daily share of a herb is often under that herb's dose on its own."""
    for name, grams in amounts(formula):
        least, most = usual_range(pack.herbs[name], formula)
        if grams > most or (grams < least and formula.form == "decoction"):
            yield formula.name, name, grams


def incompatible_pairs(checker, herbs):
    review = checker.check_doses([Dose(name=name, grams=grams) for name, grams in herbs.items()])
    return {issue.id for issue in review.issues if issue.kind == "incompatibility"}


def test_modifications_never_make_an_incompatible_pair(pack):
    checker = Checker(pack)
    spoiled = [
        formula.name
        for formula in pack.formulas.values()
        if incompatible_pairs(checker, dict(amounts(formula)))
        != incompatible_pairs(checker, formula.herbs)
    ]
    assert spoiled == []


def test_a_classic_that_holds_an_incompatible_pair_says_so(pack):
    checker, rows = Checker(pack), pack.formulas.values()
    holding = {row.name for row in rows if incompatible_pairs(checker, row.herbs)}
    assert "海藻玉壶汤" in holding
    assert holding == {row.name for row in rows if "十八反" in (row.remark or "")}


def test_every_dose_is_within_its_herbs_range(pack):
    assert [row for formula in pack.formulas.values() for row in out_of_range(pack, formula)] == []


def test_no_formula_gives_a_banned_or_withdrawn_material(pack):
    given = {name for formula in pack.formulas.values() for name, _ in amounts(formula)}
    assert set(pack.herbs) >= BANNED_OR_WITHDRAWN
    assert given & BANNED_OR_WITHDRAWN == set()


def test_a_substitute_is_named_in_the_remark(pack):
    formula = pack.formulas["犀角地黄汤"]
    assert "水牛角" in formula.herbs
    assert "水牛角" in formula.remark


def test_a_remark_is_in_both_languages(pack):
    rows = pack.formulas.values()
    assert [row.name for row in rows if bool(row.remark) != bool(row.remark_en)] == []


def test_a_footnote_belongs_to_one_of_the_herbs(pack):
    assert [row.name for row in pack.formulas.values() if set(row.notes) - set(row.herbs)] == []


def test_a_modification_changes_the_formula(pack):
    idle = [
        (formula.name, change.why)
        for formula in pack.formulas.values()
        for change in formula.modifications
        if not change.remove and set(change.add) <= set(formula.herbs)
    ]
    assert idle == []


def test_a_modification_never_removes_the_chief_herb(pack):
    headless = [
        formula.name
        for formula in pack.formulas.values()
        for change in formula.modifications
        if next(iter(formula.herbs)) in change.remove
    ]
    assert headless == []


def test_a_wording_belongs_to_one_formula(pack):
    wordings = Counter(
        fold(word) for row in pack.formulas.values() for word in (row.name, *row.synonyms)
    )
    assert [word for word, count in wordings.items() if count > 1] == []


def test_english_names_tell_formulas_apart(pack):
    names = Counter(row.en for row in pack.formulas.values())
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(
    ("wording", "origin"),
    [
        ("温经汤", "金匮要略"),
        ("良方温经汤", "妇人大全良方"),
        ("萆薢分清饮", "杨氏家藏方"),
        ("程氏萆薢分清饮", "医学心悟"),
        ("清暑益气汤", "温热经纬"),
        ("东垣清暑益气汤", "内外伤辨惑论"),
    ],
)
def test_formulas_that_share_a_name_are_kept_apart(pack, wording, origin):
    assert pack.formulas.find(wording).origin == origin
