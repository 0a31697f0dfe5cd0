"""What the syndromes of the pack promise beyond their schema."""

from collections import Counter

import pytest

from knowledge.normalise import fold


def repeated(values):
    return [value for value, count in Counter(values).items() if count > 1]


def test_a_wording_belongs_to_one_syndrome(pack):
    rows = pack.syndromes.values()
    assert repeated(fold(word) for row in rows for word in (row.name, *row.synonyms)) == []


def test_a_clause_belongs_to_one_syndrome(pack):
    assert repeated(row.clause for row in pack.syndromes.values() if row.clause) == []


def test_english_names_tell_syndromes_apart(pack):
    assert repeated(row.en for row in pack.syndromes.values()) == []


def test_three_to_six_signs_define_a_syndrome(pack):
    assert [name for name, row in pack.syndromes.items() if not 3 <= len(row.chief) <= 6] == []


def test_no_two_syndromes_have_the_same_chief_signs(pack):
    assert repeated(frozenset(row.chief) for row in pack.syndromes.values()) == []


def test_the_standard_is_cited_only_with_a_clause(pack):
    cited = [row for row in pack.syndromes.values() if "gbt-syndromes" in row.source]
    assert cited
    assert [row.name for row in cited if not row.clause] == []


@pytest.mark.parametrize(
    ("wording", "name"),
    [("脾胃虚寒", "脾胃阳虚"), ("肝气郁结", "肝郁气滞"), ("木火刑金", "肝火犯肺")],
)
def test_a_textbook_wording_finds_the_standard_name(pack, wording, name):
    assert pack.syndromes.find(wording).name == name
