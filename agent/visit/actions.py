"""What a clinician can tell a visit to do. A click and a short line give the same action."""

from typing import Annotated, Literal

from pydantic import Field

from knowledge.reader.records import Status
from knowledge.record import Record


class SetFinding(Record):
    do: Literal["set_finding"] = "set_finding"
    term: str
    status: Status


class RemoveFinding(Record):
    do: Literal["remove_finding"] = "remove_finding"
    term: str


class Choose(Record):
    do: Literal["choose"] = "choose"
    #: None of them means the system's conclusion again.
    syndromes: tuple[str, ...]


class Consider(Record):
    do: Literal["consider"] = "consider"
    candidates: tuple[str, ...]


class ChooseDisease(Record):
    do: Literal["choose_disease"] = "choose_disease"
    disease: str


class Acknowledge(Record):
    do: Literal["acknowledge"] = "acknowledge"
    note: str


class AtTheDesk(Record):
    #: The last turn that the clinician saw. If another tab has moved on since, nothing is done.
    seen: int | None = None


class Pick(AtTheDesk):
    do: Literal["pick"] = "pick"
    #: Which plan, counted from 1.
    number: int


class Adopt(AtTheDesk):
    """Make the last pasted prescription the visit's own."""

    do: Literal["adopt"] = "adopt"


class Edit(AtTheDesk):
    do: Literal["edit"] = "edit"
    shorthand: str


class Replace(AtTheDesk):
    do: Literal["replace"] = "replace"
    #: Name, grams and footnote, as typed.
    rows: tuple[tuple[str, str, str], ...]
    packets: float | None = None


class Sign(AtTheDesk):
    do: Literal["sign"] = "sign"
    #: A reason for each blocking issue, in their order.
    reasons: tuple[str, ...] = ()
    #: The prescriber's name, on a desktop with no account to take it from.
    signer: str = ""


class Request(Record):
    """An action that needs no details."""

    do: Literal["conclude", "points", "close", "abort", "reopen", "western", "referral"]


DeskAction = Pick | Adopt | Edit | Replace | Sign

Action = Annotated[
    SetFinding
    | RemoveFinding
    | Choose
    | Consider
    | ChooseDisease
    | Acknowledge
    | DeskAction
    | Request,
    Field(discriminator="do"),
]
