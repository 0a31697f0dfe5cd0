"""A syndrome element (证素), and the words that syndrome names are made of."""

from typing import Literal

from knowledge.schema.entry import Entry, Sex, Signs, Sources, Table

Principle = Literal["exterior", "between", "interior", "cold", "heat", "deficiency", "excess"]


class Element(Entry):
    """`synonyms` are the words that name it inside a syndrome or pathogenesis phrase."""

    kind: Literal["location", "nature"]
    #: Where it stands among the eight principles.
    principles: tuple[Principle, ...] = ()
    sex: Sex | None = None
    #: Makes this a general element, judged as whichever of these the findings support best.
    any_of: tuple[str, ...] = ()
    #: Signs that point to it nearly alone, that point to it, and that merely go with it.
    key: Signs = ()
    supporting: Signs = ()
    slight: Signs = ()
    opposing: Signs = ()
    #: The pulse positions and parts of the tongue where any abnormality slightly points to it.
    sites: tuple[str, ...] = ()


class Manifestation(Entry):
    """How a pathogenesis shows itself. One word may belong to several."""

    #: What names it inside a phrase, besides its name.
    words: tuple[str, ...]
    #: A patient who has it shows at least one of these.
    signs: Signs


class Hints(Table):
    """Words of a record that are no findings, and still hint at an element."""

    source: Sources
    #: Patterns of a clause that denies something, finds it normal, or tells of a relative.
    disowning: tuple[str, ...]
    #: By element.
    hints: dict[str, tuple[str, ...]]


class Wording(Table):
    """How a phrase comes apart. A meaning is a list of elements, separated by spaces."""

    source: Sources
    #: Fixed expressions by meaning. The longest match wins.
    idioms: dict[str, tuple[str, ...]]
    #: The words for each bodily substance.
    substances: dict[str, tuple[str, ...]]
    #: The words for each thing that can befall a substance or an organ.
    states: dict[str, tuple[str, ...]]
    #: State words that may stand before their object, as 伤 does in 伤阴.
    transitive: tuple[str, ...]
    #: What each state means for each substance or organ; `_` is for any other subject.
    outcomes: dict[str, dict[str, str]]
    #: How an element changes the others in its phrase: beside 阴虚, 热 is 虚热.
    beside: dict[str, dict[str, str]]
    #: What may close a name without changing it.
    endings: tuple[str, ...]
    #: Words to pass over, though they hold a character that has a meaning elsewhere.
    silent: tuple[str, ...]
