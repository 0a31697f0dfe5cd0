"""Turns one message into signals."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from knowledge.loader import Pack
from knowledge.normalise import Normalised, Span, normalise
from knowledge.reader.sections import Outline, headings, outline
from knowledge.schema.reading import Scopes
from safety.emergency.marks import Marks
from safety.emergency.phrases import Match, PhraseBook
from safety.emergency.quantities import QuantityReader, Value, any_of
from safety.emergency.records import Signal
from safety.emergency.schema import (
    BEGAN,
    CHRONIC,
    LATELY,
    RECENT,
    SUDDEN,
    Quantities,
    Sign,
    Wording,
)
from safety.emergency.scope import Clauses, Cues, Placed, Scope, Standing

_LOOK_ALIKE = "!"
_PLAIN = re.compile(r"[\w '-]+")
_ASKS, _TELLS = "?asks", "?tells"


@dataclass(frozen=True)
class _Message:
    note: Normalised
    turn: int
    sections: Outline
    clauses: Clauses
    scope: Scope

    def standing(self, words: Sequence[Span]) -> Standing:
        start = words[0][0]
        standing, status = self.scope.standing(words), self.sections.at(start).status
        if status == "present" or self.scope.renewed(start):
            return standing
        # What the history denies of the past cancels nothing in the present.
        return "past" if status == "past" and standing != "denied" else "supposed"

    def signal(self, name: str, words: Span, **rest: Any) -> Signal:
        text, span = self.note.quote(*words), self.note.span(*words)
        return Signal(name=name, text=text, turn=self.turn, span=span, **rest)


class _LookAlikes:
    """Where the look-alikes of each name stand."""

    def __init__(self, matches: Iterable[Match], is_literal: Callable[[Match], bool]) -> None:
        self._is_literal = is_literal
        self._places: dict[str, dict[int, bool]] = {}
        for match in (each for each in matches if each.name.startswith(_LOOK_ALIKE)):
            places, literal = self._places.setdefault(match.name[1:], {}), is_literal(match)
            for place in (place for word in match.words for place in range(*word)):
                places[place] = literal or places.get(place, False)

    def bar(self, match: Match) -> bool:
        """One that only the plainer reading holds bars no literal match: 血怎么都压不住, 血压."""
        if (places := self._places.get(match.name)) is None:
            return False
        met = [places[place] for word in match.words for place in range(*word) if place in places]
        return any(met) or (bool(met) and not self._is_literal(match))


class Listener:
    def __init__(self, pack: Pack) -> None:
        wording = pack.document("emergency/wording.yaml", Wording)
        signs = pack.rows("emergency/signs", Sign)
        marks = pack.document("emergency/marks.yaml", list[Sign])
        hints = pack.document("emergency/hints.yaml", list[Sign])
        self.signs = {sign.name: sign for sign in signs}
        self._formal = {sign.name for sign in signs if sign.formal}
        self.marks = {mark.name for mark in marks}
        self.hints = {hint.name for hint in hints}
        every = (*signs, *marks, *hints)
        phrases = [(each.name, phrase) for each in every for phrase in each.say]
        phrases += [(each.name, word) for each in signs for word in _lexicon_words(each, pack)]
        phrases += [(_LOOK_ALIKE + each.name, but) for each in every for but in each.but]
        phrases += [(_ASKS, phrase) for phrase in wording.asks]
        phrases += [(_TELLS, phrase) for phrase in wording.tells]
        classes = pack.document("emergency/words.yaml", dict[str, str])
        self._book = PhraseBook(phrases, classes, wording)
        self._same = str.maketrans(wording.same)
        self.table = pack.document("emergency/quantities.yaml", Quantities)
        self._quantities = QuantityReader(self.table)
        self._cues = Cues(pack.document("reading/scopes.yaml", Scopes), wording)
        self._lead = re.compile(f"(?:{any_of(wording.leads)}| ){{0,8}}")
        self._headings = headings(pack)

    def signals(self, text: str, turn: int) -> tuple[Signal, ...]:
        note = normalise(text)
        text = note.text.translate(self._same)
        sections = outline(text, self._headings)
        found = self._book.find(text)
        alike = _LookAlikes(found, partial(self._book.is_literal, text))
        matches = _outermost([match for match in found if not alike.bar(match)])
        values = self._quantities.values(text)
        clauses = Clauses(sections.body)
        if not values and self._only_asks(matches, clauses):
            return ()
        timed, times = self._times(text, values)
        timed = [mark for mark in timed if not alike.bar(mark)]
        times += [Placed(m.start, m.end, "sudden") for m in matches if m.name == SUDDEN]
        signs = [m for m in matches if m.name in self.signs and not self.signs[m.name].lasting]
        scope = Scope(clauses, self._cues, (word for s in signs for word in s.words), times)
        message = _Message(note, turn, sections, clauses, scope)
        signals = [*self._signs(message, matches, timed), *_readings(message, values)]
        if not any(signal.name in self._formal for signal in signals):
            signals += self._hints(message, matches)
        return tuple(signals)

    def _hints(self, message: _Message, matches: Sequence[Match]) -> Iterable[Signal]:
        """The first of each name that is asserted."""
        found: dict[str, Signal] = {}
        for match in (each for each in matches if each.name in self.hints):
            if match.name not in found and message.standing(match.words) == "present":
                words = message.clauses.around(match)
                found[match.name] = message.signal(match.name, words, slight=True)
        return found.values()

    def _only_asks(self, matches: Sequence[Match], clauses: Clauses) -> bool:
        """Whether it tells of no patient, and every sign stands inside a question of knowledge."""
        asking = {clauses.at(match.start) for match in matches if match.name == _ASKS}
        return not any(
            match.name in (_TELLS, SUDDEN, RECENT)
            or (match.name in self.signs and clauses.at(match.start) not in asking)
            for match in matches
        )

    def _signs(
        self, message: _Message, matches: Sequence[Match], timed: Sequence[Match]
    ) -> Iterator[Signal]:
        standing_of = cache(message.standing)
        standings = {m: standing_of(m.words) for m in matches if m.name in self.signs}
        asserted = {
            match: self.signs[match.name]
            for match, standing in standings.items()
            if standing == "present" or (standing == "past" and self.signs[match.name].lasting)
        }
        said = [m for m in matches if m.name in self.marks]
        said = [mark for mark in said if message.scope.standing(mark.words) != "denied"]
        timed = [mark for mark in timed if message.sections.at(mark.start).status == "present"]
        marks = Marks(message.clauses, said, timed, asserted, self._lead)
        by_sign, given = marks.by_sign(), set()
        for match, standing in standings.items():
            if match in asserted or standing == "denied":
                sign = self.signs[match.name]
                names = by_sign.get(match, set()) - ({CHRONIC} if sign.never_chronic else set())
                words = (match.start, match.end) if sign.lasting else message.clauses.around(match)
                present, said_of = match in asserted, tuple(sorted(names))
                # Once is enough for background, for a denial, and for one clause.
                key = (match.name, present, said_of, present and not sign.lasting and words)
                if key not in given:
                    given.add(key)
                    yield message.signal(match.name, words, present=present, marks=said_of)
        for mark in marks.of_message():
            yield message.signal(mark.name, (mark.start, mark.end), slight=True)

    def _times(self, text: str, values: Sequence[Value]) -> tuple[list[Match], list[Placed]]:
        """Lengths of time as marks and as cues. An age or a week of pregnancy is neither."""
        measured = {position for value in values for position in range(value.start, value.end)}
        marks, cues = [], []
        for start, end, days, ago in self._quantities.durations(text):
            if start in measured:
                continue
            if days is None or (ago and days > self.table.recent_days):
                marks.append(Match(start, end, BEGAN, ((start, end),)))
            if days is None:
                continue
            if days < self.table.chronic_days:
                cues.append(Placed(start, end, "now"))
            elif ago:
                cues.append(Placed(start, end, "dated"))
            longer = LATELY if days < self.table.chronic_days else CHRONIC
            name = RECENT if days <= self.table.recent_days else longer
            marks.append(Match(start, end, name, ((start, end),)))
        return marks, cues


def _lexicon_words(sign: Sign, pack: Pack) -> Iterator[str]:
    for entry in filter(None, map(pack.findings.find, sign.findings)):
        words = (entry.name, *entry.synonyms, *entry.synonyms_en)
        # A single character is safe only in the reader, where the longest word wins.
        yield "|".join(word for word in words if len(word) > 1 and _PLAIN.fullmatch(word))


def _readings(message: _Message, values: Sequence[Value]) -> Iterator[Signal]:
    for start, end, name, value in values:
        # A reading is never denied: 无发热 T36.5.
        if message.standing([(start, end)]) in ("present", "denied"):
            yield message.signal(name, (start, end), value=value)


def _outermost(matches: Sequence[Match]) -> list[Match]:
    """Drops a word that lies inside another of its name."""
    kept: list[Match] = []
    reached: dict[str, int] = {}
    for match in sorted(matches, key=lambda each: (each.start, -each.end)):
        if len(match.words) == 1:
            if match.end <= reached.get(match.name, 0):
                continue
            reached[match.name] = match.end
        kept.append(match)
    return kept
