"""The card for each kind of entry."""

from typing import Any

from knowledge.library.cards.card import Card
from knowledge.library.cards.formulas import FormulaCard
from knowledge.library.cards.herbs import HerbCard
from knowledge.library.cards.points import PointCard, TherapyCard
from knowledge.library.cards.syndromes import DiseaseCard, PresentationCard, SyndromeCard
from knowledge.library.tables import Subject
from knowledge.loader import Pack
from knowledge.schema.library import Kind

_CARDS: dict[Kind, type[Card[Any]]] = {
    "herb": HerbCard,
    "formula": FormulaCard,
    "presentation": PresentationCard,
    "disease": DiseaseCard,
    "syndrome": SyndromeCard,
    "point": PointCard,
    "therapy": TherapyCard,
}


def card(pack: Pack, subject: Subject) -> Card[Any]:
    return _CARDS[subject.kind](pack, subject)
