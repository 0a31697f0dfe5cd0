"""Every row of the pack's prescription tables names real things, and changes a result."""

from itertools import product

import pytest

from knowledge.prescribing import cautions, limits, naming, pairs
from knowledge.reader.records import Finding, PatientFacts, Vitals
from safety.prescription.records import Dose


def groups(pack):
    rules = limits(pack)
    sides = [side for pair in pairs(pack) for side in (pair.one, pair.other)]
    lists = [rules.strict, rules.aconites, rules.banned_in_pregnancy, rules.controlled]
    return [*sides, *cautions(pack), *rules.allergens, *lists]


def test_every_herb_that_a_table_names_is_in_the_pack(pack):
    names = naming(pack)
    named = {
        *(name for group in groups(pack) for name in {*group.herbs, *getattr(group, "but", ())}),
        *(
            name
            for table in (names.merged, names.ambiguous, names.grades)
            for herbs in table.values()
            for name in herbs
        ),
        *(
            name
            for table in (names.raw_forms, names.processed_forms)
            for pair in table.items()
            for name in pair
        ),
        *limits(pack).never_summed,
    }
    assert named - set(pack.herbs) == set()


def test_every_finding_and_source_that_a_rule_names_is_in_the_pack(pack):
    assert {name for rule in cautions(pack) for name in rule.findings} - set(pack.findings) == set()
    cited = {key for rule in (*pairs(pack), *groups(pack)) for key in getattr(rule, "source", ())}
    assert cited - set(pack.sources) == set()


def test_every_name_and_synonym_reads_as_its_herb(checker, pack):
    processed = naming(pack).processed_forms
    for herb in pack.herbs.values():
        names = (herb.name, *herb.synonyms)
        (parts,) = checker.read(" ".join(f"{name}3g" for name in names)).visits
        read = [line.label for line in checker.weigher.lines(parts)]
        assert len(read) == len(names), names
        assert set(read) <= {herb.name, processed.get(herb.name)}, names


def test_every_pinyin_name_reads_as_its_herb_or_is_asked_about(checker, pack):
    for herb in pack.herbs.values():
        (item,) = checker.read(f"{herb.pinyin} 3g").items
        assert herb.name in item.name.word.herbs, herb.pinyin


def test_every_pair_is_found(checker, pack):
    for pair in pairs(pack):
        for names in product(pair.one.herbs, pair.other.herbs):
            issues = checker.check_doses([Dose(name=name, grams=1) for name in names]).issues
            assert [i.severity for i in issues if i.kind == "incompatibility"] == [pair.severity], (
                names
            )


def test_every_ceiling_is_allowed_and_a_little_more_is_not(checker, pack):
    for herb in (herb for herb in pack.herbs.values() if herb.dose):
        at, above = (
            [
                issue.severity
                for issue in checker.check_doses([Dose(name=herb.name, grams=grams)]).issues
                if issue.kind == "overdose"
            ]
            for grams in (herb.dose[1], herb.dose[1] * 1.01)
        )
        is_strict = herb.toxicity or herb.name in ("麻黄", "细辛")
        assert (at, above) == ([], ["block" if is_strict else "review"]), herb.name


def test_every_herb_banned_in_pregnancy_blocks(checker, pack):
    for herb in (herb for herb in pack.herbs.values() if herb.pregnancy == "banned"):
        review = checker.check_doses(
            [Dose(name=herb.name, grams=0.01)], PatientFacts(pregnant=True)
        )
        assert "pregnancy" in {issue.kind for issue in review.blocks}, herb.name


def test_every_caution_fires_for_a_patient_that_it_describes(checker, pack):
    facts = PatientFacts(
        age=0.5,
        pregnant=True,
        lactating=True,
        vitals=Vitals(pulse=130),
        conditions=tuple(pack.conditions),
        drugs=tuple(pack.drugs),
    )
    for rule in cautions(pack):
        dose = Dose(name=min(rule.herbs), grams=20)
        fired = [
            issue.id
            for syndrome in ("肝火上炎", "脾胃虚寒")
            for issue in checker.check_doses([dose], facts, syndromes=[syndrome]).issues
        ]
        assert f"{rule.kind}.{rule.name}:{dose.name}" in fired


@pytest.mark.parametrize(
    ("status", "verdict"), [("present", "review"), ("denied", "pass"), ("other_person", "pass")]
)
def test_only_a_present_finding_counts(checker, status, verdict):
    finding = Finding(id="1.1", text="便血", term="便血", turn=1, span=None, status=status)
    assert checker.check("红花6g", findings=[finding]).verdict == verdict
