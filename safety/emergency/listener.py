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
        names = {match.name for match in matches}
        if _ASKS in names and not (values or names & {_TELLS, SUDDEN, RECENT}):
            return ()
        return tuple(self._read(note, matches, values, turn))

    def _read(
        self, note: Normalised, matches: Sequence[Match], values: Sequence[Value], turn: int
    ) -> Iterator[Signal]:
        sections, clauses = outline(note.text, self._headings), Clauses(note.text)
        signs = [match for match in matches if match.name in self.signs]
        timed, times = self._times(note.text, values)
        scope = Scope(clauses, self._cues, (word for s in signs for word in s.words), times)
        said = [m for m in matches if m.name in self.marks and scope.standing(m.words) != "denied"]
        marks = Marks(clauses, [*said, *timed], signs, self._lead)
        readings = [(Match(v.start, v.end, v.name, ((v.start, v.end),)), v.value) for v in values]
        for match, value in [*((sign, None) for sign in signs), *readings]:
            standing = _standing(match, scope, sections)
            lasting = value is None and self.signs[match.name].lasting
            if value is not None and standing == "denied":
                standing = "present"
            if standing in ("present", "denied") or (lasting and standing == "past"):
                yield Signal(
                    name=match.name,
                    text=note.quote(match.start, match.end),
                    turn=turn,
                    span=note.span(match.start, match.end),
                    present=standing != "denied",
                    marks=marks.of(match) if value is None else (),
                    value=value,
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
