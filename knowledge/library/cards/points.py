"""The cards of a point and of a point prescription."""

from collections.abc import Collection, Sequence

from knowledge.library.cards.card import Card, clauses, lines, span
from knowledge.messages import Text, join
from knowledge.schema.point import Point, PointPrescription


class PointCard(Card[Point]):
    OVERVIEW = ("channel", "location", "indications", "needling", "dangers", "pregnancy")
    SECTIONS = (*OVERVIEW, "names")

    def features(self) -> Sequence[Text]:
        return self.translated(self.entry.indications)

    def channel(self) -> Text:
        point = self.entry
        classes = join(map(self.english.point_class, point.classes)) if point.classes else None
        parts = (self.glossed(point.channel), point.code, classes)
        return clauses(filter(None, parts))

    def location(self) -> Text:
        return self.english.location(self.entry.location)

    def indications(self) -> Text:
        return self.listed(self.entry.indications)

    def needling(self) -> Text:
        point = self.entry
        if not point.methods:
            return self.say("landmark")
        depth = [self.say("depth", depth=span(point.depth))] if point.depth else []
        return clauses((self.glossed(*point.methods), *depth))

    def dangers(self) -> Text:
        return clauses(map(self.pack.messages("points"), self.entry.dangers))

    def pregnancy(self) -> Text:
        rule = self.entry.pregnancy
        return self.pack.messages("points")(rule) if rule else self.say("pregnancy.none")


class TherapyCard(Card[PointPrescription]):
    OVERVIEW = SECTIONS = ("points",)

    def points(self, syndromes: Collection[str] = ()) -> Text:
        """With `syndromes`, only the additions that are for one of them."""
        therapy = self.entry
        parts = [self.say("main_points", points=self.labels.listed("points", therapy.points))]
        for addition in therapy.additions:
            if not syndromes or {*syndromes} & {*addition.syndromes}:
                named = [self.labels("syndromes", name) for name in addition.syndromes]
                when = join((*named, *self.translated(addition.signs)))
                points = self.labels.listed("points", addition.points)
                parts.append(self.say("added_points", when=when, points=points))
        return lines((*parts, Text(therapy.technique, therapy.technique_en)))
