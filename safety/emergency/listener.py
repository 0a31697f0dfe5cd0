"""Turns one message into signals."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from knowledge.loader import Pack
from knowledge.normalise import Normalised, Span, normalise
from knowledge.reader.sections import Outline, headings, outline
from knowledge.schema.reading import Scopes
from safety.emergency.marks import Marks
from safety.emergency.phrases import Match, PhraseBook
from safety.emergency.quantities import QuantityReader, Value, any_of
from safety.emergency.records import Signal
from safety.emergency.schema import CHRONIC, LATELY, RECENT, SUDDEN, Quantities, Sign, Wording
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


class Listener:
    def __init__(self, pack: Pack) -> None:
        wording = pack.document("emergency/wording.yaml", Wording)
        signs = pack.rows("emergency/signs", Sign)
        marks = pack.document("emergency/marks.yaml", list[Sign])
        self.signs = {sign.name: sign for sign in signs}
        self.marks = {mark.name for mark in marks}
        phrases = [(each.name, phrase) for each in (*signs, *marks) for phrase in each.say]
        phrases += [(each.name, word) for each in signs for word in _lexicon_words(each, pack)]
        phrases += [(_LOOK_ALIKE + each.name, but) for each in (*signs, *marks) for but in each.but]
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
        matches = _without_look_alikes(self._book.find(text))
        values = self._quantities.values(text)
        clauses = Clauses(sections.body)
        if not values and self._only_asks(matches, clauses):
            return ()
        timed, times = self._times(text, values)
        times += [Placed(m.start, m.end, "sudden") for m in matches if m.name == SUDDEN]
        signs = [m for m in matches if m.name in self.signs and not self.signs[m.name].lasting]
        scope = Scope(clauses, self._cues, (word for s in signs for word in s.words), times)
        message = _Message(note, turn, sections, clauses, scope)
        return (*self._signs(message, matches, timed), *_readings(message, values))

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
        standings = {m: message.standing(m.words) for m in matches if m.name in self.signs}
        asserted = {
            match: self.signs[match.name]
            for match, standing in standings.items()
            if standing == "present" or (standing == "past" and self.signs[match.name].lasting)
        }
        said = [m for m in matches if m.name in self.marks]
        said = [mark for mark in said if message.scope.standing(mark.words) != "denied"]
        timed = [mark for mark in timed if message.sections.at(mark.start).status == "present"]
        marks = Marks(message.clauses, said, timed, asserted, self._lead).by_sign()
        for match, standing in standings.items():
            if match in asserted or standing == "denied":
                sign = self.signs[match.name]
                names = marks.get(match, set()) - ({CHRONIC} if sign.never_chronic else set())
                words = (match.start, match.end) if sign.lasting else message.clauses.around(match)
                yield message.signal(
                    match.name, words, present=match in asserted, marks=tuple(sorted(names))
                )

    def _times(self, text: str, values: Sequence[Value]) -> tuple[list[Match], list[Placed]]:
        """Lengths of time as marks and as cues. An age or a week of pregnancy is neither."""
        measured = {position for value in values for position in range(value.start, value.end)}
        marks, cues = [], []
        for start, end, days, ago in self._quantities.durations(text):
            if start in measured:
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


def _without_look_alikes(matches: Sequence[Match]) -> list[Match]:
    """Drops what a look-alike overlaps, and a match that lies inside another of its name."""
    barred = {
        (match.name[1:], position)
        for match in matches
        if match.name.startswith(_LOOK_ALIKE)
        for word in match.words
        for position in range(*word)
    }
    kept: list[Match] = []
    reached: dict[str, int] = {}
    for match in sorted(matches, key=lambda each: (each.start, -each.end)):
        if any((match.name, place) in barred for word in match.words for place in range(*word)):
            continue
        if len(match.words) == 1 and match.end <= reached.get(match.name, 0):
            continue
        if len(match.words) == 1:
            reached[match.name] = match.end
        kept.append(match)
    return kept
