import json
import sqlite3
from contextlib import closing

import pytest

from agent.model.records import ToolRequest
from agent.model.session import Session
from agent.model.tools.catalogue import TOOLS, Name, Tool, Workbench
from agent.model.tools.pipeline import Toolbox
from knowledge.importers.importer import Importer, Options
from knowledge.reader.records import PatientFacts
from safety.prescription.records import Context
from safety.privacy.deidentify import Deidentifier


@pytest.fixture
def tools(scripted, aided):
    def make(facts=None, **settings):
        assistant = aided(scripted().url, **settings)
        bench = Workbench(assistant, Context(facts=PatientFacts(**facts or {})))
        box = Toolbox(Session(assistant.model), bench)
        return lambda tool, **arguments: box.run(
            ToolRequest(name=tool, arguments=json.dumps(arguments))
        )

    return make


@pytest.fixture
def library(home):
    home.mkdir(exist_ok=True)
    for name in ("library", "visits"):
        with closing(sqlite3.connect(home / f"{name}.db")) as db, db:
            db.execute(f"CREATE TABLE {name}_notes (text)")
            db.executemany(f"INSERT INTO {name}_notes VALUES (?)", [(f"案{n}",) for n in range(99)])
    return home / "library.db"


@pytest.mark.parametrize(
    ("tool", "arguments", "found"),
    [
        ("formula", {"name": "四君子汤"}, "茯苓"),
        ("herb", {"name": "黃連"}, "苦"),
        ("syndrome", {"name": "心脾两虚"}, "归脾汤"),
        ("point", {"name": "足三里"}, "ST36"),
        ("incompatibility", {"herbs": ["甘草", "海藻"]}, "十八反"),
        ("review", {"herbs": [{"name": "附子", "grams": 90}]}, "block"),
    ],
)
def test_each_tool_answers_from_the_pack(tools, tool, arguments, found):
    call = tools()(tool, **arguments)
    assert call.outcome == "done"
    assert found in call.result


def test_doses_and_reviews_are_for_this_patient(tools):
    adult, child = (json.loads(tools({"age": age})("dose", name="黄芪").result) for age in (40, 3))
    assert child["grams_for_this_patient"] < adult["grams_for_this_patient"]
    assert (
        "block" in tools({"pregnant": True})("review", herbs=[{"name": "莪术", "grams": 6}]).result
    )


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("shell", {}), ("herb", {}), ("herb", {"name": 3}), ("dose", {"name": "黄芪", "age": 40})],
)
def test_an_unknown_tool_or_bad_arguments_never_run(tools, tool, arguments):
    call = tools()(tool, **arguments)
    assert (call.outcome, call.attempts) == ("refused", 0)


def test_calls_are_limited_in_number(tools, pack):
    call = tools()
    outcomes = [call("herb", name=name).outcome for name in list(pack.herbs)[:14]]
    assert outcomes == ["done"] * 12 + ["refused"] * 2


def test_imported_cases_are_found_by_search_and_by_sql(tools, pack, home, tmp_path):
    cases = tmp_path / "cases.csv"
    cases.write_text(
        "医案,证型,方剂\n失眠多梦，心悸食少，舌淡脉细。,心脾两虚,归脾汤\n", encoding="utf-8"
    )
    home.mkdir(exist_ok=True)
    Importer(pack, home, Deidentifier(pack)).run([cases], Options())
    call = tools()
    assert "归脾汤" in call("cases", text="失眠 心悸").result
    found = call("sql", sql="SELECT formula FROM items WHERE syndrome = ?", parameters=["心脾两虚"])
    assert json.loads(found.result) == [{"formula": "归脾汤"}]


def test_an_outside_model_is_not_shown_the_clinics_records(tools, library):
    call = tools(model_consent="127.0.0.1")
    assert call("sql", sql="SELECT * FROM library_notes").outcome == "refused"
    assert call("cases", text="失眠").outcome == "refused"
    assert call("herb", name="黄芪").outcome == "done"


def test_a_passing_failure_is_tried_twice_more(tools, monkeypatch):
    failures = [TimeoutError(), TimeoutError()]

    def flaky(*_):
        if failures:
            raise failures.pop()
        return "好"

    monkeypatch.setitem(TOOLS, "herb", Tool("pack", Name, flaky))
    call = tools()
    assert call("herb", name="甲").attempts == 3
    failures += [TimeoutError()] * 3
    assert call("herb", name="乙").outcome == "failed"


def test_a_result_that_is_not_plain_data_is_not_passed_on(tools, monkeypatch):
    monkeypatch.setitem(TOOLS, "herb", Tool("pack", Name, lambda *_: float("nan")))
    assert tools()("herb", name="甲").outcome == "failed"


def test_sql_takes_parameters_and_gives_few_rows(tools, library):
    call = tools()
    found = call("sql", sql="SELECT text FROM library_notes WHERE text = ?", parameters=["案7"])
    assert json.loads(found.result) == [{"text": "案7"}]
    assert len(json.loads(call("sql", sql="SELECT * FROM library_notes").result)) == 10


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM library_notes",
        "SELECT 1; DROP TABLE library_notes",
        "ATTACH '{home}/visits.db' AS visits",
        "VACUUM INTO '{home}/copy.db'",
        "SELECT * FROM visits_notes",
        "SELECT * FROM pragma_database_list",
        "SELECT zeroblob(1e9)",
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n",
        "SELECT count(*) FROM library_notes a, library_notes b, library_notes c, library_notes d, library_notes e",
    ],
)
def test_sql_only_reads_the_library_and_only_briefly(tools, library, home, sql, monkeypatch):
    monkeypatch.setattr("agent.model.tools.sql._SECONDS", 0.05)
    before = library.read_bytes()
    assert tools()("sql", sql=sql.format(home=home)).outcome == "failed"
    assert library.read_bytes() == before
    assert not (home / "copy.db").exists()
