"""A visit's events for someone to read, if they are that someone's to read."""

from agent.accounts.records import Account
from agent.assistant import storable
from agent.audit import trail
from agent.audit.records import Entry, Problem, problem
from agent.audit.visit_check import check_visit, conclusions
from agent.clinic import Clinic
from knowledge.errors import NotFoundError
from knowledge.record import Record


class Timeline(Record):
    visit: str
    entries: tuple[Entry, ...]
    #: For each event, the hash before it in the chain, so that a reader can hash it again.
    previous: tuple[str, ...]
    conclusions: int
    problems: tuple[Problem, ...]


def scope_of(account: Account) -> str | None:
    """Whose visits an account may audit: its own, or for an administrator (None) everyone's."""
    return None if account.has("administrator") else account.name


def timeline(clinic: Clinic, visit_id: str, account: Account) -> Timeline:
    visit_id, pack = storable(visit_id), clinic.assistant.pack
    with clinic.store.frozen() as db:
        entries = trail.of_visit(db, visit_id)
        if not entries or scope_of(account) not in (None, _owner(entries)):
            raise NotFoundError("no_such_visit", clinic.assistant.messages("no_visit"))
        changed = [each for each in entries if not trail.is_linked(db, each)]
        return Timeline(
            visit=visit_id,
            entries=tuple(entries),
            previous=tuple(trail.previous_hash(db, each) for each in entries),
            conclusions=len(conclusions(entries)),
            problems=(
                *(problem("event_changed", visit_id, each.seq) for each in changed),
                *check_visit(db, entries, pack.messages("differentiation")),
            ),
        )


def _owner(entries: list[Entry]) -> str:
    """By the events, so that a visit can be audited when its row is damaged or gone."""
    heirs = [each.details.get("heir") for each in entries if each.kind == "handed_over"]
    return str(heirs[-1]) if heirs else entries[0].author
