"""The ways in which a caller is turned away."""

from agent.accounts.records import Account, Role
from agent.messages import say
from knowledge.errors import InputError
from knowledge.messages import join


def require(account: Account, *roles: Role) -> Account:
    if not account.has(*roles):
        names = join((say(f"role.{role}") for role in roles), "或", " or ")
        raise InputError("forbidden", say("forbidden", roles=names))
    return account
