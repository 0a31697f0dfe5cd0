"""Who sent a request."""

from starlette.requests import Request

from agent.visit.records import LOCAL_USER


def user_of(request: Request) -> str:
    """The signed-in user, or the desktop's one user where there are no accounts."""
    return str(request.scope.get("user", LOCAL_USER))
