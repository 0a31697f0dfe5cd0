"""Explores every phase, move and state of the guards."""

from itertools import product
from typing import get_args

from agent.lifecycle import Force, Guards, Move, Phase, attempt

ALL_GUARDS = [
    Guards(*flags, forced=force)
    for flags in product((False, True), repeat=4)
    for force in (None, *get_args(Force))
]
EDGES = [
    (guards, transition)
    for phase, move, guards in product(Phase, get_args(Move), ALL_GUARDS)
    if (transition := attempt(phase, move, guards))
]


def successors(phase):
    return {transition.target for _, transition in EDGES if transition.source == phase}


def reachable(start):
    seen, frontier = {start}, [start]
    while frontier:
        fresh = successors(frontier.pop()) - seen
        seen |= fresh
        frontier += fresh
    return seen


def test_every_phase_is_reachable():
    assert reachable(Phase.INIT) == set(Phase)


def test_a_visit_can_end_from_every_phase():
    assert all(Phase.COMPLETED in reachable(phase) for phase in Phase)


def test_every_prescribe_is_followed_by_review_or_aborted():
    assert successors(Phase.PRESCRIBE) == {Phase.REVIEW, Phase.ABORTED}


def test_an_incomplete_collect_is_left_only_by_a_move_recorded_as_forced():
    exits = [move for guards, move in EDGES if move.source == Phase.COLLECT and not guards.complete]
    assert exits
    assert all(move.forced for move in exits)


def test_planning_needs_a_syndrome_and_confidence_or_recorded_force():
    entries = [(guards, move) for guards, move in EDGES if move.target == Phase.PLAN]
    assert entries
    assert all(guards.concluded and (guards.confident or move.forced) for guards, move in entries)


def test_no_force_prescribes_during_an_emergency():
    assert {guards.clear for guards, move in EDGES if move.target == Phase.PRESCRIBE} == {True}


def test_force_that_was_not_needed_is_not_recorded():
    move = attempt(Phase.COLLECT, "diagnose", Guards(complete=True, forced="clinician"))
    assert (move.target, move.forced) == (Phase.DIAGNOSE, None)


def test_a_phase_cannot_be_skipped():
    everything = Guards(complete=True, confident=True, concluded=True, forced="clinician")
    assert attempt(Phase.COLLECT, "prescribe", everything) is None
