"""Lists the pack's dangling names, unread signs and unknown sources.

Run as `python -m knowledge.lint [TABLE]`.
"""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import click

from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.reader.lexicon import lexicon
from knowledge.reader.notes import NoteReader
from knowledge.reader.vocabulary import vocabulary
from knowledge.schema.element import Element, Hints, Manifestation
from knowledge.schema.entry import Entry
from knowledge.schema.facts import FactRules, Measure
from knowledge.schema.judging import Statistics, TheoryRule
from knowledge.schema.reading import Composition, Part, Words
from knowledge.skills import read_skill, rows, skill_files

#: Joins two formulas, as in 甲汤合乙散.
_COMBINED = "\u5408"


class Fault(NamedTuple):
    table: str
    entry: str
    cause: str


class Linter:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._reader = NoteReader(pack)
        self.tables: Mapping[str, Callable[[], Iterator[tuple[str, str]]]] = {
            "findings": self._findings,
            "syndromes": self._syndromes,
            "diseases": self._diseases,
            "formulas": self._formulas,
            "herbs": lambda: self._sources(self._pack.herbs),
            "conditions": lambda: self._sources(self._pack.conditions),
            "drugs": lambda: self._sources(self._pack.drugs),
            "reading": self._reading,
            "elements": self._elements,
            "anchors": self._anchors,
            "skills": self._skills,
            "points": self._points,
        }

    def faults(self, table: str) -> list[Fault]:
        return [Fault(table, *fault) for fault in dict.fromkeys(self.tables[table]())]

    def _findings(self) -> Iterator[tuple[str, str]]:
        findings, relations = self._pack.findings, lexicon(self._pack)
        yield from self._sources(findings)
        claims = defaultdict(list)
        for name, entry in findings.items():
            yield from _dangling(name, "finding", (*entry.broader, *entry.excludes), findings)
            if any(name in relations.implied(wider) for wider in entry.broader):
                yield name, "is broader than itself"
            if self._reader.terms(name) != (name,):
                yield name, "is not read as itself"
            for wording in {fold(word) for word in (name, *entry.synonyms)}:
                claims[wording].append(name)
        for wording, names in claims.items():
            for name in names[1:]:
                yield name, f"shares {wording} with {names[0]}"

    def _reading(self) -> Iterator[tuple[str, str]]:
        pack = self._pack
        parts = {part.name: part for part in pack.rows("reading/parts", Part)}
        for name, part in parts.items():
            meant = [*" ".join(part.signs).split(), *(rule.means for rule in part.located)]
            yield from _dangling(name, "part", (*part.within, *part.both), parts)
            yield from self._unknown_findings(name, meant)
        for meant_together in pack.document("reading/phrases.yaml", dict[str, Words]):
            yield from self._unknown_findings("phrases", meant_together.split())
        for measure in pack.document("reading/measures.yaml", list[Measure]):
            wordings = filter(None, measure.means.values())
            yield from _dangling("measures", "wording", wordings, vocabulary(pack).words)
        words = vocabulary(pack)
        qualities = pack.document("reading/composition.yaml", Composition).qualities
        anywhere = (quality.anywhere for quality in qualities if quality.anywhere)
        yield from _dangling("grammar", "finding", anywhere, pack.findings)
        yield from _dangling("grammar", "finding", (*words.outward, *words.pairs), pack.findings)
        gleaned = (*words.gleaning.spreading, *words.gleaning.lone.values())
        yield from _dangling("gleaning", "finding", gleaned, pack.findings)
        facts = pack.document("reading/facts.yaml", FactRules)
        shown = (name for test in facts.laboratory for name in test.means.values() if name)
        yield from _dangling("facts", "condition", (*facts.described, *shown), pack.conditions)
        drugs = (*facts.taken.brands.values(), *facts.taken.purposes.values())
        yield from _dangling("facts", "drug", drugs, pack.drugs)

    def _unknown_findings(self, entry: str, names: Iterable[str]) -> Iterator[tuple[str, str]]:
        return ((entry, f"unknown finding {n}") for n in names if not self._pack.findings.find(n))

    def _syndromes(self) -> Iterator[tuple[str, str]]:
        yield from self._sources(self._pack.syndromes)
        for name, row in self._pack.syndromes.items():
            yield from self._unread(name, (*row.chief, *row.accompanying, *row.tongue, *row.pulse))
            yield from self._unknown_formulas(name, row.formulas)

    def _diseases(self) -> Iterator[tuple[str, str]]:
        yield from self._sources(self._pack.diseases)
        for name, disease in self._pack.diseases.items():
            complaints = (*disease.chief, *disease.in_pregnancy, *disease.when_named)
            yield from self._unread(name, (*complaints, *disease.accompanying))
            for row in disease.presentations:
                yield from self._unread(name, (*row.key, *row.signs, *row.tongue, *row.pulse))
                yield from _dangling(name, "syndrome", (row.syndrome,), self._pack.syndromes)
                yield from self._unknown_formulas(name, row.formulas)

    def _formulas(self) -> Iterator[tuple[str, str]]:
        yield from self._sources(self._pack.formulas)
        for name, formula in self._pack.formulas.items():
            yield from self._unread(name, formula.signs)
            yield from _dangling(name, "syndrome", formula.treats, self._pack.syndromes)
            yield from _dangling(name, "herb", formula.herbs, self._pack.herbs)
            for change in formula.modifications:
                yield from self._unread(name, change.when)
                yield from _dangling(name, "herb", change.add, self._pack.herbs)
                yield from _dangling(name, "herb to remove", change.remove, formula.herbs)

    def _elements(self) -> Iterator[tuple[str, str]]:
        elements = self._pack.entries("elements", Element)
        yield from self._sources(elements)
        for name, row in elements.items():
            yield from self._unread(name, row.all_signs)
            yield from _dangling(name, "element", row.any_of, elements)
        manifestations = self._pack.entries("manifestations", Manifestation)
        yield from self._sources(manifestations)
        for name, promised in manifestations.items():
            yield from _dangling(name, "finding", promised.signs, self._pack.findings)
        for mention in self._pack.document("wording/mentions.yaml", Hints).mentions:
            hinted = (*mention.usual, *mention.often)
            yield from _dangling(mention.name, "element", hinted, elements)

    def _anchors(self) -> Iterator[tuple[str, str]]:
        pack = self._pack
        elements = pack.entries("elements", Element)
        rules = pack.document("anchors/theory.yaml", tuple[TheoryRule, ...])
        yield from self._sources({rule.name: rule for rule in rules})
        for rule in rules:
            named = (*rule.cannot_exclude, *rule.cannot_establish)
            yield from self._unread(rule.name, rule.signs)
            yield from _dangling(rule.name, "element", named, elements)
        statistics = pack.document("anchors/statistics.yaml", Statistics)
        yield from _dangling("statistics", "source", statistics.source, pack.sources)
        yield from _dangling("statistics", "element", statistics.elements, elements)
        for name, counts in statistics.elements.items():
            yield from _dangling(name, "finding", counts.signs, pack.findings)

    def _points(self) -> Iterator[tuple[str, str]]:
        pack = self._pack
        yield from self._sources(pack.points)
        yield from self._sources(pack.point_prescriptions)
        for name, row in pack.point_prescriptions.items():
            yield from _dangling(name, "disease", row.diseases, pack.diseases)
            yield from self._unread(name, row.signs)
            yield from _dangling(name, "point", row.points, pack.points)
            for addition in row.additions:
                yield from self._unread(name, addition.signs)
                yield from _dangling(name, "point", addition.points, pack.points)
                yield from _dangling(name, "syndrome", addition.syndromes, pack.syndromes)

    def _skills(self) -> Iterator[tuple[str, str]]:
        pack = self._pack
        for path in skill_files(pack):
            scope, sections = read_skill(path)
            tables = {phase: list(rows(text)) for phase, text in sections.items()}
            name = scope.name
            yield from self._sources({name: scope})
            yield from _dangling(name, "disease", scope.diseases, pack.diseases)
            yield from _dangling(name, "condition", scope.conditions, pack.conditions)
            for _, signs in (*tables["COLLECT"], *tables["DIAGNOSE"]):
                yield from self._unread(name, signs)
            for syndrome, _ in (*tables["DIAGNOSE"], *tables["PLAN"]):
                if not pack.syndromes.find(syndrome):
                    yield name, f"unknown syndrome {syndrome}"
            for _, formulas in tables["PLAN"]:
                yield from self._unknown_formulas(name, formulas)
            for element, points in tables["points"]:
                yield from _dangling(name, "element", (element,), pack.entries("elements", Element))
                yield from _dangling(name, "point", points, pack.points)

    def _sources(self, entries: Mapping[str, Entry]) -> Iterator[tuple[str, str]]:
        for name, entry in entries.items():
            yield from _dangling(name, "source", entry.source, self._pack.sources)

    def _unread(self, entry: str, signs: Iterable[str]) -> Iterator[tuple[str, str]]:
        for sign in signs:
            if rest := self._reader.unread_part(sign):
                yield entry, f"unread sign {sign} ({rest})"

    def _unknown_formulas(self, entry: str, names: Iterable[str]) -> Iterator[tuple[str, str]]:
        for name in names:
            if not self._is_formula(name):
                yield entry, f"unknown formula {name}"

    def _is_formula(self, name: str) -> bool:
        # The joining character is in names too (百合固金汤), so every cut is tried.
        known = self._pack.formulas
        return name in known or any(
            name[:cut] in known and self._is_formula(name[cut + 1 :])
            for cut, character in enumerate(name)
            if character == _COMBINED
        )


def _dangling(
    entry: str, kind: str, names: Iterable[str], known: Container[str]
) -> Iterator[tuple[str, str]]:
    return ((entry, f"unknown {kind} {name}") for name in names if name not in known)


@click.command(help=__doc__)
@click.argument("table", required=False)
def main(table: str | None) -> None:
    with tempfile.TemporaryDirectory() as cache:
        linter = Linter(Pack(Path(cache)))
        if table is not None and table not in linter.tables:
            raise click.BadParameter(f"choose from {', '.join(linter.tables)}")
        tables = [table] if table else linter.tables
        faults = [fault for name in tables for fault in linter.faults(name)]
    for fault in faults:
        click.echo("\t".join(fault))
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
