"""The English rules, compiled into sets of phrases that are looked up by their stems."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.reader.composition import Composer
from knowledge.reader.english.words import Stemmer
from knowledge.reader.vocabulary import vocabulary
from knowledge.schema.english import Change, Changes, EnglishWords
from knowledge.schema.reading import Composition, Words

FOLDER = "reading/english"
#: What the rules call a wording that only sounds like a sign.
_NOTHING = "nothing"

#: The scanner has a grammar of its own for these.
EXAMINED = ("tongue", "coating", "pulse")

Phrase = tuple[str, ...]
#: The number of a set of phrases, any of which will do.
Slot = int


@dataclass(frozen=True, slots=True)
class Rule:
    terms: Words
    #: Each must be filled in one clause, in any order.
    slots: tuple[Slot, ...]
    #: Must have been said nearby, and is no part of the sign.
    context: Slot | None = None
    #: Must stand in the same clause, and stays a sign of its own.
    beside: Slot | None = None
    #: Made from a part and a quality, and yields to a rule that is written out.
    composed: bool = False


@dataclass(frozen=True)
class Grammar:
    stemmer: Stemmer
    #: Every phrase with the slots that it fills. The head of a longer one fills none.
    phrases: Mapping[Phrase, tuple[Slot, ...]]
    #: By their first slot.
    rules: Mapping[Slot, list[Rule]]
    instead: Mapping[str, Words]
    parts: Slot
    qualities: Slot
    barriers: Slot
    joiners: Slot
    leading: Mapping[Slot, Change]
    trailing: Mapping[Slot, Change]
    links: Slot
    triggers: Mapping[Slot, Mapping[Change, str]]


def grammar(pack: Pack) -> Grammar:
    return pack.compiled(_build)


def in_english(composed: Words, instead: Mapping[str, Words]) -> Words:
    return tuple(meant for term in composed for meant in instead.get(term, (term,)))


class _Slots:
    def __init__(self, stemmer: Stemmer, classes: Mapping[str, list[str]]) -> None:
        self._stemmer = stemmer
        self._classes = classes
        self._numbers: dict[frozenset[Phrase], Slot] = {}

    def of(self, choices: str) -> Slot:
        """The slot for wordings and `$classes` with bars between them."""
        return self.number(choices.split("|"))

    def number(self, wordings: Iterable[str]) -> Slot:
        return self._numbers.setdefault(frozenset(self._phrases(wordings)), len(self._numbers))

    def index(self) -> dict[Phrase, tuple[Slot, ...]]:
        filled: dict[Phrase, tuple[Slot, ...]] = {}
        for phrases, slot in self._numbers.items():
            for phrase in phrases:
                for size in range(1, len(phrase)):
                    filled.setdefault(phrase[:size], ())
                filled[phrase] = (*filled.get(phrase, ()), slot)
        return filled

    def _phrases(self, wordings: Iterable[str]) -> Iterator[Phrase]:
        for wording in map(str.strip, wordings):
            if not wording.startswith("$"):
                yield from filter(None, [self._stemmer.phrase(wording)])
            elif wording[1:] in self._classes:
                yield from self._phrases(self._classes[wording[1:]])
            else:
                raise PackError(FOLDER, f"{wording} is no class, part or quality")


def _build(pack: Pack) -> Grammar:
    words = pack.document(f"{FOLDER}/words.yaml", EnglishWords)
    changes = pack.document(f"{FOLDER}/changes.yaml", Changes)
    composer, stemmer = vocabulary(pack).composer, Stemmer(words)
    parts = {name: part.words for name, part in composer.parts.items() if not part.occasion}
    composition = pack.document("reading/composition.yaml", Composition)
    qualities = {quality.name: quality.words for quality in composition.qualities}
    classes = {name: [w for w in own if w.isascii()] for name, own in (parts | qualities).items()}
    for name, choices in words.classes.items():
        classes.setdefault(name, []).extend(choices.split("|"))
    slots = _Slots(stemmer, classes)
    named_parts, named_qualities = (
        {name: slots.of(f"${name}") for name in names if classes[name]}
        for names in (parts, qualities)
    )
    instead = {term: _known(pack, meant) for term, meant in words.instead.items()}
    rules = defaultdict(list)
    for rule in (
        *_written(pack, slots),
        *_composed(composer, named_parts, named_qualities, instead),
        *_inflected(pack, slots, stemmer),
    ):
        rules[rule.slots[0]].append(rule)
    triggers: dict[Slot, dict[Change, str]] = defaultdict(dict)
    for trigger in changes.triggers:
        for change in changes.leading:
            if term := getattr(trigger, change):
                triggers[slots.of(trigger.words)][change] = _known(pack, term)[0]
    return Grammar(
        stemmer=stemmer,
        rules=dict(rules),
        instead=instead,
        parts=slots.number(f"${name}" for name in parts),
        qualities=slots.number(f"${name}" for name in qualities),
        barriers=slots.number(words.barriers),
        joiners=slots.number(words.joiners),
        leading={slots.of(choices): change for change, choices in changes.leading.items()},
        trailing={slots.of(choices): change for change, choices in changes.trailing.items()},
        links=slots.of(changes.links),
        triggers=dict(triggers),
        phrases=slots.index(),
    )


def _known(pack: Pack, meant: str) -> Words:
    terms = () if meant == _NOTHING else tuple(meant.split())
    if unknown := [term for term in terms if term not in pack.findings]:
        raise PackError(FOLDER, f"{unknown[0]} is no finding")
    return terms


def _written(pack: Pack, slots: _Slots) -> Iterator[Rule]:
    for row in pack.rows(f"{FOLDER}/signs", dict[str, Words]):
        for meant, patterns in row.items():
            for pattern in patterns:
                context, _, rest = pattern.removeprefix("(").rpartition(") ")
                beside, _, needed = rest.rpartition(" ~ ")
                yield Rule(
                    _known(pack, meant),
                    tuple(map(slots.of, needed.split(" + "))),
                    context=slots.of(context) if context else None,
                    beside=slots.of(beside) if beside else None,
                )


def _composed(
    composer: Composer,
    parts: Mapping[str, Slot],
    qualities: Mapping[str, Slot],
    instead: Mapping[str, Words],
) -> Iterator[Rule]:
    for part, part_slot in parts.items():
        if not composer.parts[part].closed:
            for quality, quality_slot in qualities.items():
                if terms := in_english(composer.compose(part, quality), instead):
                    yield Rule(terms, (part_slot, quality_slot), composed=True)


def _inflected(pack: Pack, slots: _Slots, stemmer: Stemmer) -> Iterator[Rule]:
    """The findings' own wordings. A single word is left as it is: burning is no burn."""
    for entry in (entry for entry in pack.findings.values() if entry.kind not in EXAMINED):
        wordings = (wording.lower() for wording in (entry.en, *entry.synonyms_en))
        if longer := [wording for wording in wordings if len(stemmer.phrase(wording)) > 1]:
            yield Rule((entry.name,), (slots.number(longer),))
