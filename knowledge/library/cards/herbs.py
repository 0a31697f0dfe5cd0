"""A herb's card. Its safety sections come from the tables that the prescription check uses."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from knowledge.library.cards.card import MEMORY, Card, Cited, clauses, lines, span
from knowledge.library.facets import index
from knowledge.messages import Text, join
from knowledge.prescribing import Caution, Family, Pair, cautions, limits, pairs
from knowledge.schema.herb import Herb


class HerbCard(Card[Herb]):
    OVERVIEW = (
        *("properties", "actions", "indications", "dose", "preparation"),
        *("toxicity", "pregnancy", "cautions", "clash"),
    )
    SECTIONS = (*OVERVIEW, "interactions", "lactation", "children", "chapter", "names", "formulas")

    @property
    def title(self) -> Text:
        herb = self.entry
        return Text(herb.name, f"{herb.pinyin} {herb.name} ({herb.en})")

    def features(self) -> Sequence[Text]:
        actions = map(self.english.actions, self.entry.actions)
        return [*actions, *self.translated(self.entry.indications)]

    def names(self) -> Text:
        return join((super().names(), self.entry.pinyin))

    def properties(self) -> Text:
        herb = self.entry
        return self.say(
            "properties",
            flavours=self.glossed(*herb.flavours),
            nature=self.glossed(herb.nature),
            channels=self.glossed(*herb.channels),
        )

    def actions(self) -> Text:
        return self.english.actions("，".join(self.entry.actions))

    def indications(self) -> Text:
        return self.listed(self.entry.indications)

    def chapter(self) -> Text | None:
        chapter = self.entry.chapter
        return self.say("chapter", chapter=self.glossed(chapter)) if chapter else None

    def dose(self) -> Text | None:
        herb = self.entry
        ranges = {"daily": herb.dose, "powder": herb.powder_dose, "intake": herb.powder_intake}
        parts = [
            self.say(f"dose.{key}", grams=span(grams)) for key, grams in ranges.items() if grams
        ]
        for purpose, grams in herb.other_doses.items():
            why = self.english.caution(purpose)
            parts.append(self.say("dose.other", purpose=why, grams=span(grams)))
        if herb.route != "decoction":
            parts.append(self.say(f"route.{herb.route}"))
        if herb.toxicity:
            parts.append(self.say(f"toxicity.{herb.toxicity}"))
        return clauses(parts)

    def preparation(self) -> Text:
        herb = self.entry
        route = self.say(f"route.{herb.route}")
        if not herb.preparation:
            return route
        footnote = self.glossed(herb.preparation)
        return footnote if herb.route == "decoction" else clauses((footnote, route))

    def toxicity(self) -> Text:
        return self.say(f"toxicity.{self.entry.toxicity or 'none'}")

    def pregnancy(self) -> Cited:
        if rules := [rule for rule in self.rules() if "pregnant" in rule.states]:
            return self.explained(rules)
        stated = self.say(f"pregnancy.{self.entry.pregnancy or 'none'}")
        stricter = limits(self.pack).banned_in_pregnancy
        if not stricter.holds(self.entry):
            return Cited(stated, self.vouched("pregnancy"))
        sources = (*self.vouched("pregnancy"), *stricter.source)
        return Cited(clauses((stated, self.say("pregnancy.policy"))), sources)

    def cautions(self) -> Cited:
        """The entry's own, and each rule that names this herb for everyone or for an illness."""
        rules = [
            rule
            for rule in self.rules()
            if self.entry.name in rule.herbs and not rule.drugs and not rule.syndrome
            if rule.kind not in ("age", "lactation", "pregnancy")
        ]
        return self.warned(self.entry.cautions, rules)

    def interactions(self) -> Cited:
        return self.explained(rule for rule in self.rules() if rule.drugs)

    def lactation(self) -> Cited:
        return self.explained(rule for rule in self.rules() if "lactating" in rule.states)

    def children(self) -> Cited:
        ruled = self.explained(
            rule for rule in self.rules() if {"child", "infant"} & {*rule.states}
        )
        table = limits(self.pack)
        shares = clauses(self._share(step.under, step.share) for step in table.child_shares)
        parts = (ruled.body, self.say("shares", shares=shares))
        return Cited(lines(part for part in parts if part.zh), (*ruled.sources, *table.source))

    def clash(self) -> Cited:
        found = list(self.clashes())
        if not found:
            return Cited(self.say("clash.none"), pair_sources(pairs(self.pack)))
        said = (
            self.say(f"clash.{pair.severity}", verse=pair.verse, herbs=self.members(other))
            for pair, other in found
        )
        return Cited(lines(said), pair_sources(pair for pair, _ in found))

    def formulas(self) -> Cited:
        held = self.pack.compiled(index)["formula"]["herb"].get(self.entry.name, ())
        return Cited(self.labels.listed("formulas", held), (MEMORY,))

    def clashes(self) -> Iterator[tuple[Pair, Family]]:
        """Each pair that holds this herb, with its other side."""
        for pair in pairs(self.pack):
            for own, other in ((pair.one, pair.other), (pair.other, pair.one)):
                if own.holds(self.entry):
                    yield pair, other

    def members(self, group: Family) -> Text:
        return self.labels.listed("herbs", (n for n in self.pack.herbs if n in group.herbs))

    def rules(self) -> list[Caution]:
        return [rule for rule in cautions(self.pack) if rule.holds(self.entry)]

    def warned(self, cautions: Iterable[str], rules: Iterable[Caution]) -> Cited:
        own, ruled = clauses(map(self.english.caution, cautions)), self.explained(rules)
        sources = (*(self.vouched("cautions") if own.zh else ()), *ruled.sources)
        return Cited(lines(part for part in (own, ruled.body) if part.zh), sources)

    def explained(self, rules: Iterable[Caution]) -> Cited:
        rules = list(rules)
        sources = tuple(key for rule in rules for key in rule.source)
        return Cited(lines(dict.fromkeys(map(self._explain, rules))), sources)

    def _share(self, years: float, share: float) -> Text:
        key, age = ("share", years) if years >= 1 else ("share.months", round(12 * years))
        return self.say(key, age=f"{age:g}", share=Fraction(share).limit_denominator(6))

    def _explain(self, rule: Caution) -> Text:
        classes = sorted((*rule.conditions, *rule.drugs))
        whom = [self.say(f"class.{name}") for name in classes] + self.translated(rule.findings)
        why = Text(rule.why.zh, rule.why.en[0].upper() + rule.why.en[1:])
        return self.say("rule", whom=join(whom), why=why) if whom else why


def pair_sources(rules: Iterable[Pair]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(key for rule in rules for key in rule.source))
