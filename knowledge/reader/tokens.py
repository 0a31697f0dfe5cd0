"""The pieces that a note is cut into."""

from dataclasses import dataclass, field
from enum import Enum, auto

from knowledge.normalise import Span
from knowledge.schema.reading import Cue, Status, Words


class Role(Enum):
    SIGN = auto()
    #: A part of which nothing was understood.
    PART = auto()
    CUE = auto()
    FILLER = auto()
    JOINER = auto()
    CLOSER = auto()
    AFFIRMER = auto()
    TERMINATOR = auto()
    RETURN = auto()
    COMMA = auto()
    STOP = auto()
    IGNORED = auto()
    UNKNOWN = auto()


BREAKS = (Role.COMMA, Role.STOP)


@dataclass(slots=True)
class Token:
    role: Role
    start: int
    end: int
    terms: Words = ()
    cue: Cue | None = None
    #: For a part, its names.
    parts: Words = field(default=(), kw_only=True)
    #: The words that say the finding, where they reach beyond the token: 大便偏干 for 干.
    phrase: Span | None = None
    site: str | None = None
    #: Only an adjoining cue can deny it: a tongue, a pulse or a normal finding.
    firm: bool = False
    status: Status | None = None
    #: The note says that it is over.
    ended: bool = False
    #: Begins the report of a scan or an endoscopy.
    report: bool = False
