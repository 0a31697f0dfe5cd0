"""Answers a question from the pack, when every word of it is understood."""

from collections.abc import Sequence

from knowledge.library.answers.aspects import about_entries
from knowledge.library.answers.lists import listed
from knowledge.library.answers.presentations import with_presentations
from knowledge.library.answers.safety import for_patient, together, verses
from knowledge.library.answers.signs import pointed_to
from knowledge.library.cards.card import MEMORY, Passage, Section, clauses, lines
from knowledge.library.question import Question
from knowledge.library.tables import questions
from knowledge.loader import Pack
from knowledge.messages import Text, join

#: A number is part of the question only beside these: 附子能用30克吗.
_MEASURED = {"dose", "needling", "children", "pregnancy", "composition", "classes"}


def passages(pack: Pack, question: Question) -> list[Passage]:
    if not question.is_understood:
        return []
    if question.values("number") and not _MEASURED & {*question.values("aspect")}:
        return []
    if question.values("everyday") and not _is_pointed(question):
        return []
    if "formula" in question.values("kind") and questions(pack).negation.search(question.text):
        return []
    question = with_presentations(pack, question)
    # 治咳嗽的药 wants herbs, though 咳嗽 is a disease with a treatment of its own.
    wants_herbs = question.values("kind") == ["herb"]
    general = (listed, about_entries) if wants_herbs else (about_entries, listed)
    forms = (verses, together, for_patient, *general, pointed_to)
    return next(filter(None, (form(pack, question) for form in forms)), [])


def yields(question: Question, found: Sequence[Passage]) -> bool:
    """Whether it gives way to an import: it is unchecked, or for 甲汤 where 甲丸 was asked."""
    if question.language == "en":
        return False
    sources = {key for passage in found for section in passage.sections for key in section.sources}
    formulas = [token for token in question.named if token["formula"] and not token.text.isascii()]
    # A formula's grams are no dose of its pills.
    is_dose = bool(formulas) and "dose" in question.values("aspect")
    is_other_form = any(token.standard[-1] != token.text[-1] for token in formulas)
    return sources == {MEMORY} or is_dose or is_other_form


def _is_pointed(question: Question) -> bool:
    """Whether it says what it asks. If not, a word that was passed over may be what it asks."""
    aspects = {*question.values("aspect")} - {"treatment", "location", "names"}
    # The word that was passed over may be the other one.
    if aspects & {"together", "compare"} and len(question.named) < 2:
        return False
    is_located = "location" in question.values("aspect") and bool(question.values("point"))
    wants = {*question.values("kind")} & {"formula", "point", "syndrome"}
    implied = any(map(question.values, ("drug", "condition", "class", "verse", "footnote")))
    return bool(aspects or is_located or (wants and not question.values("point")) or implied)


def written(pack: Pack, found: Sequence[Passage]) -> Text:
    say = pack.messages("library")

    def section(part: Section) -> Text:
        key = "block" if "\n" in part.body.zh else "pair"
        return say(key, name=part.heading, value=part.body)

    blocks = (lines((passage.title, *map(section, passage.sections))) for passage in found)
    return join(blocks, "\n\n", "\n\n")


def credit(pack: Pack, found: Sequence[Passage]) -> Text:
    """The sources. Where they differ between sections, each says which it is for."""
    sections = [section for passage in found for section in passage.sections if section.sources]
    headings: dict[str, dict[Text, None]] = {}
    for section in sections:
        for key in section.sources:
            headings.setdefault(key, {})[section.heading] = None
    everything = {section.heading for section in sections}
    say = pack.messages("library")
    return clauses(
        source_title(pack, key)
        if len(own) == len(everything) or not any(passage.subjects for passage in found)
        else say("credit", source=source_title(pack, key), sections=join(own))
        for key, own in headings.items()
    )


def source_title(pack: Pack, key: str) -> Text:
    source = pack.sources[key]
    return Text(source.title, source.en)
