import json

import pytest

from agent.accounts.accounts import Accounts
from agent.audit.verify import verify
from agent.store import sealed
from agent.store.events import StoredEvent
from agent.store.visit_records import VisitRecords
from tests.notes import HEART_ATTACK
from tests.records import PASSWORD, hold_visit, problems

LAST = "(SELECT max(seq) FROM events)"


def test_honest_visits_pass(clinic, visit):
    hold_visit(clinic, messages=[HEART_ATTACK, "已处理：转急诊", "取消就诊", "继续就诊"])
    hold_visit(clinic, messages=["胃痛", "直接辨证", "谢谢"])
    report = verify(clinic)
    assert (report.ok, report.visits, report.problems) == (True, 3, ())
    assert report.conclusions >= 4
    assert report.head == clinic.store.head.read().hash


def test_a_change_to_any_column_of_any_table_is_found(clinic, visit, tamper):
    for table, key in (("events", "seq"), ("visits", "id"), ("snapshots", "hash")):
        with clinic.store.reading() as db:
            row = list(db.query(f"SELECT rowid AS place, * FROM {table} ORDER BY 1"))[-1]
        place = row.pop("place")
        for column, value in row.items():
            changed = value + 100 if isinstance(value, int) else f"{value} "
            tamper(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", changed, place)
            assert not verify(clinic).ok, (table, column)
            now = changed if column == key == "seq" else place
            tamper(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", value, now)
    assert verify(clinic).ok


def test_the_seal_covers_every_column(clinic):
    with clinic.store.reading() as db:
        assert set(db["visits"].columns_dict) == set(sealed.COLUMNS.split(", "))


@pytest.mark.parametrize(
    ("statement", "found"),
    [
        ("DELETE FROM events WHERE seq = 1", "events_removed"),
        ("DELETE FROM events WHERE seq = 5", "events_removed"),
        (f"DELETE FROM events WHERE seq = {LAST}", "tail_cut"),
        ("DELETE FROM events", "no_events"),
        ("DELETE FROM visits", "state_changed"),
        ("DELETE FROM snapshots WHERE turn = 0", "snapshot_changed"),
        ("UPDATE events SET body = replace(body, '失眠', '头痛')", "event_changed"),
        ("UPDATE events SET body = x'ff00', turn = 'a'", "event_changed"),
        ("UPDATE events SET body = '[]'", "event_changed"),
        ("DROP TABLE snapshots", "unreadable"),
    ],
)
def test_tampering_is_named(clinic, visit, tamper, statement, found):
    tamper(statement)
    assert found in problems(clinic)


def test_a_whole_visit_cut_from_the_end_still_shows_after_more_turns(clinic, visit, tamper):
    last = hold_visit(clinic)
    for table, column in (("events", "visit"), ("snapshots", "visit"), ("visits", "id")):
        tamper(f"DELETE FROM {table} WHERE {column} = ?", last)
    assert problems(clinic) == {"tail_cut"}
    hold_visit(clinic)
    assert problems(clinic) == {"events_removed"}


def test_a_lost_head_still_shows_after_more_turns(clinic, visit):
    clinic.store.head.path.unlink()
    assert problems(clinic) == {"head_missing"}
    clinic.visits.send(visit, "谢谢")
    assert problems(clinic) == {"head_lost"}


def test_a_head_that_a_crash_left_behind_is_no_alarm(clinic, visit):
    behind = clinic.store.head.read()
    clinic.visits.send(visit, "为什么")
    clinic.store.head.write(behind)
    assert verify(clinic).ok
    clinic.visits.send(visit, "谢谢")
    assert (verify(clinic).ok, verify(clinic).head) == (True, clinic.store.head.read().hash)


def test_a_role_granted_in_the_database_still_shows_after_more_changes(clinic, tamper):
    accounts = Accounts(clinic.store)
    accounts.add("yao", ["pharmacist"], PASSWORD)
    assert verify(clinic).ok
    tamper("UPDATE accounts SET roles = 'physician'")
    assert problems(clinic) == {"accounts_altered"}
    accounts.issue_token("yao")
    assert problems(clinic) == {"accounts_altered"}


def stored_as_if_by_a_bug(clinic, visit_id, *events):
    """With sound hashes, so that only the meaning is wrong."""
    visit = clinic.visits.get(visit_id)
    entries = [StoredEvent(kind, "local", "now", body=json.dumps(body)) for kind, body in events]
    with clinic.store.writing() as db:
        VisitRecords(clinic.store).save(db, visit, entries, snapshot=False)


@pytest.mark.parametrize(
    "wrong", [{"conclusion": ["肝火扰心"]}, {"licensed": False}, {"selection": {"kappa": 1}}]
)
def test_a_conclusion_that_does_not_follow_from_its_matrix_is_found(clinic, visit, wrong):
    turn = clinic.visits.turns(visit)[-1].model_dump(mode="json")
    turn["diagnosis"] |= wrong
    stored_as_if_by_a_bug(clinic, visit, ("turn", turn))
    assert problems(clinic) == {"conclusion_differs"}


def move(source, target, forced=None, **guards):
    guards = {"complete": True, "clear": True} | guards
    return "transition", {"source": source, "target": target, "forced": forced, "guards": guards}


PLANNED = (move("COLLECT", "DIAGNOSE"), move("DIAGNOSE", "PLAN"))


@pytest.mark.parametrize(
    ("moves", "found"),
    [
        ([move("COLLECT", "DIAGNOSE", complete=False)], {"left_collect"}),
        ([move("COLLECT", "DIAGNOSE", "turn_limit", complete=False)], set()),
        ([*PLANNED, move("PLAN", "PRESCRIBE")], {"unreviewed"}),
        ([*PLANNED, move("PLAN", "PRESCRIBE"), move("PRESCRIBE", "COMPLETED")], {"unreviewed"}),
        ([*PLANNED, move("PLAN", "PRESCRIBE"), move("PRESCRIBE", "ABORTED")], set()),
        (
            [*PLANNED, move("PLAN", "PRESCRIBE", clear=False), move("PRESCRIBE", "REVIEW")],
            {"prescribed_in_emergency"},
        ),
        ([move("DIAGNOSE", "PLAN")], {"phase_jump"}),
        ([("turn", {"phase": "REVIEW"})], {"phase_jump"}),
    ],
)
def test_the_temporal_invariants_are_checked(clinic, moves, found):
    stored_as_if_by_a_bug(clinic, clinic.visits.open().id, move("INIT", "COLLECT"), *moves)
    assert problems(clinic) == found
