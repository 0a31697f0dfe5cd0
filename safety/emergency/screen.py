"""Screens a visit for emergencies."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.reader.records import PatientFacts
from safety.emergency.listener import Listener
from safety.emergency.records import Alarm, Screening, Signal
from safety.emergency.rules import Ground, Heard, Line, Rulebook, Score, Term, parse
from safety.emergency.schema import (
    FRESH,
    LATELY,
    NEW,
    SEVERE,
    WORSE,
    Circumstances,
    Rule,
    ScoredRule,
)

#: How many quotations an alarm shows.
_MOST_QUOTED = 8
#: The turn of a signal that comes from the patient's facts.
_NO_TURN = -1


@dataclass(frozen=True)
class _Knowledge:
    listener: Listener
    circumstances: Circumstances
    urgent: Rulebook
    score: Score
    cautions: Rulebook


class EmergencyScreen:
    def __init__(self, pack: Pack) -> None:
        self._known = pack.compiled(_knowledge)
        self._listener = self._known.listener
        self._measures = {measure.name: measure for measure in self._listener.table.measures}

    def signals(self, text: str, turn: int = 1) -> tuple[Signal, ...]:
        """What one message says that matters to some rule."""
        return self._listener.signals(text, turn)

    def assess(self, signals: Sequence[Signal], facts: PatientFacts) -> Screening:
        """The alarms that the signals of all turns so far, in order, raise for this patient."""
        heard = _standing(signals)
        for name, measure in self._measures.items():
            if name in heard and measure.measures not in heard:
                turn = heard[name][-1].turn
                if any(s.name == measure.measures and s.turn > turn for s in signals):
                    del heard[name]
        for signal in self._from_facts(facts):
            heard.setdefault(signal.name, [signal])
        urgent = self._known.urgent.met(heard) or self._known.score.met(self._latest(heard))
        return Screening(
            urgent=tuple(self._alarm(*each, heard) for each in urgent),
            cautions=tuple(self._alarm(*each, heard) for each in self._known.cautions.met(heard)),
        )

    def _latest(self, heard: Heard) -> Heard:
        """The last message and the background, since a long visit would add up to any score."""
        last = max((held[-1].turn for held in heard.values()), default=0)
        return {
            name: kept
            for name, held in heard.items()
            if (
                kept := [s for s in held if s.turn in (last, _NO_TURN) or self._is_background(name)]
            )
        }

    def _from_facts(self, facts: PatientFacts) -> Iterator[Signal]:
        known = dict(facts) | dict(facts.vitals)
        for name, measure in self._measures.items():
            if measure.fact and (value := known[measure.fact]) is not None:
                text = f"{name} {value:g}" if measure.step else ""
                yield Signal(name=name, text=text, turn=_NO_TURN, span=(0, 0), value=value)
        names = self._known.circumstances
        for name, holds in ((names.pregnant, facts.pregnant), (names.male, facts.sex == "male")):
            if holds:
                yield Signal(name=name, text="", turn=_NO_TURN, span=(0, 0))

    def _alarm(self, rule: Rule, grounds: list[Ground], heard: Heard) -> Alarm:
        since = max(0, min(signal.turn for _, signal in grounds))
        worsening = heard.get(self._known.circumstances.worsening, ())
        grounds = [*grounds, *((Term(s.name), s) for s in worsening if s.turn > since)]
        return Alarm(
            rule=rule.name,
            title=rule.title,
            title_en=rule.en,
            text=_quoted([signal for _, signal in grounds]),
            action=rule.action,
            action_en=rule.action_en,
            evidence=tuple(sorted({item for g in grounds for item in self._evidence(g)})),
        )

    def _evidence(self, ground: Ground) -> Iterator[str]:
        term, signal = ground
        if self._is_background(term.name):
            return
        if signal.value is not None and (step := self._measures[term.name].step):
            # Every step that the reading has passed, so that a better one adds nothing.
            towards = step if term.sign.startswith(">") else -step
            for passed in range(int(abs(signal.value - term.limit) / step + 1e-9) + 1):
                yield f"{term.name}{term.sign}{term.limit + passed * towards:g}"
            return
        yield term.name
        if SEVERE in signal.marks:
            yield f"{term.name}.{SEVERE}"
        if WORSE in signal.marks or term.name == self._known.circumstances.worsening:
            yield f"{term.name}.{WORSE}@{signal.turn}"

    def _is_background(self, name: str) -> bool:
        if name in self._measures:
            return self._measures[name].step is None
        return name in self._listener.signs and self._listener.signs[name].lasting


def _standing(signals: Sequence[Signal]) -> dict[str, list[Signal]]:
    """By name. A denial cancels, and a reading replaces, what earlier turns said."""
    heard: dict[str, list[Signal]] = defaultdict(list)
    for signal in signals:
        held = heard[signal.name]
        if held and held[0].turn < signal.turn and (not signal.present or signal.value is not None):
            held[:] = [each for each in held if each.turn == signal.turn]
        if signal.present:
            held.append(signal)
    return {name: held for name, held in heard.items() if held}


def _quoted(signals: Sequence[Signal]) -> str:
    """The words that fired, the latest message first, less those inside other words."""
    kept: list[Signal] = []
    for signal in sorted(signals, key=lambda s: (-s.turn, s.span[0], -s.span[1])):
        if signal.text and not any(signal.text in each.text for each in kept):
            kept.append(signal)
        if len(kept) == _MOST_QUOTED:
            break
    texts = [signal.text for signal in kept]
    return ("; " if all(map(str.isascii, texts)) else "；").join(texts)


def _knowledge(pack: Pack) -> _Knowledge:
    listener = Listener(pack)
    circumstances = pack.document("emergency/circumstances.yaml", Circumstances)
    marks = {*listener.marks, FRESH, LATELY, NEW}
    names = {
        *listener.signs,
        *listener.hints,
        *marks,
        *(measure.name for measure in listener.table.measures),
    }

    def checked(text: str, urgent: bool) -> Line:
        line = parse(text, circumstances.groups, urgent)
        for term in (term for condition in line.conditions for term in condition.terms):
            if term.name not in names or not term.marks <= marks:
                raise PackError("emergency", f"{term.name} or its mark is not defined: {text}")
        return line

    def book(rules: Sequence[Rule], urgent: bool) -> Rulebook:
        return Rulebook((rule, checked(line, urgent)) for rule in rules for line in rule.when)

    scored = pack.document("emergency/score.yaml", ScoredRule)
    points = tuple((checked(line, True), worth) for line, worth in scored.points.items())
    return _Knowledge(
        listener,
        circumstances,
        urgent=book(pack.rows("emergency/urgent", Rule), urgent=True),
        score=Score(scored, book([scored], urgent=True), points),
        cautions=book(pack.rows("emergency/cautions", Rule), urgent=False),
    )
