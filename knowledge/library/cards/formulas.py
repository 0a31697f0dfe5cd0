"""A formula's card."""

from collections.abc import Mapping, Sequence

from knowledge.library.cards.card import LOCAL, MEMORY, Card, Cited, clauses, lines
from knowledge.library.cards.herbs import HerbCard
from knowledge.library.facets import index
from knowledge.library.tables import Subject
from knowledge.messages import Text, join
from knowledge.schema.formula import Formula, Modification


class FormulaCard(Card[Formula]):
    OVERVIEW = ("origin", "composition", "actions", "indications")
    SECTIONS = (*OVERVIEW, "modifications", "diseases", "toxicity", "pregnancy", "names")

    def features(self) -> Sequence[Text]:
        return [self.labels("herbs", name) for name in self.entry.herbs]

    def origin(self) -> Text:
        return self.say("book", title=self.entry.origin)

    def composition(self) -> Text:
        formula = self.entry
        parts = [self._weighed(formula.herbs)]
        if LOCAL not in formula.source:
            parts.append(self.say("doses_are_ours"))
        if formula.form != "decoction":
            parts.append(self.say(f"form.{formula.form}"))
        if formula.remark:
            parts.append(Text(formula.remark, formula.remark_en or formula.remark))
        return lines(parts)

    def actions(self) -> Text:
        return self.english.actions(self.entry.actions)

    def indications(self) -> Text:
        treats = self.labels.listed("syndromes", self.entry.treats)
        return clauses(part for part in (treats, self.listed(self.entry.signs)) if part.zh)

    def modifications(self) -> Text:
        return lines(map(self._modification, self.entry.modifications))

    def diseases(self) -> Cited:
        treated = self.pack.compiled(index)["disease"]["formula"].get(self.entry.name, ())
        return Cited(self.labels.listed("diseases", treated), (MEMORY,))

    def toxicity(self) -> Cited:
        return self._of_its_herbs("toxicity")

    def pregnancy(self) -> Cited:
        return self._of_its_herbs("pregnancy")

    def _of_its_herbs(self, section: str) -> Cited:
        """What its herbs' entries warn of. Their silence says nothing about the formula."""
        cards = (HerbCard(self.pack, Subject("herb", name)) for name in self.entry.herbs)
        warned = {
            self.labels("herbs", card.entry.name): written
            for card in cards
            if getattr(card.entry, section) and (written := card.section(section))
        }
        said = (self.say("its_herb", herb=herb, what=part.body) for herb, part in warned.items())
        return Cited(lines(said), tuple(key for part in warned.values() for key in part.sources))

    def _weighed(self, herbs: Mapping[str, float]) -> Text:
        parts = []
        for name, grams in herbs.items():
            note = self.entry.notes.get(name) or self.pack.herbs[name].preparation
            values = {"herb": self.labels("herbs", name), "grams": f"{grams:g}"}
            key = "weighed.noted" if note else "weighed"
            parts.append(self.say(key, **values, note=self.glossed(note or "")))
        return join(parts)

    def _modification(self, change: Modification) -> Text:
        steps = [self.say("add", herbs=self._weighed(change.add))] if change.add else []
        if change.remove:
            steps.append(self.say("remove", herbs=self.labels.listed("herbs", change.remove)))
        why = Text(change.why, change.why_en)
        return self.say("change", when=self.listed(change.when), steps=clauses(steps), why=why)
