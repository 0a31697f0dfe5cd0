import shutil

import pytest

from knowledge.lint import Linter
from knowledge.loader import SHIPPED, Pack

FINDINGS = """
- {name: 头痛, en: headache, broader: [疼通], source: [memory]}
- {name: 头晕, en: dizziness, synonyms: [头痛], source: [rumour]}
"""
FORMULAS = """
- {name: 百合汤, en: a, origin: a, herbs: {甘草: 3}, actions: a, treats: [], signs: [], source: [memory]}
"""
SYNDROMES = """
- name: 甲
  en: a
  chief: [头痛魑魅]
  tongue: []
  pulse: []
  principle: a
  principle_en: a
  formulas: [百合汤合百合汤, 百合汤合乙散]
  source: [memory]
"""


@pytest.fixture(scope="module")
def linter(tmp_path_factory):
    root = tmp_path_factory.mktemp("pack")
    for folder in ("reading", "sources"):
        shutil.copytree(SHIPPED / folder, root / folder)
    for folder, text in {
        "findings": FINDINGS,
        "formulas": FORMULAS,
        "syndromes": SYNDROMES,
    }.items():
        (root / folder).mkdir()
        (root / folder / "all.yaml").write_text(text, encoding="utf-8")
    return Linter(Pack(tmp_path_factory.mktemp("cache"), root))


@pytest.mark.parametrize(
    ("table", "causes"),
    [
        ("findings", {"unknown finding 疼通", "unknown source rumour", "shares 头痛 with 头痛"}),
        ("syndromes", {"unread sign 头痛魑魅 (魑魅)", "unknown formula 百合汤合乙散"}),
        ("formulas", {"unknown herb 甘草"}),
    ],
)
def test_faults_are_named(linter, table, causes):
    assert {fault.cause for fault in linter.faults(table)} == causes


def test_a_grammar_that_names_a_missing_finding_is_a_fault(linter):
    assert ("reading", "脉", "unknown finding 脉弦") in linter.faults("reading")
