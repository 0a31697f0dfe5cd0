"""The grammar that English notes are read by, beyond fixed wordings."""

from typing import Literal

from knowledge.schema.entry import Table
from knowledge.schema.reading import Words

Change = Literal["worse", "better"]


class EnglishWords(Table):
    #: A pattern for the inflections that are cut off a word.
    endings: str
    uninflected: Words
    #: Words that are passed over, in a note and in a rule alike.
    silent: Words
    #: No sign reaches across one of these.
    barriers: Words
    joiners: Words
    #: What a part and a quality mean in English, where that is not what they mean in Chinese.
    instead: dict[str, str]
    #: Wordings by a name that a rule can use. A part's or a quality's name adds to its own words.
    classes: dict[str, str]


class Trigger(Table):
    words: str
    worse: str | None = None
    better: str | None = None


class Changes(Table):
    """What makes a complaint worse or better."""

    #: Stand before their triggers: worse with cold.
    leading: dict[Change, str]
    #: Stand after them: cold makes it worse.
    trailing: dict[Change, str]
    #: Words that may stand among the triggers of a list.
    links: str
    triggers: tuple[Trigger, ...]
