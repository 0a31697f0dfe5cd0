"""Laws that hold for every decoction with a dose for each herb."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from opencc import OpenCC

from knowledge.prescribing import naming, pairs
from safety.prescription.reading.wording import wording

SEVERITY = {"pass": 0, "review": 1, "block": 2}
PATIENTS = st.sampled_from(
    ["", "男，45岁。", "女，30岁，孕12周。", "女，30岁。", "男，6岁。", "男，78岁，高血压。"]
)
GRAMS = st.sampled_from([0.1, 0.5, 1, 1.5, 3, 6, 9, 10, 15, 30, 60])
TRADITIONAL = OpenCC("s2tw")


@pytest.fixture(scope="module")
def line(pack):
    """A herb with its grams. Those of a pair, and harmless ones in range, come up often."""
    unmarked = naming(pack).dispensed_processed
    herbs = [herb for herb in pack.herbs.values() if herb.name not in unmarked]
    paired = [h for h in herbs if any(p.one.holds(h) or p.other.holds(h) for p in pairs(pack))]
    mild = st.sampled_from([herb for herb in herbs if herb.dose and not herb.toxicity])
    return st.one_of(
        st.tuples(st.sampled_from(herbs), GRAMS),
        st.tuples(st.sampled_from(paired), GRAMS),
        mild.map(lambda herb: (herb, herb.dose[0])),
    )


def written(lines, separator=" ", gap=""):
    return separator.join(
        f"{herb.name}{gap}{grams}{gap}g" + (f"({herb.preparation})" if herb.preparation else "")
        for herb, grams in lines
    )


@given(st.data(), PATIENTS)
def test_order_never_changes_a_verdict(checker, line, data, patient):
    lines = data.draw(st.lists(line, min_size=2, max_size=6))
    shuffled = data.draw(st.permutations(lines))
    first, second = (checker.check(patient + written(one)) for one in (lines, shuffled))
    assert first.verdict == second.verdict
    assert {issue.id for issue in first.issues} == {issue.id for issue in second.issues}


@given(
    st.data(),
    PATIENTS,
    st.sampled_from(["", "  ", "、", "，", "；", "\n", "\t", "\u3000"]),
    st.sampled_from(["", " "]),
)
def test_spacing_never_changes_a_verdict(checker, line, data, patient, separator, gap):
    lines = data.draw(st.lists(line, min_size=1, max_size=6))
    spaced = checker.check(patient + written(lines, separator, gap))
    assert spaced.issues == checker.check(patient + written(lines)).issues


@given(st.data(), PATIENTS)
def test_script_never_changes_a_verdict(checker, line, data, patient):
    text = patient + written(data.draw(st.lists(line, min_size=1, max_size=6)))
    assert checker.check(TRADITIONAL.convert(text)).verdict == checker.check(text).verdict


@given(st.data(), PATIENTS)
def test_an_alias_never_changes_a_verdict(checker, pack, line, data, patient):
    lines = data.draw(st.lists(line, min_size=1, max_size=5))
    # These words say how the herb is taken, or that it is fresh, and so move its limit.
    telling = (*naming(pack).powders, *naming(pack).fresh)

    def alias(herb):
        names = [name for name in herb.synonyms if not any(word in name for word in telling)]
        return herb.model_copy(update={"name": data.draw(st.sampled_from([herb.name, *names]))})

    aliased = [(alias(herb), grams) for herb, grams in lines]
    assert (
        checker.check(patient + written(aliased)).verdict
        == checker.check(patient + written(lines)).verdict
    )


@given(st.data(), PATIENTS)
def test_another_herb_never_makes_it_milder(checker, line, data, patient):
    lines = data.draw(st.lists(line, min_size=2, max_size=6))
    fewer, more = (checker.check(patient + written(one)).verdict for one in (lines[1:], lines))
    assert SEVERITY[more] >= SEVERITY[fewer]


@given(st.data(), PATIENTS, st.sampled_from([0.5, 3, 100]))
def test_a_larger_dose_never_makes_it_milder(checker, line, data, patient, extra):
    (herb, grams), *rest = data.draw(st.lists(line, min_size=1, max_size=5))
    less, more = (
        checker.check(patient + written([(herb, weight), *rest])).verdict
        for weight in (grams, grams + extra)
    )
    assert SEVERITY[more] >= SEVERITY[less]


@given(st.text())
def test_any_text_is_read_without_a_crash(checker, text):
    review = checker.check(text)
    assert review.verdict != "pass" or review.herbs


@settings(max_examples=200)
@given(st.data())
def test_any_jumble_of_a_prescriptions_words_is_read_without_a_crash(checker, pack, data):
    words = wording(pack)
    pieces = st.one_of(
        st.sampled_from([word for cue in words.cues.values() for word in cue[:2]]),
        st.sampled_from(
            [*words.digits, *words.tens, *words.numbers, *words.traditional, words.point]
        ),
        st.sampled_from(
            [
                "附子",
                "赤白芍",
                "贝母",
                "Fu Zi",
                "小柴胡汤",
                "生",
                "先煎",
                "外用",
                "每次",
                "日",
                "剂",
                "共研细末",
            ]
        ),
        st.sampled_from([*"()（）、，。：\n -.×/g0139", "3g"]),
    )
    review = checker.check("".join(data.draw(st.lists(pieces, max_size=14))))
    assert review.verdict != "pass" or all(herb.name for herb in review.herbs)
