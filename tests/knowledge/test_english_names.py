import pytest

from knowledge.labels import Labels
from knowledge.syndrome_names import syndrome_names


@pytest.mark.parametrize(
    ("wording", "name"),
    [
        ("sp qi xu", "脾气虚"),
        ("heart and spleen deficiency", "心脾两虚"),
        ("liver yang rising", "肝阳上亢"),
        ("vacuity of kidney yin", "肾阴虚"),
        ("liver fire", "肝火上炎"),
        ("liver", None),
        ("interior heat and exterior cold", None),
    ],
)
def test_a_syndrome_is_found_in_any_school_of_translation(pack, wording, name):
    assert syndrome_names(pack).find(wording) == name


def test_the_longest_names_are_found_in_a_question(pack):
    found = syndrome_names(pack).within("why not lv qi stagnation, or kidney yin xu?")
    assert found == {"lv qi stagnation": "肝郁气滞", "kidney yin xu": "肾阴虚"}


def test_joined_formulas_and_sites_have_english(pack):
    labels = Labels(pack)
    first, second = (labels("formulas", name).en for name in ("百合固金汤", "二陈汤"))
    assert labels("formulas", "百合固金汤合二陈汤").en == f"{first} with {second}"
    assert labels.site("左关").en == "left guan"
