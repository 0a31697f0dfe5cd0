import re
from collections import Counter

import pytest


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def test_every_specialty_is_covered(pack):
    counts = Counter(disease.specialty for disease in pack.diseases.values())
    assert counts.total() >= 180
    assert len(counts) == 6
    assert min(counts.values()) >= 10


def test_a_wording_names_one_disease(pack):
    diseases = pack.diseases.values()
    assert not repeated(word for d in diseases for word in (d.name, *d.synonyms))


def test_a_disease_presents_as_each_syndrome_once(pack):
    diseases = pack.diseases.values()
    assert not repeated((d.name, row.syndrome) for d in diseases for row in d.presentations)


def test_every_presentation_can_be_recognised_and_treated(pack):
    for disease in pack.diseases.values():
        assert disease.chief, disease.name
        assert disease.presentations, disease.name
        for row in disease.presentations:
            assert all((row.key, row.pulse, row.formulas)), (disease.name, row.syndrome)


def test_a_code_is_in_the_standards_form_and_cites_it(pack):
    for disease in pack.diseases.values():
        assert bool(disease.code) == ("gbt-diseases" in disease.source), disease.name
        assert not disease.code or re.fullmatch(r"A\d\d(\.\d\d)+\.?", disease.code), disease.name


def test_gynaecology_is_for_women(pack):
    diseases = pack.diseases.values()
    assert {d.sex for d in diseases if d.specialty == "gynaecology" or d.in_pregnancy} == {"female"}


@pytest.mark.parametrize(
    ("disease", "wording", "formula"),
    [
        ("胃脘痛", "脾胃虚寒", "黄芪建中汤"),
        ("腹痛", "中虚脏寒", "小建中汤"),
        ("月经后期", "虚寒", "温经汤"),
        ("月经后期", "实寒", "良方温经汤"),
    ],
)
def test_the_formula_follows_the_disease(pack, disease, wording, formula):
    rows = {row.label or row.syndrome: row for row in pack.diseases.find(disease).presentations}
    assert rows[wording].formulas[0] == formula
