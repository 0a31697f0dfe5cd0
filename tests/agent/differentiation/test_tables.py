import pytest

from agent.differentiation.workup import Knowledge
from knowledge.schema.element import Wording


@pytest.fixture(scope="module")
def knowledge(pack):
    return Knowledge(pack)


def test_elements_name_only_findings_and_elements(pack, knowledge):
    for element in knowledge.elements.values():
        signs = element.all_signs
        assert set(signs) <= set(pack.findings), element.name
        assert len(signs) == len(set(signs)), element.name
        assert set(element.any_of) <= set(knowledge.elements), element.name
        assert bool(signs) != bool(element.any_of), element.name


def test_the_anchors_name_only_findings_and_elements(pack, knowledge):
    for rule in knowledge.theory:
        assert set(rule.signs) <= set(pack.findings)
        assert {*rule.cannot_exclude, *rule.cannot_establish} <= set(knowledge.elements)
    for name, counts in knowledge.anchor.elements.items():
        assert name in knowledge.elements
        assert set(counts.signs) <= set(pack.findings)


def test_every_table_names_its_source(pack, knowledge):
    wording = pack.document("wording/phrases.yaml", Wording)
    tables = (
        *knowledge.elements.values(),
        *knowledge.theory,
        knowledge.anchor,
        knowledge.tuning,
        wording,
    )
    assert {source for table in tables for source in table.source} <= set(pack.sources)


def test_every_element_with_signs_can_stand_on_one(knowledge):
    weak = [e.name for e in knowledge.elements.values() if e.signs and max(e.signs) < 5]
    assert weak == []


def test_no_idiom_has_two_meanings(pack):
    idioms = pack.document("wording/phrases.yaml", Wording).idioms
    words = [word for each in idioms.values() for word in each]
    assert sorted({word for word in words if words.count(word) > 1}) == []
