"""What a matrix cell cites opens in the library. The page's listener is called with no browser."""

import pytest

from agent.differentiation.differentiator import Differentiator
from agent.differentiation.records import Case
from knowledge.reader.notes import NoteReader
from tests.ui.server.test_page_access import Listeners, said


@pytest.fixture(scope="module")
def open_entry(department):
    """Enters the library tab as a click on a cell does."""
    client = department.as_("lin")
    listeners = Listeners(client.get("/config").json())
    entering = next(
        each
        for each in listeners.all
        if listeners.tab_of(each) == "library" and each["targets"][0][1] == "select"
    )
    return lambda entry: client.call(entering, [entry, False])


def test_a_cell_that_cites_a_manifestation_opens_its_signs(pack, open_entry):
    findings = NoteReader(pack).read("嗜酒多年，神疲乏力").findings
    case = Case(findings=findings, task="pathogenesis", candidates=("饮酒无度",))
    (row,) = Differentiator(pack).differentiate(case).matrix
    (entry,) = {cell.entry for cell in row.cells if cell.entry.startswith("manifestations/")}
    shown = open_entry(entry)
    assert shown["success"]
    assert "酒伤" in said(shown)
    assert "嗜酒、酒后加重" in said(shown)


def test_an_unknown_manifestation_is_refused_by_name(open_entry):
    shown = open_entry("manifestations/并无此条")
    assert not shown["success"]
    assert "并无此条" in shown["output"]["error"]
