"""Gives every failure the same JSON form, with a fitting status."""

from http import HTTPStatus

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from agent.accounts.throttle import ThrottledError
from knowledge.errors import BianzhengError, InputError, NotFoundError
from ui.logs import shown
from ui.requests import failure, invalid

_STATUS_BY_CODE = {
    "forbidden": HTTPStatus.FORBIDDEN,
    "too_long": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "wrong_password": HTTPStatus.UNAUTHORIZED,
    "throttled": HTTPStatus.TOO_MANY_REQUESTS,
    "rolled_back": HTTPStatus.CONFLICT,
    "disk_full": HTTPStatus.INSUFFICIENT_STORAGE,
    "disk_failed": HTTPStatus.SERVICE_UNAVAILABLE,
    "database_busy": HTTPStatus.SERVICE_UNAVAILABLE,
    "database_damaged": HTTPStatus.SERVICE_UNAVAILABLE,
    "database_failed": HTTPStatus.SERVICE_UNAVAILABLE,
}


def refusal(status: int, code: str, message: str) -> JSONResponse:
    return JSONResponse(failure(code, message), status)


def response_for(error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        # Python's name for 413 differs between its versions.
        code = (
            "too_long" if error.status_code == 413 else HTTPStatus(error.status_code).name.lower()
        )
        return JSONResponse(failure(code, error.detail), error.status_code, error.headers)
    cause = invalid(error.errors()) if isinstance(error, RequestValidationError) else shown(error)
    return refusal(status_of(cause), cause.code, cause.message)


def handle_errors(app: FastAPI) -> None:
    def handle(_: Request, error: Exception) -> JSONResponse:
        return response_for(error)

    for kind in (BianzhengError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, handle)


def headers_for(error: BianzhengError) -> dict[str, str]:
    return {"Retry-After": str(error.seconds)} if isinstance(error, ThrottledError) else {}


def status_of(error: BianzhengError) -> HTTPStatus:
    if isinstance(error, NotFoundError):
        return HTTPStatus.NOT_FOUND
    usual = HTTPStatus.BAD_REQUEST if isinstance(error, InputError) else HTTPStatus(500)
    return _STATUS_BY_CODE.get(error.code, usual)
