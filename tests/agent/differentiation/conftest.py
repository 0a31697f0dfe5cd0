import shutil

import pytest

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case
from knowledge.loader import Pack
from knowledge.reader.notes import NoteReader


@pytest.fixture(scope="session")
def differentiator(pack):
    return Differentiator(pack)


@pytest.fixture(scope="session")
def with_checks(differentiator, pack):
    def build(**worths):
        tuning = differentiator.knowledge.tuning
        changed = tuning.model_copy(update={"checks": tuning.checks | worths})
        return Differentiator(pack, tuning=changed)

    return build


@pytest.fixture(scope="session")
def without_casebook(with_checks):
    return with_checks(casebook=0)


@pytest.fixture(scope="session")
def case(pack):
    reader = NoteReader(pack)

    def read(text, **fields):
        reading = reader.read(text)
        return Case(findings=reading.findings, facts=reading.facts, text=text, **fields)

    return read


@pytest.fixture(scope="session")
def judge(differentiator, case):
    return lambda text, **fields: differentiator.differentiate(case(text, **fields))


@pytest.fixture(scope="session")
def treat(differentiator, case):
    def treatments(text, chosen=(), **fields):
        read = case(text, **fields)
        return differentiator.treatments(read, differentiator.differentiate(read), chosen)

    return treatments


@pytest.fixture
def edited_pack(pack, tmp_path):
    """A copy of the pack with one file rewritten. It shares the tables that were already read."""

    def edit(path, rewrite, stale):
        Differentiator(pack)
        root = shutil.copytree(pack.root, tmp_path / "pack")
        (root / path).write_bytes(rewrite((root / path).read_text(encoding="utf-8")))
        copy = Pack(tmp_path / "cache", root)
        copy._loaded = {name: value for name, value in pack._loaded.items() if stale not in name}
        return copy

    return edit
