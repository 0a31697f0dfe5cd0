"""Distils a clinic's own data anchor from its imported cases."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from agent.curation.cases import Casebook
from agent.differentiation import statistics
from agent.differentiation.phrases import build_phrase_reader
from knowledge.cache import write_atomically
from knowledge.errors import InputError
from knowledge.library.shelf.records import Item
from knowledge.library.shelf.store import Shelf
from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.reader.matching import Matcher
from knowledge.revision.overlay import LOCAL
from knowledge.schema.anchor import Anchor, Counts
from knowledge.schema.element import Element
from knowledge.schema.entry import Entry
from knowledge.schema.judging import Statistics

FILE = "anchor.json"
FEWEST_CASES, MOST_CASES = 10, 20_000

_FEWEST_TOGETHER = 3
_OUTCOMES_KEPT, _HERBS_KEPT = 4, 20
_BETWEEN_NAMES = re.compile(r"[|、,;/+\n]+")


@dataclass(frozen=True)
class _Case:
    signs: Sequence[str]
    syndromes: Sequence[str]
    formulas: Sequence[str]
    herbs: Sequence[str]


def load_anchor(home: Path) -> Anchor | None:
    """A damaged file counts as none, since distilling makes it again."""
    try:
        return Anchor.model_validate_json((home / FILE).read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


class Distiller:
    def __init__(self, pack: Pack, casebook: Casebook) -> None:
        self._pack = pack
        self._casebook = casebook
        self._phrases = pack.compiled(build_phrase_reader)
        tables: dict[str, Mapping[str, Entry]] = {"herb": pack.herbs, "formula": pack.formulas}
        self._names = Matcher(
            {
                fold(word): (kind, entry.name)
                for kind, table in tables.items()
                for entry in table.values()
                for word in (*entry.synonyms, entry.name)
                if len(word) > 1
            }
        )

    def distil(self, shelf: Shelf, home: Path, progress: Callable[[float, int], None]) -> Anchor:
        total = min(MOST_CASES, sum(source.cases + source.pairs for source in shelf.sources()))
        cases = []
        for count, stored in enumerate(shelf.differentiated(MOST_CASES), 1):
            if (case := self._case(stored.item)).signs and case.syndromes:
                cases.append(case)
            if count % 50 == 0:
                progress(count / total, count)
        if len(cases) < FEWEST_CASES:
            say = self._pack.messages("revision")
            raise InputError(
                "too_few_cases", say("too_few_cases", count=len(cases), least=FEWEST_CASES)
            )
        anchor = Anchor(
            **dict(self._statistics(cases)),
            distilled_at=datetime.now(UTC),
            sign_to_syndrome=_counted((case.signs, case.syndromes) for case in cases),
            sign_to_formula=_counted((case.signs, case.formulas) for case in cases),
            syndrome_to_formula=_counted((case.syndromes, case.formulas) for case in cases),
            syndrome_to_herbs=_counted(((c.syndromes, c.herbs) for c in cases), _HERBS_KEPT),
        )
        write_atomically(home / FILE, anchor.model_dump_json().encode())
        return anchor

    def _case(self, item: Item) -> _Case:
        wordings = filter(None, map(str.strip, _BETWEEN_NAMES.split(fold(item.syndrome))))
        bare = map(self._phrases.bare, wordings)
        syndromes = [known.name if (known := self._pack.syndromes.find(w)) else w for w in bare]
        formulas = self._named("formula", f"{item.formula} {item.prescription}")
        return _Case(
            signs=self._casebook.signs_in(item.question),
            syndromes=syndromes,
            formulas=formulas or [item.formula] * bool(item.formula),
            herbs=self._named("herb", item.prescription),
        )

    def _named(self, kind: str, text: str) -> list[str]:
        return [name for *_, (own, name) in self._names.longest(fold(text)) if own == kind]

    def _statistics(self, cases: Sequence[_Case]) -> Statistics:
        elements = self._pack.entries("elements", Element)
        particular = {name for name, element in elements.items() if not element.any_of}
        samples = [
            (
                case.signs,
                {e for name in case.syndromes for e in self._phrases.elements(name)} & particular,
            )
            for case in cases
        ]
        commonest, count = Counter(n for case in cases for n in {*case.syndromes}).most_common(1)[0]
        say = self._pack.messages("revision")
        bias = say("bias", size=len(cases), commonest=commonest, share=count / len(cases))
        return statistics.count(samples, LOCAL, bias)


def _counted(
    cases: Iterable[tuple[Collection[str], Collection[str]]], kept: int = _OUTCOMES_KEPT
) -> dict[str, Counts]:
    """The commonest first. Only the cases that record an outcome of this sort are counted."""
    totals, together = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for names, outcomes in cases:
        for name in dict.fromkeys(names) if outcomes else ():
            totals[name] += 1
            together[name].update(list(dict.fromkeys(outcomes)))
    found = {}
    for name, total in totals.most_common():
        commonest = together[name].most_common(kept)
        if usual := {outcome: n for outcome, n in commonest if n >= _FEWEST_TOGETHER}:
            found[name] = Counts(cases=total, outcomes=usual)
    return found
