"""Cuts a text into tokens from left to right, joining qualities to the part in hand."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from knowledge.normalise import Span
from knowledge.reader.vocabulary import Role, Vocabulary, Word
from knowledge.schema.reading import Cue, Status, Words

#: How many words of description may stand before their part.
_LONGEST_LEAD = 8
#: How many parts may share their qualities.
_MOST_PARTS = 6
#: How many unknown characters may stand between a part and a quality.
_LONGEST_GAP = 3
#: Across how many clauses that say nothing of it a part stays in hand.
_CLAUSES_IN_HAND = 2

_TRANSPARENT = (Role.FILLER, Role.JOINER)
_BREAKS = (Role.COMMA, Role.STOP)


@dataclass(slots=True)
class Token:
    role: Role
    start: int
    end: int
    terms: Words = ()
    cue: Cue | None = None
    #: The words that say the finding, where they reach beyond the token: 大便偏干 for 干.
    phrase: Span | None = None
    site: str | None = None
    #: Part of a description that only an adjoining cue can deny.
    closed: bool = False
    status: Status | None = None
    #: The note says that it is over.
    ended: bool = False


@dataclass(slots=True)
class _Subject:
    """The parts that the text is speaking of."""

    parts: Words = ()
    #: Where the phrase begins.
    start: int = 0
    #: Part tokens of which nothing has been said yet.
    waiting: list[Token] = field(default_factory=list)
    #: Commas, and unknown characters, since something was last said of it.
    commas: int = 0
    gap: int = 0


def scan(
    text: str, vocabulary: Vocabulary, measured: Iterable[tuple[Span, str]] = ()
) -> list[Token]:
    """Tokens in order. A part of which nothing was understood keeps the role PART.

    Each `measured` span is read as the wording beside it.
    """
    scanner = _Scanner(text, vocabulary)
    for (start, end), wording in measured:
        scanner.matches.setdefault(start, []).insert(0, (end, vocabulary.words[wording]))
    return scanner.run()


class _Scanner:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text = text
        self.matches = vocabulary.words.by_start(text)
        self.composer = vocabulary.composer
        self.tokens: list[Token] = []
        self.subject = _Subject()
        self.occasions: dict[str, int] = {}
        self.site = ""
        self.site_start = 0
        #: Whether the site has been described, so that the next one replaces it.
        self.site_used = False

    def run(self) -> list[Token]:
        position = 0
        while position < len(self.text):
            position = self._word(position) or self._character(position)
        return self.tokens

    def _word(self, start: int) -> int | None:
        """Takes the longest word that makes sense here, and gives its end."""
        for end, word in self.matches.get(start, ()):
            if self.occasions and word.quality and self._on_occasion(start, end, word):
                return end
            if word.occasion:
                self.occasions.setdefault(word.occasion, start)
            if word.text in self.composer.leading and (reached := self._lead(start, end, word)):
                return reached
            if (word.quality and self._quality(start, end, word)) or self._site(start, end, word):
                return end
            if word.text in self.composer.openers:
                self._take_up((self.composer.openers[word.text],), start)
            elif word.role is Role.SIGN:
                return self._sign(start, end, word)
            elif word.role is Role.PART:
                self._part(start, end, word.parts)
                return end
            elif word.role is not Role.UNKNOWN:
                self._plain(Token(word.role, start, end, cue=word.cue))
                return end
        return None

    def _character(self, position: int) -> int:
        text, end = self.text, position + 1
        character, before, after = (
            text[position],
            text[position - 1 : position],
            text[end : end + 1],
        )
        if character == " ":
            # Between Chinese words a space does the work of a comma.
            if not before.isascii() and before.isalpha():
                self._plain(Token(Role.COMMA, position, end))
        elif character == "." and not (before.isdigit() and after.isdigit()):
            self._plain(Token(Role.STOP, position, end))
        else:
            self.subject.gap += 1
            last = self.tokens[-1] if self.tokens else None
            if last and last.role is Role.UNKNOWN and last.end == position:
                last.end = end
            else:
                self.tokens.append(Token(Role.UNKNOWN, position, end))
        return end

    def _plain(self, token: Token) -> None:
        self.tokens.append(token)
        subject = self.subject
        if token.role in _BREAKS:
            self.occasions.clear()
        if token.role is Role.COMMA:
            subject.commas, subject.gap, subject.start = subject.commas + 1, 0, token.end
            if self.site_used or not subject.parts:
                self.site = ""
        if token.role in (Role.STOP, Role.IGNORED) or subject.commas > _CLAUSES_IN_HAND:
            self.subject, self.site = _Subject(), ""

    def _take_up(self, parts: Words, start: int) -> None:
        if self.site_used or start - self.site_start > _LONGEST_LEAD:
            self.site = ""
        self.subject = _Subject(parts, self.site_start if self.site else start)

    def _shares(self) -> bool:
        """Whether the parts in hand still wait for their quality, as 纳 does in 纳眠差."""
        subject = self.subject
        return (
            bool(subject.waiting)
            and not (subject.commas or subject.gap)
            and len(subject.parts) < _MOST_PARTS
        )

    def _part(self, start: int, end: int, parts: Words) -> None:
        token = Token(Role.PART, start, end)
        if self._shares() and not self.composer.parts[parts[0]].closed:
            self.subject.parts += parts
        else:
            self._take_up(parts, start)
        self.subject.waiting.append(token)
        self.tokens.append(token)

    def _sign(self, start: int, end: int, word: Word) -> int:
        split = start + word.stem
        if word.stem and self._reads_further(word.parts[0], split, end):
            self._part(start, split, word.parts)
            return split
        terms, begin = word.terms, start
        if word.stem and self._shares():
            # 胸腹胀 is 胸 and then 腹胀.
            shared = self._compose(word.text[word.stem :])
            if shared:
                terms, begin = (*shared, *terms), self.subject.start
                self._said()
        if word.parts:
            self._take_up(
                (*self.subject.parts, *word.parts) if begin < start else word.parts, begin
            )
        elif not self._described_at_length():
            self.subject = _Subject()
        closed = bool(word.parts) and self.composer.parts[word.parts[0]].closed
        self._emit(start, end, terms, (begin, end), closed)
        return end

    def _described_at_length(self) -> bool:
        """Whether the part in hand outlasts another sign, as in 痰多，咳嗽，色黄."""
        return any(self.composer.parts[part].follows for part in self.subject.parts)

    def _reads_further(self, part: str, split: int, end: int) -> bool:
        """Whether a longer quality follows the sign's part: 腹 and 胀痛 beat 腹胀."""
        return any(
            reach > end and word.quality and self.composer.compose(part, word.text)
            for reach, word in self.matches.get(split, ())
        )

    def _compose(self, quality: str) -> Words:
        compose = self.composer.compose
        return tuple(term for part in self.subject.parts for term in compose(part, quality))

    def _quality(self, start: int, end: int, word: Word) -> bool:
        subject = self.subject
        # A lone character is too often half of another word to be trusted across a gap.
        lone = bool(subject.waiting) and subject.waiting[-1].end - subject.waiting[-1].start == 1
        if not subject.parts or subject.gap > (0 if lone else _LONGEST_GAP):
            return False
        closed = self.composer.parts[subject.parts[0]].closed
        adjoining = bool(subject.waiting or closed) and not (subject.commas or subject.gap)
        if not adjoining and (word.general or (word.role is Role.PART and not closed)):
            return False
        terms = self._compose(word.text)
        if not terms:
            return False
        if end - start == 1 and (subject.commas or subject.gap) and not self._ends_well(end):
            return False
        self._said()
        self._emit(start, end, terms, (min(subject.start, start), end), closed)
        return True

    def _on_occasion(self, start: int, end: int, word: Word) -> bool:
        terms = tuple(t for name in self.occasions for t in self.composer.own(name, word.text))
        if terms:
            self._emit(start, end, terms, (min(self.occasions.values()), end), closed=False)
            self.occasions.clear()
        return bool(terms)

    def _ends_well(self, position: int) -> bool:
        """Whether a character that is far from its part is a word, not the head of another."""
        if not self.text[position : position + 1].isalpha():
            return True
        return any(
            word.role is not Role.UNKNOWN or self._compose(word.text)
            for _, word in self.matches.get(position, ())
        )

    def _said(self) -> None:
        for token in self.subject.waiting:
            token.role = Role.FILLER
        self.subject.waiting.clear()
        self.subject.commas = self.subject.gap = 0

    def _emit(self, start: int, end: int, terms: Words, phrase: Span, closed: bool) -> None:
        site = self.site if self.subject.parts else ""
        if site:
            terms = self.composer.at_site(self.subject.parts[0], site, terms)
        self.site_used = True
        terms = tuple(dict.fromkeys(terms))
        self.tokens.append(Token(Role.SIGN, start, end, terms, None, phrase, site or None, closed))

    def _site(self, start: int, end: int, word: Word) -> bool:
        parts = self.subject.parts
        site = self.composer.site(parts[0], word.text) if parts and not self.subject.gap else None
        if site and self.subject.commas and not self._ends_well(end) and not self._site_at(end):
            site = None
        site = site or word.side
        if not site:
            return False
        if self.site_used or not self.site or start - self.site_start > _LONGEST_LEAD:
            self.site, self.site_start, self.site_used = "", start, False
        self.site += site
        self.tokens.append(Token(Role.FILLER, start, end))
        return True

    def _site_at(self, position: int) -> bool:
        part = self.subject.parts[0]
        return any(self.composer.site(part, w.text) for _, w in self.matches.get(position, ()))

    def _lead(self, start: int, end: int, word: Word) -> int | None:
        """Reads qualities that stand before their part (黄稠痰), and gives the part's end."""
        run = [(start, end, word)]
        while len(run) < _LONGEST_LEAD and (following := self._next_in_lead(run[-1][1])):
            if following[2].text in self.composer.part_words:
                return self._described(run, following)
            run.append(following)
        return None

    def _next_in_lead(self, position: int) -> tuple[int, int, Word] | None:
        position += self.text[position : position + 1] == " "
        for end, word in self.matches.get(position, ()):
            if word.text in self.composer.part_words or word.text in self.composer.leading:
                return position, end, word
            if word.role in _TRANSPARENT:
                return position, end, word
            if word.role is Role.SIGN and word.stem:
                break
        return None

    def _described(
        self, run: list[tuple[int, int, Word]], head: tuple[int, int, Word]
    ) -> int | None:
        start, (_, end, word) = run[0][0], head
        parts = self.composer.part_words[word.text]
        part = self.composer.parts[parts[0]]
        if not part.follows or not self.composer.own(part.name, run[0][2].text):
            return None
        if self.subject.parts and self._compose(run[0][2].text):
            # 滑 is the coating's in 苔滑脉弦, where the pulse has a quality of its own.
            if not word.text.isascii() and self.text[end : end + 1].isalpha():
                return None
        self._take_up(parts, start)
        terms = tuple(t for _, _, w in run for t in self.composer.compose(part.name, w.text))
        self._emit(start, end, (*terms, *word.terms), (start, end), part.closed)
        return end
