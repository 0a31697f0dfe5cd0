"""Reads who the patient is, wherever in the note it stands.

A fact that makes a prescription less safe is kept in doubt, and dropped only on plain words.
"""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from knowledge.loader import Pack
from knowledge.normalise import Span, fold
from knowledge.reader.lexicon import Lexicon, lexicon
from knowledge.reader.matching import Matcher
from knowledge.reader.medication import is_taken, named_drugs
from knowledge.reader.numbers import Numbers
from knowledge.reader.parsing import Parsed
from knowledge.reader.reactions import allergies, harms
from knowledge.reader.records import PatientFacts, Vitals
from knowledge.schema.entry import Entry, Sex
from knowledge.schema.facts import FactRules, State
from knowledge.schema.reading import Status

T = TypeVar("T")

_OLDEST = 120
_HEAVIEST = 300
_LONGEST_COURSE = 100 * 365
#: How far round a fact, in characters, the words that qualify it are looked for.
_NEARBY = 24
#: Below this age, talk of pregnancy or breastfeeding is about the mother.
_YOUNGEST_MOTHER = 10


class FactsRead(NamedTuple):
    facts: PatientFacts
    #: Where they were read.
    used: Sequence[Span]
    #: Clauses that plainly speak of a fact, and gave none.
    missed: Container[Span]


class FactReader:
    def __init__(self, pack: Pack, numbers: Numbers) -> None:
        self._rules = pack.document("reading/facts.yaml", FactRules)
        self._numbers = numbers
        self._lexicon = lexicon(pack)
        self._conditions, self._drugs = pack.compiled(_names)
        self._childrens_signs = pack.compiled(_childrens_signs)

    def read(self, parsed: Parsed) -> FactsRead:
        rules = self._rules
        search = _Search(parsed, rules, self._numbers, self._lexicon)
        age, sex = search.age(), search.sex()
        unlikely = sex == "male" or (age is not None and age < _YOUNGEST_MOTHER)
        with search.expecting(rules.unread.pregnancy):
            pregnant = search.state(rules.pregnancy, unlikely)
        with search.expecting(rules.unread.lactation):
            lactating = search.state(rules.lactation, unlikely)
        course, course_days = search.course()
        with search.expecting(rules.unread.reactions):
            allergens = list(allergies(parsed, rules.allergy))
            harmful = list(harms(parsed, rules.harm, rules.allergy))
            allergic_to, harmed_by = search.quoted(allergens), search.quoted(harmful)
        with search.expecting(rules.unread.drugs):
            drugs = search.drugs(self._drugs, allergens)
        facts = PatientFacts(
            age=age,
            child=True if age is None and search.shows_child(self._childrens_signs) else None,
            sex=sex or ("female" if pregnant or lactating else None),
            weight_kg=search.weight(),
            pregnant=False if sex == "male" and not pregnant else pregnant,
            lactating=lactating,
            course=course,
            course_days=course_days,
            vitals=search.vitals(),
            allergies=allergic_to,
            harmed_by=harmed_by,
            conditions=search.conditions(self._conditions),
            drugs=drugs,
        )
        return FactsRead(facts, search.used, search.missed)


def _names(pack: Pack) -> tuple[Matcher[str], Matcher[str]]:
    return _matcher(pack.conditions.values()), _matcher(pack.drugs.values())


def _childrens_signs(pack: Pack) -> frozenset[str]:
    return frozenset(name for name, entry in pack.findings.items() if entry.child)


def _matcher(entries: Iterable[Entry]) -> Matcher[str]:
    return Matcher({fold(w): e.name for e in entries for w in (e.en, *e.synonyms, e.name)})


