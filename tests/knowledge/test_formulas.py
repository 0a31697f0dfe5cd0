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


def out_of_range(pack, formula):
    """A herb's share of a pill or a powder is often under its dose on its own."""
    for name, grams in amounts(formula):
        herb = pack.herbs[name]
        is_swallowed = formula.form == "pill" or formula.notes.get(name) == "冲服"
        least, most = (is_swallowed and herb.powder_dose) or herb.dose
        if grams > most or (grams < least and not is_swallowed):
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


def test_drastic_powders_that_share_a_formula_share_one_dose(pack):
    herbs = pack.formulas["十枣汤"].herbs
    assert herbs["甘遂"] == herbs["芫花"] == herbs["京大戟"] <= 1 / 3


def test_no_syndrome_names_a_formula_that_the_checker_always_blocks(pack):
    blocked = {row.name for row in pack.formulas.values() if "十八反" in (row.remark or "")}
    assert [row.name for row in pack.syndromes.values() if blocked & {*row.formulas}] == []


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
