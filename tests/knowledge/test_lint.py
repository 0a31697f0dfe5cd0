"""Lint finds a fault that is put into a copy of the pack."""

import shutil

import pytest

from knowledge.lint import Linter
from knowledge.loader import Pack

_FAULTS = {
    "elements": ("elements/natures.yaml", "10: [", "10: [查无此症, "),
    "anchors": ("anchors/theory.yaml", "cannot_exclude: [", "cannot_exclude: [查无此症, "),
    "skills": ("skills/insomnia.md", "diseases: [", "diseases: [查无此症, "),
    "points": ("points/prescriptions/*.yaml", "points: [", "points: [查无此症, "),
}


@pytest.fixture(scope="module")
def linter(pack, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lint")
    root = shutil.copytree(pack.root, folder / "pack")
    for pattern, old, new in _FAULTS.values():
        file = min(root.glob(pattern))
        file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")
    return Linter(Pack(folder / "cache", root))


@pytest.mark.parametrize("table", _FAULTS)
def test_a_dangling_name_is_listed(linter, table):
    (fault,) = linter.faults(table)
    assert "查无此症" in fault.cause
