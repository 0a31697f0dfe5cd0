"""Moves visits to a physician: a leaver's, or those from before there were accounts."""

from agent.accounts.accounts import Accounts, folded
from agent.accounts.records import LOCAL_USER, Account
from agent.messages import say
from agent.store.database import Store
from agent.store.visit_records import VisitRecords
from knowledge.errors import InputError


def hand_over(store: Store, owner: str, heir: str, author: str = LOCAL_USER) -> int:
    """How many visits were moved."""
    accounts = Accounts(store)
    owner = LOCAL_USER if folded(owner) == LOCAL_USER else accounts.get(owner).name
    account = accounts.get(heir)
    if not account.has("physician") or account.disabled or account.name == owner:
        raise InputError("invalid_heir", say("invalid_heir"))
    return VisitRecords(store).hand_over(owner, account.name, author)


def inherit(store: Store, account: Account, author: str = LOCAL_USER) -> int:
    """The only physician is the one whose desktop this was, and keeps its visits."""
    physicians = [each for each in Accounts(store).all() if each.has("physician")]
    sole = physicians == [account] and not account.disabled
    return hand_over(store, LOCAL_USER, account.name, author) if sole else 0
