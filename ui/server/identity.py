"""Who sent a request, and whether their role allows it."""

from typing import Annotated, Any

from fastapi import Depends
from starlette.requests import Request

from agent.accounts.records import Account, Role
from agent.accounts.refusals import require


def account_of(request: Request) -> Account:
    """As the gate found it."""
    account: Account = request.scope["user"]
    return account


def holder(*roles: Role) -> Any:
    """A route's dependency: the name of the caller, who must hold one of these roles."""

    async def name(request: Request) -> str:
        return require(account_of(request), *roles).name

    return Depends(name)


Caller = Annotated[Account, Depends(account_of)]
Physician = Annotated[str, holder("physician")]
Administrator = Annotated[str, holder("administrator")]