class _Search:
    def __init__(
        self, parsed: Parsed, rules: FactRules, numbers: Numbers, lexicon: Lexicon
    ) -> None:
        self.lexicon = lexicon
        self.parsed = parsed
        self.text = parsed.note.text
        self.rules = rules
        self.numbers = numbers
        self.used: list[Span] = []
        self.missed: set[Span] = set()

    @contextmanager
    def expecting(self, pattern: str) -> Iterator[None]:
        """Notes each clause that matches the pattern, unless the search inside reads it."""
        first = len(self.used)
        yield
        clause, harmless = self.parsed.clause, re.compile(self.rules.unread.harmless)
        read = {clause(start) for start, _ in self.used[first:]}
        spoken = {clause(match.start()) for match in re.finditer(pattern, self.text)}
        self.missed |= {span for span in spoken - read if not harmless.search(self.text, *span)}

    def age(self) -> float | None:
        ages = self.numbers.quantities(self.text, self.rules.age)
        youngest = _YOUNGEST_MOTHER if self._is_nursing_mother() else 0
        age = self._first((span, years) for span, years in ages if youngest <= years <= _OLDEST)
        if age is None:
            return self._first(self._keyed(self.rules.named_ages))
        return round(age, 3)

    def shows_child(self, signs: frozenset[str]) -> bool:
        own = (token for token in self.parsed.tokens if token.status != "other_person")
        has_sign = any(not signs.isdisjoint(token.terms) for token in own)
        return has_sign or bool(re.search(self.rules.child, self.text))

    def _is_nursing_mother(self) -> bool:
        """Whether a child's age in the note is that of the patient's baby."""
        rules = self.rules.mother
        shown = (re.search(pattern, self.text) for pattern in rules.all_of)
        return all(shown) and not re.search(rules.unless, self.text)

    def sex(self) -> Sex | None:
        """As stated or, failing that, as the findings show."""
        if stated := self._first(self._keyed(self.rules.sex)):
            return stated
        sexes = self.lexicon.sexes
        own = (token for token in self.parsed.tokens if token.status != "other_person")
        shown = {sexes[term] for token in own for term in token.terms if term in sexes}
        return shown.pop() if len(shown) == 1 else None

    def weight(self) -> float | None:
        weights = self.numbers.quantities(self.text, self.rules.weight)
        return self._first((span, round(kg, 1)) for span, kg in weights if 0 < kg <= _HEAVIEST)

    def state(self, rules: State, unlikely: bool) -> bool | None:
        """Whether the patient is pregnant, or lactating; None if the note leaves it open."""
        if not re.search(rules.hint, self.text):
            return None
        kinds = {"no": rules.no, "sure": rules.sure, "likely": rules.likely}
        said: set[tuple[str, Status]] = set()
        for span, kind, status in self._own(self._keyed(kinds)):
            start, end = self._near(span)
            before, after = self.text[start : span[1]], self.text[span[1] : end]
            words = self.text[slice(*span)]
            over = re.search(rules.over_before, before) or re.match(rules.over_after, after)
            if kind != "no" and over:
                continue
            if kind == "likely" and (unlikely or re.search(rules.planned, before + after)):
                continue
            if (kind, status) == ("likely", "denied") and not re.search(rules.deniable, words):
                continue
            # A denial is of something else in 无腹痛孕12周.
            said.add((kind, "present" if (kind, status) == ("sure", "denied") else status))
        if ("sure", "present") in said:
            return True
        if any(status == "uncertain" for _, status in said):
            return None
        if said & {("no", "present"), ("likely", "denied")}:
            return False
        return True if ("likely", "present") in said else None

    def course(self) -> tuple[str | None, float | None]:
        """The first length of time that stands with a complaint."""
        signs = ((token.start, token.end) for token in self.parsed.tokens if token.terms)
        taken = {position for span in (*self.used, *signs) for position in range(*span)}
        for span, days in sorted(self.numbers.quantities(self.text, self.rules.course)):
            if days < _LONGEST_COURSE and span[0] not in taken and self._with_complaint(span):
                self.used.append(span)
                return self.parsed.note.quote(*span), round(days, 2)
        return None, None

    def vitals(self) -> Vitals:
        """The last reading of each, outside the past history."""
        matches = (m for pattern in self.rules.vitals for m in re.finditer(pattern, self.text))
        values: dict[str, float] = {}
        for span, match, status in self._own((match.span(), match) for match in matches):
            if status != "past" and self.parsed.outline.at(span[0]).status == "present":
                read = {name: float(value) for name, value in match.groupdict().items()}
                limits = self.rules.limits
                if all(limits[name][0] <= read[name] <= limits[name][1] for name in read):
                    values |= read
        return Vitals(**values)

    def conditions(self, names: Matcher[str]) -> tuple[str, ...]:
        held_for = self.numbers.compile(self.rules.held_for)
        named = (((start, end), name) for start, end, name in names.longest(self.text))
        told = self._own((*named, *self._keyed(self.rules.described)), True)
        measured = self._own(self.numbers.measured(self.text, self.rules.laboratory))
        held = (
            *((s, n) for s, n, st in told if st != "denied" or held_for.match(self.text, s[1])),
            *((span, name) for span, name, _ in measured),
        )
        at = self.parsed.outline.at
        return tuple(dict.fromkeys(n for span, n in held if at(span[0]).status != "other_person"))

    def drugs(self, names: Matcher[str], allergens: Sequence[Span]) -> tuple[str, ...]:
        listed = {end - 1 for _, end in allergens} | {start for start, _ in allergens}
        taken = (
            name
            for span, name, status in self._own(named_drugs(self.parsed, names, self.rules.taken))
            if listed.isdisjoint((span[0], span[1] - 1))
            and is_taken(self.text, span, status, self.rules.stopped)
        )
        return tuple(dict.fromkeys(taken))

    def quoted(self, spans: Iterable[Span]) -> tuple[str, ...]:
        own = self._own((span, self.parsed.note.quote(*span)) for span in spans)
        return tuple(dict.fromkeys(words for _, words, _ in own))

    def _with_complaint(self, span: Span) -> bool:
        heading = self.parsed.outline.at(span[0])
        if heading.section not in ("current", "course"):
            return heading.section == "chief"
        start, end = self._near(span)
        if re.fullmatch(
            self.rules.lasted, f"{self.text[start : span[0]]}#{self.text[span[1] : end]}"
        ):
            return True
        tokens = self.parsed.within((start, end))
        terms = (term for token in tokens if token.status is None for term in token.terms)
        return any(self.lexicon.kinds[term] != "history" for term in terms)

    def _near(self, span: Span) -> Span:
        start, end = self.parsed.clause(span[0])
        return max(start, span[0] - _NEARBY), min(max(end, span[1]), span[1] + _NEARBY)

    def _keyed(self, patterns: Mapping[T, str]) -> Iterator[tuple[Span, T]]:
        """Every match of the patterns, with its pattern's key."""
        for key, pattern in patterns.items():
            for match in self.numbers.compile(pattern).finditer(self.text):
                yield match.span(), key

    def _first(self, found: Iterable[tuple[Span, T]]) -> T | None:
        return next((value for _, value, _ in self._own(found)), None)

    def _own(
        self, found: Iterable[tuple[Span, T]], over_commas: bool = False
    ) -> list[tuple[Span, T, Status]]:
        """In order and with their status, less those that overlap or are about someone else."""
        apart: list[tuple[Span, T]] = []
        for span, value in sorted(found, key=lambda item: (item[0][0], -item[0][1])):
            if not apart or span[0] >= apart[-1][0][1]:
                apart.append((span, value))
        spans = [span for span, _ in apart]
        self.used += spans
        statuses = self.parsed.statuses(spans, over_commas)
        return [
            (span, value, status)
            for (span, value), status in zip(apart, statuses, strict=True)
            if status != "other_person"
        ]
