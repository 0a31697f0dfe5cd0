"""What the lexicon of findings must say for the rest of the pack to hang on it."""

import re

import pytest

from knowledge.reader.lexicon import lexicon
from knowledge.reader.notes import NoteReader


@pytest.fixture(scope="module")
def meaning(pack):
    reader, relations = NoteReader(pack), lexicon(pack)
    return lambda wording: {wide for t in reader.terms(wording) for wide in relations.implied(t)}


def test_the_lexicon_has_its_full_breadth(pack):
    findings = pack.findings.values()
    assert len(findings) >= 1500
    assert sum(len(finding.synonyms) for finding in findings) >= 6000
    assert sum(finding.ask is not None for finding in findings) >= 400


@pytest.mark.parametrize(
    ("wording", "finding"),
    [
        ("拉肚子", "腹泻"),
        ("睡不着", "失眠"),
        ("没劲", "乏力"),
        ("纳呆", "食少"),
        ("溲赤", "小便黄"),
        ("便艰", "便秘"),
        ("汛期提前", "月经先期"),
        ("night sweats", "盗汗"),
        ("胃脘冷痛", "胃痛"),
        ("胃脘冷痛", "冷痛"),
        ("五更泄", "便溏"),
        ("睾丸肿痛", "睾丸肿大"),
    ],
)
def test_a_wording_says_its_finding(meaning, wording, finding):
    assert finding in meaning(wording)


@pytest.mark.parametrize(
    ("wording", "other"),
    [
        ("恶寒", "畏寒"),
        ("畏寒", "恶寒"),
        ("自汗", "盗汗"),
        ("渴不欲饮", "渴喜冷饮"),
        ("无痰", "咳嗽"),
        ("发热轻", "恶寒"),
        ("痛引肩背", "胸痛"),
        ("腹部膨隆", "腹水"),
        ("压痛", "拒按"),
        ("嗓子肿", "妊娠水肿"),
        ("想呕", "呕吐"),
    ],
)
def test_a_wording_says_no_more_than_it_means(meaning, wording, other):
    assert meaning(wording)
    assert other not in meaning(wording)


def test_every_synonym_is_read_as_its_own_finding(pack, meaning):
    misread = [
        (wording, name)
        for name, finding in pack.findings.items()
        for wording in finding.synonyms
        if name not in meaning(wording)
    ]
    assert misread == []


def test_no_finding_implies_what_it_excludes(pack):
    relations = lexicon(pack)
    clashes = [
        (name, wider)
        for name in pack.findings
        for wider in relations.implied(name)
        if relations.implied(name).intersection(pack.findings[wider].excludes)
    ]
    assert clashes == []


def test_a_question_comes_in_both_languages(pack):
    halves = [name for name, f in pack.findings.items() if (f.ask is None) != (f.ask_en is None)]
    assert halves == []


def test_a_finding_is_confined_to_the_sex_of_its_broader_terms(pack):
    findings = pack.findings
    strays = [
        (name, wider)
        for name, finding in findings.items()
        for wider in finding.broader
        if findings[wider].sex not in (None, finding.sex)
    ]
    assert strays == []


def test_a_question_with_a_negative_is_framed_so_that_yes_means_present(pack):
    questions = (entry.ask for entry in pack.findings.values() if entry.ask)
    bare = [
        question
        for question in questions
        if re.search("[不没无]", re.sub("有没有|是不是|会不会", "", question))
        and not question.startswith("有没有")
    ]
    assert bare == []
