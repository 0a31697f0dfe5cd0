"""A prescription as it was read, before any rule is applied."""

from dataclasses import dataclass, field

from knowledge.normalise import Span
from safety.prescription.reading.amounts import Amount
from safety.prescription.reading.names import Name


@dataclass(slots=True)
class Item:
    """One herb, or one thing that stands where a herb should."""

    #: The name as typed, and the whole line.
    written: str
    text: str
    name: Name
    #: Where its line stands in the text.
    span: Span = (0, 0)
    amount: Amount | None = None
    #: The amount as typed.
    amount_text: str = ""
    footnotes: list[str] = field(default_factory=list)
    #: The herbs inside a made-up medicine, whose weights are not given.
    contents: tuple[str, ...] = ()
    #: How many herbs of a merged name share the amount, when no 各 gives it to each.
    shared_by: int = 1
    per_intake: bool = False
    external: bool = False
    #: Struck out by a later 去.
    is_removed: bool = False


@dataclass(slots=True)
class Part:
    """Herbs that are prepared and taken together."""

    items: list[Item] = field(default_factory=list)
    #: The kinds of direction that were given, such as `oral`, `wash` and `batch`.
    directions: set[str] = field(default_factory=set)
    packets: float | None = None
    #: The days that the packets are to last.
    days: float | None = None
    packets_a_day: float | None = None
    packets_at_once: float | None = None
    times_a_day: float | None = None
    #: What is taken of a batch at one time.
    intake: Amount | None = None

    @property
    def given(self) -> list[Item]:
        return [item for item in self.items if not item.is_removed]

    @property
    def is_external(self) -> bool:
        return not self.directions & {"oral", "infused", "at_one_go"} and bool(
            self.directions & {"wash", "external"}
        )

    @property
    def is_batch(self) -> bool:
        return "batch" in self.directions or ("ground" in self.directions and bool(self.intake))

    @property
    def is_swallowed(self) -> bool:
        """Whether all of it is taken whole, as powder or pills."""
        return self.is_batch or "ground" in self.directions


@dataclass(frozen=True, slots=True)
class Clause:
    """A stretch between commas or herbs that holds words outside the vocabulary."""

    #: All of it, normalised.
    words: str
    span: Span
    #: Where those other words stand in the text.
    prose: tuple[Span, ...]
    #: Where it names herbs that are only spoken of.
    mentions: tuple[Span, ...]
    #: Whether it comes before the first herb.
    is_story: bool


@dataclass(slots=True)
class Order:
    #: The prescription of each visit in the text. Most texts have one visit of one part.
    visits: list[list[Part]] = field(default_factory=lambda: [[Part()]])
    #: Words among the herbs that were not understood, as typed.
    unread: list[str] = field(default_factory=list)
    #: Amounts and directions that may change a dose, in a way that could not be worked out.
    unclear: list[str] = field(default_factory=list)
    #: What is given without its herbs being listed (上方, 合二陈汤), with those that are known.
    unlisted: dict[str, tuple[str, ...]] = field(default_factory=dict)
    #: Where the weighed herbs and their amounts stand. The rest may tell of the patient.
    weighed: list[Span] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    #: Its only herbs follow a 曾服, so the text may be a history rather than a prescription.
    is_recalled: bool = False
    #: Herbs that the patient is said to be taking already.
    alongside: list[str] = field(default_factory=list)

    @property
    def items(self) -> list[Item]:
        return [item for parts in self.visits for part in parts for item in part.given]
