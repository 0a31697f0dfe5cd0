"""What the emergency screen gives."""

from knowledge.normalise import Span
from knowledge.record import Record


class Signal(Record):
    """Words of one message that matter to some rule."""

    name: str
    #: The words as typed.
    text: str
    turn: int
    span: Span
    #: False for a denial, which cancels the same signal from an earlier turn.
    present: bool = True
    #: What is said of it, by the names in `pack/emergency/marks.yaml`: sudden, severe and so on.
    marks: tuple[str, ...] = ()
    #: The reading, where the signal is a measure.
    value: float | None = None
    #: A hint or a bare mark, such as 今天, which small talk may hold too.
    slight: bool = False


class Alarm(Record):
    rule: str
    title: str
    title_en: str
    #: The words that fired, as typed.
    text: str
    action: str
    action_en: str
    #: What it rests on. Once dealt with, it is raised again only by evidence that is not here.
    evidence: tuple[str, ...]


class Screening(Record):
    #: Emergency now.
    urgent: tuple[Alarm, ...] = ()
    #: Investigate soon.
    cautions: tuple[Alarm, ...] = ()
