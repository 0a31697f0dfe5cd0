"""Checks one visit against its events: its row, its snapshots, its moves and its conclusions."""

from collections.abc import Iterator, Sequence

from pydantic import ValidationError
from sqlite_utils import Database

from agent.audit.invariants import violations
from agent.audit.records import Entry, Problem, problem
from agent.differentiation.protocol import replay
from agent.differentiation.records import Decision, Selection
from agent.store import sealed, snapshots
from agent.store.events import sha256
from knowledge.messages import Catalogue


class _Concluded(Decision):
    """The part of a stored diagnosis that replay needs."""

    selection: Selection


def check_visit(db: Database, entries: Sequence[Entry], words: Catalogue) -> Iterator[Problem]:
    """`words` is the pack's `differentiation` catalogue."""
    visit_id = str(entries[0].visit)
    if not sealed.is_intact(db, visit_id):
        yield problem("state_changed", visit_id)
    yield from _check_snapshots(db, visit_id, entries)
    yield from violations(entries)
    for entry in conclusions(entries):
        if not _follows(entry.details["diagnosis"], words):
            yield problem("conclusion_differs", visit_id, entry.seq)


def conclusions(entries: Sequence[Entry]) -> list[Entry]:
    return [each for each in entries if each.kind == "turn" and each.details.get("diagnosis")]


def _check_snapshots(db: Database, visit_id: str, entries: Sequence[Entry]) -> Iterator[Problem]:
    taken = {each.turn: each.details for each in entries if each.kind == "snapshot"}
    expected = {
        turn: (details.get("phase"), details.get("hash"), details.get("hash"))
        for turn, details in list(taken.items())[-snapshots.KEPT :]
    }
    rows = db.execute("SELECT turn, phase, hash, state FROM snapshots WHERE visit = ?", [visit_id])
    stored = {turn: (phase, hashed, sha256(state)) for turn, phase, hashed, state in rows}
    for turn in expected | stored:
        if expected.get(turn) != stored.get(turn):
            yield problem("snapshot_changed", visit_id, turn=turn)


def _follows(diagnosis: object, words: Catalogue) -> bool:
    try:
        stored = _Concluded.model_validate(diagnosis)
    except ValidationError:
        return False
    return _outcome(replay(stored.matrix, stored.selection, words)) == _outcome(stored)


def _outcome(decision: Decision) -> tuple[object, ...]:
    """All but the rows' notes, whose wording a later pack may change."""
    rows = [(row.candidate, row.score, row.compatible) for row in decision.matrix]
    return rows, decision.licensed, decision.conclusion, decision.final_line
