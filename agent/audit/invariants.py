"""Checks the lifecycle's temporal invariants on a visit's stored transitions."""

from collections.abc import Iterator, Sequence

from agent.audit.records import Entry, Problem, problem
from agent.lifecycle import Phase


def violations(entries: Sequence[Entry]) -> Iterator[Problem]:
    phase: object = Phase.INIT
    unreviewed: Entry | None = None
    for entry in entries:
        if entry.kind == "rollback":
            phase = entry.details.get("phase")
        elif entry.kind == "transition":
            yield from (problem(kind, entry.visit, entry.seq) for kind in _faults(entry, phase))
            phase = entry.details.get("target")
            if phase == Phase.PRESCRIBE:
                unreviewed = unreviewed or entry
            elif phase in (Phase.REVIEW, Phase.ABORTED):
                unreviewed = None
        elif entry.kind == "turn" and entry.details.get("phase", phase) != phase:
            yield problem("phase_jump", entry.visit, entry.seq)
    # Always: prescribe implies eventually review or aborted. A turn is stored whole, so by the
    # end of what is stored "eventually" has come.
    if unreviewed:
        yield problem("unreviewed", unreviewed.visit, unreviewed.seq)


def _faults(transition: Entry, phase: object) -> Iterator[str]:
    move = transition.details
    guards = move.get("guards")
    passed = guards if isinstance(guards, dict) else {}
    if move.get("source") != phase:
        yield "phase_jump"
    # Always: collect, incomplete and not forced implies collect next.
    if phase == Phase.COLLECT and not (passed.get("complete") or move.get("forced")):
        yield "left_collect"
    if move.get("target") == Phase.PRESCRIBE and not passed.get("clear"):
        yield "prescribed_in_emergency"
