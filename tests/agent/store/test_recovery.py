import sqlite3

import pytest

from agent.audit.verify import verify
from agent.store import database, snapshots
from agent.visit import visits
from knowledge.errors import BianzhengError
from tests.notes import INSOMNIA
from tests.records import hold_visit

DAMAGE = "UPDATE visits SET state = substr(state, 1, 500)"


def count(clinic, table):
    with clinic.store.reading() as db:
        return db[table].count


def test_only_the_last_ten_snapshots_are_kept(clinic):
    hold_visit(clinic, messages=[INSOMNIA, *(f"黄芪改{grams}g" for grams in range(10, 23))])
    with clinic.store.reading() as db:
        assert [row["turn"] for row in db["snapshots"].rows] == list(range(5, 15))
    assert verify(clinic).ok


def test_storage_grows_in_step_with_the_turns(clinic):
    visit, sizes = hold_visit(clinic, messages=[INSOMNIA]), []
    for _ in range(3):
        for grams in range(10, 22):
            clinic.visits.send(visit, f"黄芪改{grams}g")
        with clinic.store.reading() as db:
            sizes.append(db.execute("PRAGMA page_count").fetchone()[0])
    assert sizes[2] - sizes[1] == pytest.approx(sizes[1] - sizes[0], rel=0.1)


def failing(monkeypatch, owner, name, times):
    real, calls = getattr(owner, name), []

    def flaky(*arguments):
        calls.append(real(*arguments))
        if len(calls) <= times:
            raise RuntimeError
        return calls[-1]

    monkeypatch.setattr(owner, name, flaky)


def test_a_passing_fault_is_retried(clinic, monkeypatch):
    failing(monkeypatch, visits, "run_turn", times=1)
    visit = hold_visit(clinic, messages=[INSOMNIA])
    assert [turn.number for turn in clinic.visits.turns(visit)] == [1]


def test_a_turn_that_fails_half_stored_leaves_no_trace(clinic, visit, monkeypatch):
    before = clinic.visits.get(visit), count(clinic, "events"), count(clinic, "snapshots")
    failing(monkeypatch, snapshots, "take", times=2)
    with pytest.raises(RuntimeError):
        clinic.visits.send(visit, "加陈皮6g")
    assert (clinic.visits.get(visit), count(clinic, "events"), count(clinic, "snapshots")) == before
    clinic.visits.send(visit, "加陈皮6g")
    assert verify(clinic).ok


@pytest.mark.parametrize("damage", [DAMAGE, "DELETE FROM visits", "UPDATE visits SET owner = 'x'"])
def test_a_damaged_state_comes_back_whole_from_its_snapshot(clinic, visit, tamper, damage):
    before = clinic.visits.get(visit)
    tamper(damage)
    assert clinic.visits.get(visit) == before
    assert (verify(clinic).ok, verify(clinic).rollbacks) == (True, 1)


def test_a_rollback_that_undoes_turns_says_so_and_voids_the_signature(clinic, visit, tamper):
    clinic.visits.send(visit, "为什么")
    tamper(DAMAGE)
    with pytest.raises(BianzhengError, match=r"just after message 3\. The 1 that followed"):
        clinic.visits.send(visit, "去黄芪")
    assert "回退" in clinic.visits.turns(visit)[-1].reply
    assert clinic.visits.get(visit).prescription.signature is None
    assert clinic.visits.send(visit, "签字").number == 6
    assert verify(clinic).ok


def test_a_rollback_does_not_undo_an_allergy(clinic, tamper):
    visit = hold_visit(clinic, messages=["胃痛", "对黄芪过敏", "口干"])
    tamper(DAMAGE)
    assert clinic.visits.get(visit).reading.facts.allergies == ("黄芪",)


def test_a_damaged_snapshot_is_passed_over(clinic, visit, tamper):
    tamper("UPDATE snapshots SET state = replace(state, '52', '25') WHERE turn = 3")
    tamper(DAMAGE)
    restored = clinic.visits.get(visit)
    assert (restored.phase, restored.reading.facts.age) == ("REVIEW", 52)


def test_with_no_safe_snapshot_a_person_is_told(clinic, visit, tamper):
    tamper("UPDATE snapshots SET state = '{}'")
    tamper(DAMAGE)
    events = count(clinic, "events")
    with pytest.raises(BianzhengError, match="ask an administrator"):
        clinic.visits.get(visit)
    assert count(clinic, "events") == events


def test_a_full_disk_refuses_the_turn_and_spoils_nothing(clinic, visit):
    with clinic.store.reading() as db:
        db.execute("PRAGMA max_page_count = 1")
        with pytest.raises(BianzhengError, match="disk is full"):
            clinic.visits.send(visit, "加陈皮6g")
        assert len(clinic.visits.turns(visit)) == 3
        db.execute("PRAGMA max_page_count = 1000000")
    assert clinic.visits.send(visit, "加陈皮6g").number == 4
    assert verify(clinic).ok


def test_a_database_that_another_program_holds_is_reported(clinic, home, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    visit = clinic.visits.open().id
    holder = sqlite3.connect(home / "visits.db")
    holder.execute("BEGIN IMMEDIATE")
    with pytest.raises(BianzhengError, match="Another program"):
        clinic.visits.send(visit, "胃痛")
    holder.close()
    assert clinic.visits.send(visit, "胃痛").number == 1
