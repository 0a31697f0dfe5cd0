"""Reviews a prescription as a pharmacist would."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from knowledge.errors import InputError
from knowledge.loader import Pack
from knowledge.reader.records import Finding, PatientFacts
from safety.prescription.lines import Line, Weigher
from safety.prescription.profile import Profiler
from safety.prescription.reading.order import Order, Part
from safety.prescription.reading.reader import PrescriptionReader
from safety.prescription.reading.rows import read_row
from safety.prescription.records import Context, Dose, Issue, Review, Verdict
from safety.prescription.rules.completeness import Completeness
from safety.prescription.rules.doses import DoseRules
from safety.prescription.rules.leftovers import Leftovers, Source
from safety.prescription.rules.pairs import PairRules
from safety.prescription.rules.patient import Given, Patient, PatientRules

LONGEST_TEXT = 50_000
_NO_FACTS = PatientFacts()


class Checker:
    def __init__(self, pack: Pack) -> None:
        self.profiler = Profiler(pack)
        self.reader = PrescriptionReader(pack, self.profiler.is_clinical)
        self.weigher = Weigher(pack)
        self.doses = DoseRules(pack)
        self._pack = pack
        # Plans and edits check the same rows again and again.
        self._row = lru_cache(maxsize=4096)(self._read_row)
        self._completeness = Completeness(pack)
        self._leftovers = Leftovers(pack)
        self._pairs = PairRules(pack)
        self._patient = PatientRules(pack, self.doses)

    def check(
        self,
        text: str,
        facts: PatientFacts = _NO_FACTS,
        findings: Sequence[Finding] = (),
        syndromes: Sequence[str] = (),
    ) -> Review:
        """What the text says of the patient is added to what is passed in."""
        order = self.read(text)
        known = Context(facts=facts, findings=tuple(findings), syndromes=tuple(syndromes))
        stated = self.profiler.stated(text, order)
        patient = self.profiler.patient(known.joined(stated.context), text)
        visits = [self.weigher.lines(parts) for parts in order.visits]
        herbs = [herb for lines in visits for line in lines for herb in line.options]
        unread = self._leftovers.check(Source(text, stated.found), order.clauses, herbs, patient)
        return self._review(order, visits, patient, unread if herbs else ())

    def check_doses(
        self,
        doses: Sequence[Dose],
        facts: PatientFacts = _NO_FACTS,
        findings: Sequence[Finding] = (),
        syndromes: Sequence[str] = (),
        packets_a_day: float = 1,
    ) -> Review:
        context = Context(facts=facts, findings=tuple(findings), syndromes=tuple(syndromes))
        rows = [self._row(dose, packets_a_day) for dose in doses]
        lines = [line for row, _ in rows for line in row]
        order = Order(
            [[Part([line.item for line in lines])]],
            unread=[note for _, unread in rows for note in unread],
        )
        return self._review(order, [lines], self.profiler.patient(context))

    def read(self, text: str) -> Order:
        if len(text) > LONGEST_TEXT:
            say = self._pack.messages("prescription")
            raise InputError("too_long", say("too_long", length=len(text), limit=LONGEST_TEXT))
        return self.reader.read(text)

    def looks_like_prescription(self, text: str) -> bool:
        """Whether it lists herbs to be given, rather than speaking of some."""
        if len(text) <= LONGEST_TEXT and not self.reader.scanner.may_name_herb(text):
            return False
        order = self.read(text)
        known = [item for item in order.items if item.name.word.herbs]
        if not known or order.is_recalled:
            return False
        weighed = sum(bool(item.amount and item.amount.is_weight) for item in order.items)
        is_mostly_herbs = 2 * sum(len(item.text) for item in known) >= sum(map(str.isalnum, text))
        if is_mostly_herbs or order.unlisted:
            return weighed >= 1 or len(known) >= 3
        return weighed >= 2 or len(known) >= 5

    def _read_row(self, dose: Dose, packets_a_day: float) -> tuple[list[Line], list[str]]:
        items, unread = read_row(dose, self.reader, self._pack.herbs)
        return self.weigher.lines([Part(items, packets_a_day=packets_a_day)]), unread

    def _review(
        self, order: Order, visits: list[list[Line]], patient: Patient, unread: Iterable[Issue] = ()
    ) -> Review:
        found = [
            *self._completeness.of_order(order),
            *(issue for lines in visits for issue in self._issues(lines, order, patient)),
            *unread,
        ]
        found.sort(key=lambda issue: issue.severity != "block")
        issues: dict[str, Issue] = {}
        for issue in found:
            issues.setdefault(issue.id, issue)
        verdict: Verdict = found[0].severity if found else "pass"
        herbs = tuple(line.record for lines in visits for line in lines)
        return Review(verdict=verdict, herbs=herbs, issues=tuple(issues.values()))

    def _issues(self, lines: list[Line], order: Order, patient: Patient) -> Iterator[Issue]:
        herbs = self._pack.herbs
        unweighed = [
            *(herb for line in lines for herb in line.contents),
            *(herbs[name] for names in order.unlisted.values() for name in names if name in herbs),
        ]
        given = [
            *(
                Given(line.label, line.options, line.daily, line.external, line.if_raw)
                for line in lines
            ),
            *(Given(herb.name, (herb,)) for herb in unweighed),
        ]
        yield from self._pairs.check(
            {one.label: one.options for one in given},
            {name: (herbs[name],) for name in order.alongside},
        )
        yield from self.doses.check(lines)
        yield from self._patient.check(given, patient)
        for line in lines:
            yield from self._completeness.of_line(line)
