"""The subject-term match: a stored question is found by the name that it asks about.

The name is looked for as plain text, since an imported one may hold any word: 小儿止咳糖浆.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate

from knowledge.library.question import MAX_QUESTION_CHARACTERS, Question, Token
from knowledge.library.reading import QuestionReader
from knowledge.library.shelf.gist import GistReader
from knowledge.library.shelf.ranking import best_first
from knowledge.library.shelf.records import Stored
from knowledge.library.shelf.store import Shelf
from knowledge.library.tables import questions
from knowledge.library.text import key, plain
from knowledge.loader import Pack

#: In characters.
_SHORTEST, _LONGEST = 2, 24
_SAME_SUBJECT = 60
#: 甲合剂（甲口服液） has two names, but 甲丸（浓缩丸） has one.
_OTHER_NAME = re.compile(r"\(([^()]{4,})\)")
_HEADING = re.compile(r"([^\W\d]{2,})\s*[:：]")


@dataclass(frozen=True)
class _Asked:
    """A question with its subject taken out."""

    #: The subject as it is indexed, and as it was typed.
    subject: str
    typed: str
    aspects: frozenset[str]
    #: The other words that name something, or are not known.
    others: tuple[str, ...]


class SubjectReader:
    def __init__(self, pack: Pack, reader: QuestionReader) -> None:
        self._reader = reader
        self._gists = GistReader(pack)
        wording = questions(pack)
        words = {word for word in wording.fillers if len(word) > 1 and not word.isascii()}
        leading = sorted(words.difference(wording.name_starts), key=len, reverse=True)
        self._lead_in = re.compile(f"^(?:{'|'.join(leading)})")

    def subjects(self, text: str) -> list[str]:
        """What a stored question is indexed under."""
        # 列出血栓片 would be read as 列, 出血 and the rest.
        clauses = self._reader.clauses(self._lead_in.sub("", plain(text)))
        tokens = next(filter(None, map(self._name, clauses)), ())
        whole = "".join(token.text for token in tokens)
        found = [whole, "".join(token.standard for token in tokens)]
        other = _OTHER_NAME.search(plain(text))
        if other and whole.endswith(second := key(other[1])):
            found += (whole.removesuffix(second), second)
        return [name for name in dict.fromkeys(found) if _SHORTEST <= len(name) <= _LONGEST]

    def _name(self, clause: Sequence[Token]) -> Sequence[Token]:
        content = [at for at, token in enumerate(clause) if not token.is_cue]
        if not content:
            return ()
        start, end = content[0], content[-1] + 1
        is_known = end - start == 1 and clause[start].subjects
        while start and not is_known and self._gists.may_start_a_name(clause[start - 1]):
            start -= 1
        return clause[start:end]


class SubjectMatcher:
    def __init__(self, pack: Pack, shelf: Shelf, reader: QuestionReader) -> None:
        self._shelf = shelf
        self._reader = reader
        self._subjects = SubjectReader(pack, reader)
        self._gists = GistReader(pack)
        self._wording = questions(pack)
        self._stored = lru_cache(maxsize=4096)(self._read_stored)

    def best(self, question: Question) -> Stored | None:
        """The longest name first. Then an authoritative item, the closest aspect, and the score."""
        for asked in self._readings(question):
            distances = {
                stored: distance
                for stored in self._shelf.about(asked.subject, "pair", _SAME_SUBJECT)
                if (distance := self._distance(asked, stored)) is not None
            }
            if ranked := best_first(question.text, distances):
                return min(ranked, key=lambda stored: (not stored.authoritative, distances[stored]))
        return None

    def _readings(self, question: Question) -> Iterator[_Asked]:
        typed = {name: name for name in stretches(question)}
        typed |= {t.standard: t.text for t in question.named if t.standard not in typed}
        for subject in sorted(self._shelf.known(typed), key=lambda name: -len(typed[name])):
            if asked := self._without(question.text, subject, typed[subject]):
                yield asked

    def _without(self, text: str, subject: str, typed: str) -> _Asked | None:
        """None if the name is only a part of a longer one, as in 复方丹参片."""
        sides = split_at(text, typed)
        read = [self._reader.read(side) for side in sides]
        if not all(side.is_understood for side in read):
            read = [self._reader.loosely(side) for side in sides]
        before = read[0].tokens[-1:] if sides[0][-1:].isalnum() else ()
        after = read[-1].tokens[:1] if sides[-1][:1].isalnum() else ()
        if any(map(self._gists.may_start_a_name, before)) or any(map(_sticks, (*before, *after))):
            return None
        tokens = [token for side in read for token in side.tokens]
        rest = self._gists.read(Question("", tuple(t for t in tokens if not t["number"])))
        aspects = rest.aspects
        if not aspects and all(token.text in self._wording.bare for token in tokens):
            aspects = frozenset({"overview"})
        return _Asked(subject, typed, aspects, rest.runs)

    def _read_stored(self, text: str) -> tuple[frozenset[str], bool]:
        """Its aspects, and whether it asks about nothing but its subject."""
        text = text[:MAX_QUESTION_CHARACTERS]
        # An upgrade or an edit may have changed how its name is read.
        names = self._subjects.subjects(text)
        sides = split_at(plain(text), names[0]) if names else [text]
        rest = self._gists.read(self._reader.read("，".join(sides)))
        return rest.aspects or frozenset({"overview"}), not rest.runs

    def _distance(self, asked: _Asked, stored: Stored) -> int | None:
        """How far its aspects are from those asked; None if it does not answer."""
        item, qualifiers = stored.item, {*self._wording.qualifiers}
        aspects, is_plain = self._stored(item.question)
        if not is_plain or not asked.aspects or (aspects & qualifiers) - asked.aspects:
            return None
        # 能治糖尿病吗 is answered by indications that name it, and not by their silence.
        if not all(len(run) > 1 and key(run) in key(item.answer) for run in asked.others):
            return None
        wanted = asked.aspects
        if whom := (wanted & qualifiers) - aspects:
            if not whom <= {*self._reader.read(item.question + item.answer[:200]).values("aspect")}:
                return None
            wanted = wanted - whom or frozenset({"dose"})
        if self._gists.covers(aspects, wanted):
            ranks = (map(aspects.__contains__, self._gists.serving(aspect)) for aspect in wanted)
            return sum(list(rank).index(True) for rank in ranks)
        # An answer in parts, such as 组成：… 制法：…, serves each of them.
        headings = "，".join(_HEADING.findall(item.answer.replace(asked.subject, " ")))
        parts = self._gists.aspects(self._reader.read(headings[:MAX_QUESTION_CHARACTERS]).tokens)
        return len(self._wording.aspects) if self._gists.covers(parts, wanted) else None


def stretches(question: Question) -> Iterator[str]:
    """Every stretch of it that could be a name."""
    parts = [part for token in question.tokens for part in _parts(token.text)]
    for start in range(len(parts)):
        for name in accumulate(parts[start:]):
            if len(name) > _LONGEST:
                break
            if len(name) >= _SHORTEST:
                yield name


def split_at(text: str, name: str) -> list[str]:
    """Plain text on either side of a name, which may be written with spaces or brackets."""
    spots = [at for at, character in enumerate(text) if character.isalnum() or character == "."]
    bare = "".join(text[at] for at in spots)
    sides, start, found = [], 0, bare.find(name)
    while found >= 0:
        sides.append(text[start : spots[found]])
        start = spots[found + len(name) - 1] + 1
        found = bare.find(name, found + len(name))
    return [*sides, text[start:]]


def _sticks(token: Token) -> bool:
    return bool(token["prepared"]) or token["everyday"] in (("sticks",), ("noun",))


def _parts(word: str) -> Sequence[str]:
    return [word] if word.isascii() else word
