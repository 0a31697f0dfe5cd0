"""Turns one message into signals."""

import re
from collections.abc import Iterator, Sequence

from knowledge.loader import Pack
from knowledge.normalise import Normalised, normalise
from knowledge.reader.sections import Outline, headings, outline
from knowledge.schema.reading import Scopes
from safety.emergency.marks import Marks
from safety.emergency.phrases import Match, PhraseBook
from safety.emergency.quantities import QuantityReader, Value, any_of
from safety.emergency.records import Signal
from safety.emergency.schema import CHRONIC, RECENT, SUDDEN, Quantities, Sign, Wording
from safety.emergency.scope import Clauses, Cues, Placed, Scope, Standing

_LOOK_ALIKE = "!"
_ASKS, _TELLS = "?asks", "?tells"


class Listener:
    def __init__(self, pack: Pack) -> None:
        wording = pack.document("emergency/wording.yaml", Wording)
        signs = pack.rows("emergency/signs", Sign)
        marks = pack.document("emergency/marks.yaml", list[Sign])
        self.signs = {sign.name: sign for sign in signs}
        self.marks = {mark.name for mark in marks}
        phrases = [(each.name, phrase) for each in (*signs, *marks) for phrase in each.say]
        phrases += [(_LOOK_ALIKE + each.name, but) for each in (*signs, *marks) for but in each.but]
        phrases += [(_ASKS, phrase) for phrase in wording.asks]
        phrases += [(_TELLS, phrase) for phrase in wording.tells]
        classes = pack.document("emergency/words.yaml", dict[str, str])
        self._book = PhraseBook(phrases, classes, wording.parts)
        self.table = pack.document("emergency/quantities.yaml", Quantities)
        self._quantities = QuantityReader(self.table)
        self._cues = Cues(pack.document("reading/scopes.yaml", Scopes), wording)
        self._lead = re.compile(f"(?:{any_of(wording.leads)}| ){{0,8}}")
        self._headings = headings(pack)

    def signals(self, text: str, turn: int) -> tuple[Signal, ...]:
        note = normalise(text)
        matches = _without_look_alikes(self._book.find(note.text))
        values = self._quantities.values(note.text)
        clauses = Clauses(note.text)
        if not values and self._only_asks(matches, clauses):
            return ()
        return tuple(self._read(note, clauses, matches, values, turn))

    def _only_asks(self, matches: Sequence[Match], clauses: Clauses) -> bool:
        """Whether it tells of no patient, and every sign stands inside a question of knowledge."""
        asking = {clauses.at(match.start) for match in matches if match.name == _ASKS}
        return not any(
            match.name in (_TELLS, SUDDEN, RECENT)
            or (match.name in self.signs and clauses.at(match.start) not in asking)
            for match in matches
        )

    def _read(
        self, note: Normalised, clauses: Clauses, matches: Sequence[Match], values: Sequence[Value], turn: int
    ) -> Iterator[Signal]:
        sections = outline(note.text, self._headings)
        signs = [match for match in matches if match.name in self.signs]
        timed, times = self._times(note.text, values)
        scope = Scope(clauses, self._cues, (word for s in signs for word in s.words), times)
        said = [m for m in matches if m.name in self.marks and scope.standing(m.words) != "denied"]
        standings = {sign: _standing(sign, scope, sections) for sign in signs}
        background = [sign for sign in signs if self.signs[sign.name].lasting]
        present = [s for s in signs if standings[s] == "present" and not self.signs[s.name].lasting]
        timed = [mark for mark in timed if sections.at(mark.start).status == "present"]
        marks = Marks(clauses, said, timed, present, background, self._lead).by_sign()
        for match, standing in standings.items():
            sign = self.signs[match.name]
            if standing in ("present", "denied") or (sign.lasting and standing == "past"):
                names = marks.get(match, set()) - ({CHRONIC} if sign.never_chronic else set())
                words = (match.start, match.end) if sign.lasting else clauses.around(match)
                yield Signal(
                    name=match.name,
                    text=note.quote(*words),
                    turn=turn,
                    span=note.span(*words),
                    present=standing != "denied",
                    marks=tuple(sorted(names)),
                )
        for start, end, name, value in values:
            # A reading is never denied: 无发热 T36.5.
            reading = Match(start, end, name, ((start, end),))
            if _standing(reading, scope, sections) in ("present", "denied"):
                text, span = note.quote(start, end), note.span(start, end)
                yield Signal(name=name, text=text, turn=turn, span=span, value=value)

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
            if not self.table.recent_days < days < self.table.chronic_days:
                name = RECENT if days <= self.table.recent_days else CHRONIC
                marks.append(Match(start, end, name, ((start, end),)))
        return marks, cues


def _standing(match: Match, scope: Scope, sections: Outline) -> Standing:
    standing, status = scope.standing(match.words), sections.at(match.start).status
    if status == "present" or scope.renewed(match.start):
        return standing
    # What the history denies of the past cancels nothing in the present.
    return "past" if status == "past" and standing != "denied" else "supposed"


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
