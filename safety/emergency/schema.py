"""The files of `pack/emergency/`. Their notation is described in docs/emergencies.md."""

from typing import Literal

from knowledge.schema.entry import Sources, Table

Phrases = tuple[str, ...]

#: The marks that the screen itself acts on. Rules may ask for these and for any other.
RECENT, SUDDEN, CHRONIC, WORSE, SEVERE = "recent", "sudden", "chronic", "worse", "severe"
#: Given to a sign unless its message tells of some sign as months old, and of nothing recent.
FRESH = "fresh"
#: Recent, and not the flare of a complaint that the message calls chronic.
NEW = "new"
#: Timed at more than a few days and less than a month.
LATELY = "lately"
#: The two ends of an episode that is over, and the opening of what is said of every attack.
BEGAN, OVER, WHENEVER = "began", "over", "whenever"
#: Says of the whole illness that it is old.
LONG = "long"


class Sign(Table):
    name: str
    say: Phrases
    #: Findings of the note reader, all of whose wordings say it too.
    findings: Phrases = ()
    #: Look-alikes. A match that overlaps one of these is dropped.
    but: Phrases = ()
    #: Background, such as diabetes: it counts however old it is.
    lasting: bool = False
    #: An emergency even when it has gone on for months, as thoughts of suicide are.
    never_chronic: bool = False
    #: Says nothing of where, as bare pain does, so it may be a word about another sign.
    vague: bool = False
    #: Shows that a clinician wrote the message, so that no hints are looked for in it.
    formal: bool = False


class Measure(Table):
    name: str
    labels: Phrases
    #: Longer words that hold a label and are another quantity.
    but: Phrases = ()
    #: Each unit with its factor to the unit that the rules use. "" allows a bare number.
    units: dict[str, float]
    #: Units that name the measure without a label: 39度, 6-week-old.
    telling: dict[str, float] = {}
    #: With no label, anything lower is another quantity: 30度 is the weather.
    least_told: float = 0
    #: Anything outside is a slip or another quantity.
    plausible: tuple[float, float]
    #: How much worse a reading must be to count as new evidence; None for background, as age is.
    step: float | None = None
    #: The measure after a slash, as in 120/80.
    second: str | None = None
    #: The sign whose denial cancels it, as "not pregnant" cancels a week of pregnancy.
    measures: str | None = None
    #: Its field in the patient's facts or vital signs.
    fact: str | None = None


class Quantities(Table):
    numerals: dict[str, float]
    #: The decimal point in speech: 2点3.
    point: str
    #: What may stand between a label and its number.
    links: Phrases
    #: What may stand on either side of a unit: 3个多月, 3年余.
    roughly: Phrases
    days: dict[str, float]
    ago: Phrases
    #: Follows a length of time that is an age or a rate, and so no duration.
    not_durations: Phrases
    year: str
    month: str
    day: Phrases
    recent_days: float
    chronic_days: float
    measures: tuple[Measure, ...]


CueKind = Literal[
    "denies",
    "denies_next",
    "denies_all",
    "denied",
    "all_denied",
    "rules_out",
    "past",
    "was_past",
    "supposes",
    "ends",
    "now",
    "nothing",
]


class Wording(Table):
    """What the screen needs beyond the note reader's cues."""

    cues: dict[CueKind, Phrases]
    #: Characters that are read as others, as dialect's are.
    same: dict[str, str]
    #: Words that may stand anywhere inside a phrase.
    fillers: Phrases
    #: Each word, with the dialect and the slips of typing that are also read as it.
    standard: dict[str, str]
    #: English words that are also known with one letter wrong.
    misspelt: Phrases
    joiners: Phrases
    closers: Phrases
    settings: Phrases
    finished: Phrases
    parts: Phrases
    leads: Phrases
    asks: Phrases
    tells: Phrases


class Rule(Table):
    name: str
    title: str
    en: str
    action: str
    action_en: str
    #: Any one line fires the rule.
    when: Phrases
    source: Sources


class ScoredRule(Rule):
    """Fires when one of `when` is met, and the lines of `points` that are met reach `needs`."""

    points: dict[str, int]
    needs: int


class Circumstances(Table):
    """How the patient's facts, and a bare report of worsening, are named in rules."""

    pregnant: str
    male: str
    worsening: str
    groups: dict[str, str]
