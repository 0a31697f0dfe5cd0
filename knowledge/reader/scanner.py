"""Cuts a text into tokens from left to right, joining qualities to the part in hand."""

import re
from collections.abc import Iterable, Iterator

from knowledge.normalise import Span
from knowledge.reader.subject import Site, Subject
from knowledge.reader.tokens import BREAKS, Role, Token
from knowledge.reader.vocabulary import Vocabulary, Word
from knowledge.schema.reading import Words

#: How many words of description may stand before their part.
_LONGEST_LEAD = 8
#: Across how many commas a part stays in hand while nothing is said of it.
_CLAUSES_IN_HAND = 2
_SPACE = re.compile(" ")
_ADJECTIVES = re.compile(",? ")


def scan(
    text: str, vocabulary: Vocabulary, measured: Iterable[tuple[Span, str]] = ()
) -> list[Token]:
    """Tokens in order. Each `measured` span is read as the wording beside it."""
    scanner = _Scanner(text, vocabulary)
    for (start, end), wording in measured:
        scanner.matches.setdefault(start, []).insert(0, (end, vocabulary.words[wording]))
    position = 0
    while position < len(text):
        position = scanner.word(position) or scanner.character(position)
    return scanner.tokens


class _Scanner:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text = text
        self.hinges = vocabulary.hinges
        self.lexicon = vocabulary.lexicon
        self.composer = vocabulary.composer
        self.matches = vocabulary.words.by_start(text)
        self.tokens: list[Token] = []
        self.subject = Subject()
        self.site = Site()
        #: The times and triggers of this clause, with where each begins.
        self.occasions: dict[str, int] = {}

    def word(self, start: int) -> int | None:
        """Takes the longest word that makes sense here, and gives its end."""
        for end, word in self.matches.get(start, ()):
            if word.role in BREAKS:
                self._plain(Token(word.role, start, end))
                return end
            if end - start > 1 and self._misleads(start, end, word):
                continue
            if reached := self._as_description(start, end, word) or self._as_is(start, end, word):
                return reached
        return None

    def character(self, position: int) -> int:
        """Takes a character that begins no word."""
        end = position + 1
        character, before = self.text[position], self.text[position - 1 : position]
        if character == " ":
            # After a Chinese word a space does the work of a comma.
            if before.isalpha() and not before.isascii():
                self._plain(Token(Role.COMMA, position, end))
        elif character == "." and not (before + self.text[end : end + 1]).isdigit():
            self._plain(Token(Role.STOP, position, end))
        else:
            self.subject.gap += 1
            last = self.tokens[-1] if self.tokens else None
            if last and last.role is Role.UNKNOWN and last.end == position:
                last.end = end
            else:
                self.tokens.append(Token(Role.UNKNOWN, position, end))
        return end

    def _words_at(self, position: int) -> Iterator[Word]:
        return (word for _, word in self.matches.get(position, ()))

    def _misleads(self, start: int, end: int, word: Word) -> bool:
        """Whether the text reads better if this word is passed over for a shorter one."""
        if word.role not in (Role.SIGN, Role.PART):
            return False
        if self._overreaches(start, end):
            return True
        rest = [w for reach, w in self.matches.get(start + 1, ()) if reach >= end]
        if word.text[0] in self.hinges:
            last = self.tokens[-1].role if self.tokens else Role.STOP
            return last in (Role.SIGN, Role.UNKNOWN, Role.IGNORED) and any(w.terms for w in rest)
        # 质软 is a lump's unless a part in hand, such as the stool, can take it.
        return (
            self.subject.lasting
            and not (word.parts or self.subject.gap or self._compose(word.text))
            and any(w.role is Role.FILLER and len(w.text) == 1 for w in self._words_at(start))
            and any(w.listed and not w.terms and self._compose(w.text) for w in rest)
        )

    def _overreaches(self, start: int, end: int) -> bool:
        """Whether the word takes the head of the next sign: 腹胀气 in 腹胀气短, 无尿 in 无尿频."""
        return any(
            (following := self._sign_end(split)) > end
            and following + bool(word.cue) > self._sign_end(end)
            for split, word in self.matches[start]
            if split < end and (word.terms or (word.cue and word.cue.reach != "next"))
        )

    def _sign_end(self, position: int) -> int:
        return next((end for end, word in self.matches.get(position, ()) if word.terms), position)

    def _as_description(self, start: int, end: int, word: Word) -> int | None:
        if self.occasions and word.quality and self._of_occasion(start, end, word):
            return end
        if word.occasion:
            self.occasions.setdefault(word.occasion, start)
        if word.listed and not word.general and (reached := self._lead(start, end, word)):
            return reached
        if self.subject.parts and word.quality and self._quality(start, end, word):
            return end
        return end if self._site(start, end, word) else None

    def _as_is(self, start: int, end: int, word: Word) -> int | None:
        if word.text in self.composer.openers:
            self._take_up((self.composer.openers[word.text],), start)
            return None
        if word.role is Role.SIGN:
            return self._sign(start, end, word)
        if word.role is Role.PART:
            self._part(start, end, word.parts)
        elif word.role is not Role.UNKNOWN:
            self._plain(Token(word.role, start, end, cue=word.cue, report=word.report))
        return None if word.role is Role.UNKNOWN else end

    def _plain(self, token: Token) -> None:
        self.tokens.append(token)
        subject = self.subject
        if token.role in BREAKS:
            self.occasions.clear()
            subject.commas, subject.gap, subject.start = subject.commas + 1, 0, token.end
            # In English a site follows its quality, and must not pass to the next: weak L, wiry.
            if self.site.used or not subject.parts or self.text[token.start - 1].isascii():
                self.site = Site()
        if token.role in (Role.STOP, Role.IGNORED) or subject.commas > _CLAUSES_IN_HAND:
            self.subject, self.site = Subject(), Site()

    def _take_up(self, parts: Words, start: int) -> None:
        if not self.site.fresh(start):
            self.site = Site(start=start)
        self.subject = Subject(tuple(self.composer.parts[name] for name in parts), self.site.start)

    def _part(self, start: int, end: int, parts: Words) -> None:
        part = self.composer.parts[parts[0]]
        if self.subject.shares and not part.closed:
            self.subject.parts += (part,)
        else:
            self._take_up(parts, start)
        self.tokens.append(Token(Role.PART, start, end, parts=parts))
        self.subject.waiting.append(self.tokens[-1])

    def _sign(self, start: int, end: int, word: Word) -> int:
        subject, split = self.subject, start + word.stem
        if side := next(filter(None, (w.side for w in self._words_at(start))), None):
            self.site = Site(side, start)
        if word.stem and self._reads_further(word.parts[0], split, end):
            self._part(start, split, word.parts)
            return split
        # 胸腹胀 is 胸 and then 腹胀.
        shares = word.stem and subject.shares and not self.composer.parts[word.parts[0]].closed
        shared = self._compose(word.text[word.stem :]) if shares else ()
        if shared:
            subject.described()
            subject.parts += (self.composer.parts[word.parts[0]],)
        elif word.parts:
            self._take_up(word.parts, start)
        elif not subject.lasting:
            self.subject = Subject()
        self._emit(
            start, end, (*shared, *word.terms), subject.start if shared else start, word.parts
        )
        return end

    def _reads_further(self, part: str, split: int, end: int) -> bool:
        """Whether a longer quality follows the sign's part: 腹 and 胀痛 beat 腹胀."""
        return any(
            word.listed and self.composer.compose(part, word.text)
            for reach, word in self.matches.get(split, ())
            if reach > end and self._sign_end(end) <= self._sign_end(reach)
        )

    def _compose(self, quality: str) -> Words:
        compose = self.composer.compose
        return tuple(term for part in self.subject.parts for term in compose(part.name, quality))

    def _quality(self, start: int, end: int, word: Word) -> bool:
        subject = self.subject
        terms = self._compose(word.text) if subject.reaches(word) else ()
        sure = bool(terms) and subject.adjoining
        if not (terms or word.terms) and subject.waiting and subject.adjoining:
            terms = self.composer.nearly(subject.parts[-1].name, word.text)
        if not terms or (end - start == 1 and not sure and self._runs_on(end)):
            return False
        if subject.commas and not subject.lasting and self.lexicon.normal.issuperset(terms):
            return False
        subject.described()
        self._emit(start, end, terms, min(subject.start, start), (subject.parts[0].name,))
        return True

    def _runs_on(self, position: int) -> bool:
        """Whether the character before `position` seems to be the head of some unknown word."""
        part = self.subject.parts[0].name
        return self.text[position : position + 1].isalpha() and not any(
            word.role is not Role.UNKNOWN
            or self._compose(word.text)
            or self.composer.site(part, word.text)
            for word in self._words_at(position)
        )

    def _of_occasion(self, start: int, end: int, word: Word) -> bool:
        terms = tuple(t for name in self.occasions for t in self.composer.own(name, word.text))
        if terms:
            self._emit(start, end, terms, min(self.occasions.values()), ())
            self.occasions.clear()
        return bool(terms)

    def _site(self, start: int, end: int, word: Word) -> bool:
        subject, name = self.subject, None
        if subject.closed and not subject.gap and not (subject.commas and self._runs_on(end)):
            name = self.composer.site(subject.parts[0].name, word.text)
        if not (name := name or word.side):
            return False
        if not self.site.fresh(start):
            self.site = Site(start=start)
        self.site.name += name
        self.tokens.append(Token(Role.FILLER, start, end))
        return True

    def _lead(self, start: int, end: int, word: Word) -> int | None:
        """Reads qualities that stand before their part (黄稠痰), and gives the part's end."""
        run = [word]
        # English sets commas between its adjectives: pale, swollen tongue.
        adjective = word.text.isascii() and not (word.terms or self._compose(word.text))
        gap = _ADJECTIVES if adjective else _SPACE
        while len(run) < _LONGEST_LEAD and (following := self._next_in_lead(end, gap)):
            end, head = following
            if head.text in self.composer.part_words:
                return end if self._described(start, end, run, head) else None
            run.append(head)
        return None

    def _next_in_lead(self, position: int, gap: re.Pattern[str]) -> tuple[int, Word] | None:
        if skipped := gap.match(self.text, position):
            position = skipped.end()
        for end, word in self.matches.get(position, ()):
            if word.text in self.composer.part_words or word.listed:
                return end, word
            if word.role is Role.FILLER or (word.role is Role.JOINER and word.text.isalpha()):
                return end, word
            if word.stem or word.role is Role.IGNORED:
                break
        return None

    def _described(self, start: int, end: int, run: list[Word], head: Word) -> bool:
        parts = self.composer.part_words[head.text]
        if ", " in self.text[start:end] and not self._all_describe(run, parts[0]):
            return False
        if head.text.isascii() or any(word.pointer for word in run):
            fits = self.composer.compose(parts[0], run[0].text)
        else:
            follows = self.composer.parts[parts[0]].follows
            fits = self.composer.own(parts[0], run[0].text) if follows else ()
        # 滑 is the coating's in 苔滑脉弦, where the pulse has a quality of its own.
        if not fits or (self._compose(run[0].text) and self.text[end : end + 1].isalpha()):
            return False
        self.site = Site("".join(word.side or "" for word in run), start)
        self._take_up(parts, start)
        terms = tuple(term for word in run for term in self._compose(word.text))
        self._emit(start, end, (*terms, *head.terms), start, parts)
        return True

    def _all_describe(self, run: list[Word], part: str) -> bool:
        fitting = (self.composer.compose(part, word.text) for word in run if word.listed)
        return self.composer.parts[part].follows and all(fitting)

    def _emit(self, start: int, end: int, terms: Words, begin: int, parts: Words) -> None:
        site = self.site.name if parts or self.site.fresh(start) else ""
        if site and parts:
            terms = self.composer.at_site(parts[0], site, terms)
        self.site.used = True
        closed = bool(parts) and self.composer.parts[parts[0]].closed
        firm = closed or self.lexicon.normal.issuperset(terms)
        terms = self.lexicon.narrowest(terms)
        self.tokens.append(
            Token(Role.SIGN, start, end, terms, None, (begin, end), site or None, firm)
        )
