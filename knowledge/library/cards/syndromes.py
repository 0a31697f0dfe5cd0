"""The cards of a syndrome, a disease, and a syndrome as it shows in one disease."""

from collections.abc import Collection, Sequence
from itertools import chain
from typing import TypeVar

from knowledge.library.cards.card import MEMORY, Card, Cited, clauses, lines
from knowledge.library.cards.points import TherapyCard
from knowledge.library.facets import index
from knowledge.library.tables import Subject
from knowledge.messages import Text, join
from knowledge.schema.syndrome import Disease, Presentation, Syndrome

E = TypeVar("E", Syndrome, Disease)


class _Pattern(Card[E]):
    """What a syndrome and a presentation both have."""

    OVERVIEW = ("signs", "tongue", "pulse", "principle", "formulas")

    @property
    def pattern(self) -> Syndrome | Presentation:
        raise NotImplementedError

    @property
    def graded_signs(self) -> tuple[Sequence[str], Sequence[str]]:
        pattern = self.pattern
        if isinstance(pattern, Syndrome):
            return pattern.chief, pattern.accompanying
        return pattern.key, pattern.signs

    def features(self) -> Sequence[Text]:
        return self.translated(chain(*self.graded_signs, self.pattern.tongue, self.pattern.pulse))

    def signs(self) -> Text:
        return graded(self, *self.graded_signs)

    def tongue(self) -> Text:
        return self.listed(self.pattern.tongue)

    def pulse(self) -> Text:
        return self.listed(self.pattern.pulse)

    def principle(self) -> Text:
        return Text(self.pattern.principle, self.pattern.principle_en)

    def formulas(self) -> Text:
        return self.labels.listed("formulas", self.pattern.formulas)


class SyndromeCard(_Pattern[Syndrome]):
    SECTIONS = (*_Pattern.OVERVIEW, "diseases", "code", "names")

    @property
    def pattern(self) -> Syndrome:
        return self.entry

    def diseases(self) -> Cited:
        found = self.pack.compiled(index)["disease"]["syndrome"].get(self.entry.name, ())
        return Cited(self.labels.listed("diseases", found), (MEMORY,))

    def code(self) -> Text | None:
        return self.say("clause", clause=self.entry.clause) if self.entry.clause else None


class PresentationCard(_Pattern[Disease]):
    SECTIONS = (*_Pattern.OVERVIEW, "points")

    @property
    def pattern(self) -> Presentation:
        return self.entry.presentations[int(self.subject.name.partition("/")[2])]

    @property
    def label(self) -> Text:
        syndrome = self.labels("syndromes", self.pattern.syndrome)
        if self.pattern.label:
            return self.say("labelled", label=self.pattern.label, syndrome=syndrome)
        return syndrome

    @property
    def title(self) -> Text:
        return join((super().title, self.label), " · ", " · ")

    def points(self) -> Cited:
        return therapies(self, [self.pattern.syndrome])


class DiseaseCard(Card[Disease]):
    OVERVIEW = ("signs", "western", "treatment")
    SECTIONS = ("signs", "western", "patterns", "treatment", "points", "code", "names")

    def features(self) -> Sequence[Text]:
        return self.translated((*self.entry.chief, *self.entry.accompanying))

    def signs(self) -> Text:
        return graded(self, self.entry.chief, self.entry.accompanying)

    def western(self) -> Text:
        return self.labels.listed("conditions", self.entry.western)

    def patterns(self) -> Text:
        return lines(
            self.say(
                "pair",
                name=card.label,
                value=self.listed((*card.pattern.key, *card.pattern.tongue, *card.pattern.pulse)),
            )
            for card in self._presentations()
        )

    def treatment(self) -> Text:
        return lines(
            self.say("pair", name=card.label, value=clauses((card.principle(), card.formulas())))
            for card in self._presentations()
        )

    def points(self) -> Cited:
        return therapies(self)

    def code(self) -> Text | None:
        return self.say("disease_code", code=self.entry.code) if self.entry.code else None

    def _presentations(self) -> list[PresentationCard]:
        names = (f"{self.entry.name}/{at}" for at in range(len(self.entry.presentations)))
        return [PresentationCard(self.pack, Subject("presentation", name)) for name in names]


def graded(card: Card[E], chief: Sequence[str], others: Sequence[str]) -> Text:
    parts = {"chief": chief, "accompanying": others}
    return clauses(card.say(key, signs=card.listed(signs)) for key, signs in parts.items() if signs)


def therapies(card: Card[Disease], syndromes: Collection[str] = ()) -> Cited:
    """The point prescriptions for a disease."""
    suited = [
        TherapyCard(card.pack, Subject("therapy", therapy.name))
        for therapy in card.pack.point_prescriptions.values()
        if card.entry.name in therapy.diseases
    ]
    sources = tuple(key for therapy in suited for key in therapy.vouched("points"))
    return Cited(lines(therapy.points(syndromes) for therapy in suited), sources)
