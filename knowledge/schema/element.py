"""A syndrome element (证素), and the words that syndrome names are made of."""

from typing import Annotated, Literal

from pydantic import Field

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
    #: By strength, from 10 for a sign that points to it nearly alone to -10 for its contrary.
    signs: dict[Annotated[int, Field(ge=-10, le=10)], Signs] = {}
    #: The pulse positions and parts of the tongue where any abnormality slightly points to it.
    sites: tuple[str, ...] = ()

    @property
    def all_signs(self) -> Signs:
        """The strongest first."""
        return tuple(
            sign for _, signs in sorted(self.signs.items(), reverse=True) for sign in signs
        )


class Manifestation(Entry):
    """How a pathogenesis shows itself. One word may belong to several."""

    #: What names it inside a phrase, besides its name.
    words: tuple[str, ...] = ()
    #: Any subject with any predicate names it too, as 筋 and 失养 do.
    subjects: tuple[str, ...] = ()
    predicates: tuple[str, ...] = ()
    #: A patient who has it shows at least one of these.
    signs: Signs

    def is_named_in(self, phrase: str) -> bool:
        holds = phrase.__contains__
        composed = any(map(holds, self.subjects)) and any(map(holds, self.predicates))
        return composed or holds(self.name) or any(map(holds, self.words))


class Mention(Table):
    name: str
    en: str
    words: tuple[str, ...]
    #: The elements that physicians assign to most such patients, and to many.
    usual: tuple[str, ...] = ()
    often: tuple[str, ...] = ()


class Hints(Table):
    """Words of a record that are no findings, and still hint at an element."""

    source: Sources
    #: Patterns of a clause that denies something, finds it normal, or tells of a relative.
    disowning: tuple[str, ...]
    idle: str
    mentions: tuple[Mention, ...]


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
    #: What a verb implies in a phrase that names no nature, as 熏蒸 implies heat.
    implied: dict[str, tuple[str, ...]]
    #: How an element changes the others in its phrase: beside 阴虚, 热 is 虚热.
    beside: dict[str, dict[str, str]]
    #: What may close a name without changing it.
    endings: tuple[str, ...]
    #: Words to pass over, though they hold a character that has a meaning elsewhere.
    silent: tuple[str, ...]
