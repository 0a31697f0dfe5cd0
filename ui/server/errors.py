"""Gives every failure the same JSON form, with a fitting status."""

from http import HTTPStatus

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse

from knowledge.errors import BianzhengError, InputError, NotFoundError
from ui.logs import shown
from ui.requests import failure, invalid

_STATUS_BY_CODE = {
    "forbidden": HTTPStatus.FORBIDDEN,
    "too_long": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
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
    return refusal(_status(cause), cause.code, cause.message)


def handle_errors(app: FastAPI) -> None:
    def handle(_: Request, error: Exception) -> JSONResponse:
        return response_for(error)

    for kind in (BianzhengError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, handle)


def _status(error: BianzhengError) -> HTTPStatus:
    if isinstance(error, NotFoundError):
        return HTTPStatus.NOT_FOUND
    usual = HTTPStatus.BAD_REQUEST if isinstance(error, InputError) else HTTPStatus(500)
    return _STATUS_BY_CODE.get(error.code, usual)
