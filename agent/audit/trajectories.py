"""Visits as JSON Lines for research and training, with nobody in them identified.

Only the fields named here leave, so a field that a later release stores stays behind.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any

from pydantic import ValidationError
from sqlite_utils import Database

from agent.accounts.records import LOCAL_USER
from agent.audit import trail
from agent.audit.records import Entry
from agent.clinic import Clinic
from agent.diagnosis import Diagnosis
from agent.store.events import sha256
from agent.store.sealed import DamagedVisitError
from agent.visit.records import Turn
from safety.prescription.records import Review
from safety.privacy.deidentify import Deidentifier

Json = dict[str, Any]
Scrub = Callable[[str], str]


def trajectories(clinic: Clinic, visit_ids: Sequence[str] | None = None) -> Iterator[str]:
    """A line for each of these visits, or of all, that has a turn."""
    deidentifier = Deidentifier(clinic.assistant.pack)
    with clinic.store.reading() as db:
        wanted = list(trail.visit_ids(db)) if visit_ids is None else visit_ids
    for visit_id in wanted:
        with clinic.store.reading() as db:
            entries = trail.of_visit(db, visit_id)
            if not any(each.kind == "turn" for each in entries):
                continue
            known = _known_identifiers(db, visit_id, entries)
        line = _trajectory(visit_id, entries, deidentifier, known)
        yield json.dumps(line, ensure_ascii=False) + "\n"


def _known_identifiers(db: Database, visit_id: str, entries: Sequence[Entry]) -> set[str]:
    """The staff who took part, and the patient by every name and number that they were given."""
    known: set[Any] = {each.author for each in entries}
    known.update(each.details.get("signer") for each in entries if each.kind == "signature")
    for patient in (each.details for each in entries if each.kind == "patient"):
        known.update(patient.values())
        # A reply names the other holder of a number that is already taken.
        sharing = """SELECT name FROM visits WHERE number = ? AND number != ''
            AND owner IN (?, (SELECT owner FROM visits WHERE id = ?))"""
        values = (patient.get("number"), entries[0].author, visit_id)
        known.update(name for (name,) in db.execute(sharing, values))
    # A return visit takes its patient from the one before.
    row = db.execute("SELECT name, number FROM visits WHERE id = ?", [visit_id])
    known.update(row.fetchone() or ())
    return {str(each) for each in known if each and each != LOCAL_USER}


def _trajectory(
    visit_id: str, entries: Sequence[Entry], deidentifier: Deidentifier, known: set[str]
) -> Json:
    stored = [each for each in entries if each.kind == "turn"]
    try:
        turns = [Turn.model_validate_json(each.body) for each in stored]
    except ValidationError:
        raise DamagedVisitError(visit_id) from None
    # What one message shows to be an identifier may stand bare in another, or in a reply.
    known = known.union(*(deidentifier.identifiers(turn.text) for turn in turns))

    def scrub(text: str) -> str:
        return deidentifier(text, known)

    start = datetime.fromisoformat(stored[0].at)
    return {
        # The visit's own id is printed on its prescription.
        "id": sha256(f"trajectory {visit_id}")[:16],
        "phase": turns[-1].phase,
        "turns": [
            {
                "seconds": round((datetime.fromisoformat(entry.at) - start).total_seconds()),
                **_turn(turn, scrub),
                "events": [_event(each) for each in entries if each.turn == entry.turn],
            }
            for entry, turn in zip(stored, turns, strict=True)
        ],
    }


def _turn(turn: Turn, scrub: Scrub) -> Json:
    draft = turn.prescription
    return {
        **turn.model_dump(include={"number", "intent", "phase"}),
        **{name: scrub(getattr(turn, name)) for name in ("text", "reply", "reply_en")},
        "urgent": [alarm.rule for alarm in turn.urgent],
        "diagnosis": turn.diagnosis and _diagnosis(turn.diagnosis, scrub),
        "review": turn.review and _review(turn.review),
        "prescription": draft and {**_review(draft.review), "signed": bool(draft.signature)},
    }


def _diagnosis(diagnosis: Diagnosis, scrub: Scrub) -> Json:
    # A candidate's name is free text when the clinician supplied it.
    rows = (row.candidate for row in diagnosis.matrix)
    names = {name: scrub(name) for name in (*rows, *diagnosis.chosen)}
    return {
        **diagnosis.model_dump(include={"licensed", "confidence", "judge", "knowledge"}),
        "findings": [
            each.model_dump(include={"id", "term", "status", "turn"}) for each in diagnosis.findings
        ],
        "matrix": [
            {
                "candidate": names[row.candidate],
                **row.model_dump(include={"score", "compatible"}),
                "cells": [
                    cell.model_dump(include={"finding", "verdict", "weight", "key"})
                    for cell in row.cells
                ],
            }
            for row in diagnosis.matrix
        ],
        "conclusion": [names[name] for name in diagnosis.conclusion],
        "chosen": [names[name] for name in diagnosis.chosen],
    }


def _review(review: Review) -> Json:
    return {
        "verdict": review.verdict,
        "herbs": [herb.model_dump(include={"name", "grams"}) for herb in review.herbs],
        "issues": [issue.model_dump(include={"kind", "severity"}) for issue in review.issues],
    }


def _event(entry: Entry) -> Json:
    kept: dict[str, tuple[str, ...]] = {
        "transition": ("source", "target", "forced"),
        "tool_call": ("outcome",),
    }
    if entry.details.get("outcome") == "done":
        # The name in any other call may be a model's free text.
        kept["tool_call"] += ("name",)
    fields = {name: entry.details.get(name) for name in kept.get(entry.kind, ())}
    return {"kind": entry.kind, **fields}
