"""What a clinician can tell a visit to do. A click and a short line give the same action."""

from typing import Annotated, Literal

from pydantic import Field

from agent.visit.patient import Progress
from knowledge.reader.records import Status
from knowledge.record import Record


class SetFinding(Record):
    do: Literal["set_finding"] = "set_finding"
    term: str
    status: Status


class RemoveFinding(Record):
    do: Literal["remove_finding"] = "remove_finding"
    term: str


class RemoveFact(Record):
    do: Literal["remove_fact"] = "remove_fact"
    kind: Literal["allergies", "harmed_by", "conditions", "drugs", "pregnant", "lactating"]
    #: Which one, where the fact is a list.
    name: str = ""


class Identify(Record):
    do: Literal["identify"] = "identify"
    name: str = Field("", max_length=60)
    number: str = Field("", max_length=40)


class Return(Record):
    """Make this a return visit."""

    do: Literal["return"] = "return"
    #: The visit to go on from; by default the latest with this record number.
    visit: str | None = None


class Mark(Record):
    do: Literal["mark"] = "mark"
    term: str
    progress: Progress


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


class Repeat(AtTheDesk):
    """Prescribe the last visit's herbs again, with any changes."""

    do: Literal["repeat"] = "repeat"
    shorthand: str = ""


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


#: Requests that get a reply, and change nothing.
Enquiry = Literal[
    "advice",
    "formula",
    "plans",
    "rivals",
    "western",
    "referral",
    "greeting",
    "assent",
    "next_patient",
]


class Request(Record):
    """An action that needs no details."""

    do: Literal["conclude", "points", "close", "abort", "reopen"] | Enquiry


DeskAction = Pick | Adopt | Repeat | Edit | Replace | Sign

Action = Annotated[
    SetFinding
    | RemoveFinding
    | RemoveFact
    | Identify
    | Return
    | Mark
    | Choose
    | Consider
    | ChooseDisease
    | Acknowledge
    | DeskAction
    | Request,
    Field(discriminator="do"),
]
