"""Errors written for the user to read."""

from knowledge.messages import Text


class BianzhengError(Exception):
    """Something failed. `code` is stable for programs; the message names the cause.

    An error that a clinician can meet on the page has its message in both languages.
    """

    def __init__(self, code: str, message: Text | str) -> None:
        super().__init__(code, message)
        self.code = code
        self.text = message if isinstance(message, Text) else Text(message, message)
        self.message = self.text.en

    def __str__(self) -> str:
        return self.message


class InputError(BianzhengError):
    """The input cannot be used, and nothing was changed."""


class NotFoundError(InputError):
    """The input names something that is not there."""


class PackError(BianzhengError):
    """A file of the knowledge pack is invalid."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__("invalid_pack", f"{place}: {cause}")
        self.args = (place, cause)
