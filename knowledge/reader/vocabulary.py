"""Every word that the reader knows, compiled from the lexicon and the grammar."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.reader.composition import Composer, spelt_out
from knowledge.reader.lexicon import Lexicon, lexicon
from knowledge.reader.matching import Matcher
from knowledge.reader.paraphrase import Paraphraser
from knowledge.reader.tokens import Role
from knowledge.schema.reading import Composition, Cue, Gleaning, Part, Scopes, Words

_LONGEST_ABBREVIATION = 3


@dataclass(slots=True)
class Word:
    """All that one wording can be. Its neighbours decide whether it is a quality or a site."""

    text: str = ""
    role: Role = Role.UNKNOWN
    terms: Words = ()
    #: The parts that it names or, for a sign, that it is said of.
    parts: Words = ()
    #: For a sign that is a part and then a quality, the length of the part.
    stem: int = 0
    cue: Cue | None = None
    quality: bool = False
    #: The grammar gives it as a quality; any other is only the tail of some finding's wording.
    listed: bool = False
    #: A sign by itself, unless it comes straight after a part.
    general: bool = False
    pointer: bool = False
    report: bool = False
    side: str | None = None
    occasion: str | None = None


@dataclass(frozen=True)
class Vocabulary:
    words: Matcher[Word]
    composer: Composer
    paraphraser: Paraphraser
    gleaning: Gleaning
    fillers: frozenset[str]
    clinical: frozenset[str]
    unremarkable: re.Pattern[str]
    outward: frozenset[str]
    pairs: Mapping[str, Words]
    hinges: frozenset[str]
    lexicon: Lexicon


_PUNCTUATION: Mapping[Role, Iterable[str]] = {
    Role.STOP: "。;!?\n",
    Role.COMMA: ",",
    # A list may be wrapped over lines.
    Role.JOINER: ("、", "/", "、\n"),
    Role.FILLER: ':()[]【】"“”-',
}


def vocabulary(pack: Pack) -> Vocabulary:
    return pack.compiled(_build)


def _build(pack: Pack) -> Vocabulary:
    grammar = pack.document("reading/composition.yaml", Composition)
    scopes = pack.document("reading/scopes.yaml", Scopes)
    gleaning = pack.document("reading/gleaning.yaml", Gleaning)
    parts = pack.rows("reading/parts", Part)
    signs = _signs(pack)
    composer = Composer(parts, grammar, signs, lexicon(pack))
    words: dict[str, Word] = defaultdict(Word)
    for role, wordings in _plain_roles(grammar, scopes):
        for word in _each(words, wordings):
            word.role = role
    for cue in scopes.cues:
        for word in _each(words, cue.words):
            word.role, word.cue = Role.CUE, cue
    for side, wordings in grammar.sides.items():
        for word in _each(words, wordings):
            word.role, word.side = Role.FILLER, side
    for word in _each(words, grammar.pointers):
        word.role, word.pointer = Role.FILLER, True
    _add_composition(words, composer, signs, grammar)
    _add_ignored(words, grammar)
    for text, word in words.items():
        word.text = text
    return Vocabulary(
        words=Matcher(words),
        composer=composer,
        paraphraser=Paraphraser(gleaning.paraphrase, signs, lexicon(pack)),
        gleaning=gleaning,
        fillers=frozenset(grammar.fillers),
        clinical=frozenset(grammar.clinical),
        unremarkable=re.compile(grammar.unremarkable),
        outward=frozenset(grammar.outward),
        pairs=scopes.pairs,
        hinges=frozenset(grammar.hinges),
        lexicon=lexicon(pack),
    )


def _signs(pack: Pack) -> dict[str, Words]:
    """Findings by wording. Where two claim a wording, a name comes before a synonym."""
    entries = pack.findings.values()
    signs: dict[str, Words] = {fold(entry.name): (entry.name,) for entry in entries}
    for entry in entries:
        for wording in (*entry.synonyms, entry.en, *entry.synonyms_en):
            signs.setdefault(fold(wording), (entry.name,))
    for meant, wordings in pack.document("reading/phrases.yaml", dict[str, Words]).items():
        for wording in wordings:
            signs.setdefault(fold(wording), spelt_out(meant, signs))
    for wording in [wording for wording in signs if wording.isascii()]:
        for variant in _english_variants(wording):
            signs.setdefault(variant, signs[wording])
    return signs


def _english_variants(wording: str) -> set[str]:
    """The wording without its hyphens and articles, and in the plural."""
    plain = {wording.replace("-", " "), wording.replace(" the ", " ")}
    return plain | {f"{each}s" for each in plain if len(each) > _LONGEST_ABBREVIATION}


def _plain_roles(grammar: Composition, scopes: Scopes) -> Iterator[tuple[Role, Iterable[str]]]:
    yield from _PUNCTUATION.items()
    yield Role.FILLER, grammar.fillers
    yield Role.FILLER, scopes.false_cues
    yield Role.JOINER, scopes.joiners
    yield Role.CLOSER, scopes.closers
    yield Role.AFFIRMER, scopes.affirmers
    yield Role.TERMINATOR, scopes.terminators
    yield Role.RETURN, scopes.returns


def _add_composition(
    words: dict[str, Word], composer: Composer, signs: Mapping[str, Words], grammar: Composition
) -> None:
    for text, named in composer.part_words.items():
        words[text].role, words[text].parts = Role.PART, named
    for text, occasion in composer.occasions.items():
        words[text].occasion = occasion
        if words[text].role is Role.UNKNOWN:
            words[text].role = Role.FILLER
    for text, terms in signs.items():
        word = words[text]
        word.role, word.terms = Role.SIGN, terms
        if not word.parts:
            word.parts, word.stem = composer.subjects.get(text, ((), 0))
    for word in _each(words, composer.quality_words()):
        word.quality = True
    for word in _each(words, composer.listed):
        word.listed = True
    for word in _each(words, grammar.general):
        word.general = True
    for text in composer.site_words():
        words.setdefault(text, Word())


def _add_ignored(words: dict[str, Word], grammar: Composition) -> None:
    for word in _each(words, (*grammar.ignored, *grammar.reports)):
        word.role, word.terms, word.parts, word.stem = Role.IGNORED, (), (), 0
    for word in _each(words, grammar.reports):
        word.report = True


def _each(words: dict[str, Word], wordings: Iterable[str]) -> Iterator[Word]:
    return (words[fold(wording)] for wording in wordings)
