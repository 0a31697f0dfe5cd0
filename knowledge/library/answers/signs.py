"""What a sign points to: 弦脉主什么病, 舌苔黄腻说明什么."""

from collections.abc import Collection

from knowledge.labels import Labels
from knowledge.library.cards.card import MEMORY, Passage, Section
from knowledge.library.english import English
from knowledge.library.facets import index
from knowledge.library.question import Question
from knowledge.loader import Pack
from knowledge.messages import join
from knowledge.schema.element import Element

_ASKING = {"meaning", "indications", "disease", "syndrome"}
_LINKING = {"tongue", "pulse", "signs", "patterns"}
_MOST_ELEMENTS = 6


def pointed_to(pack: Pack, question: Question) -> list[Passage]:
    asked = {*question.values("aspect"), *question.values("kind")}
    signs = [token["term"][0] for token in question.named if token["term"]]
    if not signs or len(signs) < len(question.named) or not asked & _ASKING:
        return []
    by_sign = pack.compiled(index)["syndrome"]["term"]
    first, *others = (by_sign.get(sign, ()) for sign in signs)
    syndromes = [name for name in first if all(name in other for other in others)]
    if not syndromes or not asked <= _ASKING | _LINKING:
        return []
    say = pack.messages("library")
    names = Labels(pack).listed("syndromes", syndromes)
    parts = {
        say("section.elements"): join(element.label for element in _elements(pack, signs)),
        say("section.seen_in"): say("counted", names=names, count=len(syndromes)),
    }
    sections = (Section(heading, body, (MEMORY,)) for heading, body in parts.items() if body.zh)
    return [Passage(join(map(English(pack).complaint, signs)), tuple(sections))]


def _elements(pack: Pack, signs: Collection[str]) -> list[Element]:
    """Those that the signs point to most."""

    def strength(element: Element) -> int:
        return sum(grade for grade, own in element.signs.items() for sign in signs if sign in own)

    pointed = (each for each in pack.entries("elements", Element).values() if strength(each) > 0)
    return sorted(pointed, key=strength, reverse=True)[:_MOST_ELEMENTS]
