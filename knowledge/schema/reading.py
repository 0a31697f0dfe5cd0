"""The grammar that notes are read by."""

from typing import Literal

from knowledge.schema.entry import Table

Words = tuple[str, ...]

Status = Literal["present", "denied", "uncertain", "past", "other_person"]
Section = Literal["chief", "current", "course", "examination", "tests", "history", "family"]


class Located(Table):
    """Findings that have a name of their own at one site: 脉弱 at 尺 is 尺脉弱."""

    site: str
    signs: Words
    means: str


class Part(Table):
    """What a sign is said of: a part of the body, an excretion, appetite, sleep."""

    name: str
    words: Words = ()
    #: Characters that name it inside a finding (经 in 痛经), and are too common to trust alone.
    stems: Words = ()
    #: Stands for several parts: 二便 is 大便 and 小便.
    both: Words = ()
    #: Where to look, nearest first, for a quality that the lexicon does not give this part.
    within: Words = ()
    #: May follow its qualities, as in 黄稠痰 and "pale tongue".
    follows: bool = False
    #: A time or trigger. It holds to the end of its clause, beside the part in hand.
    occasion: bool = False
    #: Its description is never denied from afar: 无汗脉浮 leaves the pulse alone.
    closed: bool = False
    #: Qualities by the findings that they mean, beyond those that the lexicon teaches.
    signs: dict[str, Words] = {}
    sites: dict[str, Words] = {}
    #: Sites that name the part by themselves.
    openers: Words = ()
    located: tuple[Located, ...] = ()


class Quality(Table):
    """What is said of a part, in all its wordings."""

    name: str
    words: Words = ()
    #: The plainer qualities in it: 胀痛 is 胀 and 痛.
    means: Words = ()
    #: The finding for a part of the body that has none of its own for this quality.
    anywhere: str | None = None


class Failure(Table):
    """Any of `negators` before any of `virtues` is a way to say that a part does not work well."""

    quality: str
    negators: Words
    virtues: Words


class Composition(Table):
    qualities: tuple[Quality, ...]
    failure: Failure
    #: The quality that only a part of the body can have.
    bodily: str
    #: Signs of the whole body, which are a part's only straight after it: 手心发热, not 头痛发热.
    general: Words
    #: Words that may stand between a part and its qualities.
    fillers: Words
    #: Words that lead from a quality to its part: 痛在两胁.
    pointers: Words
    #: Characters that may close the phrase before them, though they also begin a sign.
    hinges: Words
    sides: dict[str, Words]
    #: Words that hold a sign's characters and are no sign.
    ignored: Words
    #: Words that begin the report of a scan or an endoscopy, which holds for its sentence.
    reports: Words
    #: Findings of the body's surface, whose words mean something else in such a report.
    outward: Words
    #: Characters that make an unread clause worth showing.
    clinical: str
    #: A pattern for clauses that are not worth showing all the same.
    unremarkable: str


class Paraphrase(Table):
    """Each string is words with spaces between them."""

    negators: str
    #: Never taken for an insertion; nor are the negators.
    deniers: str
    light: str
    alike: Words
    #: Pairs of ideas whose order is the meaning: 冬重夏轻 is no 夏重冬轻.
    contrasts: tuple[tuple[str, str], ...]
    #: Wordings that are not read in any other form.
    literal: Words


class Frame(Table):
    """Patterns for the words on either side of a part."""

    before: str = ""
    after: str = ""
    #: None where the last complaint has spread to the part.
    quality: str | None = None


class Gleaning(Table):
    paraphrase: Paraphrase
    frames: tuple[Frame, ...]
    #: The quality of each finding that can spread.
    spreading: dict[str, str]
    #: The finding for a character that stands by itself.
    lone: dict[str, str]


class Shorthand(Table):
    pattern: str
    means: str
    #: Counts only before a description of this part: P is the pulse in "P: wiry", else the plan.
    describes: str | None = None


class Cue(Table):
    """Words that set the status of the findings near them."""

    words: Words
    status: Status
    direction: Literal["forward", "backward"] = "forward"
    #: `next`: the adjoining finding. `clause`: up to a comma. `list`: over commas as well, while
    #: each clause is a bare item. `sentence`: up to a full stop.
    reach: Literal["next", "clause", "list", "sentence"] = "clause"
    #: Counts only at the head of its clause.
    opening: bool = False
    #: Counts only at the end of its clause.
    closing: bool = False
    #: Says that the complaint is over, which goes for its earlier mentions too.
    ends: bool = False


class Scopes(Table):
    cues: tuple[Cue, ...]
    #: Hold a cue's characters and are no cue.
    false_cues: Words
    #: End a denial or a doubt.
    terminators: Words
    #: End every scope: the note is back with this patient, today.
    returns: Words
    #: Assert the finding before them, though it stands in a denied list.
    affirmers: Words
    #: Join the items of a list.
    joiners: Words
    #: Show that the clauses before them were one list.
    closers: Words
    #: Findings that a template denies in one breath, though a comma stands between them.
    pairs: dict[str, Words]


class Heading(Table):
    words: Words
    #: None for the clinician's own conclusions and orders, where no finding is read.
    section: Section | None
    #: The status of a symptom under it that no cue reaches.
    status: Status = "present"
    #: Tells how the illness went, so that what a later section finds overrules it.
    story: bool = False
    #: Begins a later visit, which makes a story of all before it.
    later: bool = False
    #: Counts without a colon after it.
    bare: bool = False
    #: Holds for one sentence only.
    brief: bool = False
    #: Words that end a brief section early, at the head of a clause.
    until: Words = ()
