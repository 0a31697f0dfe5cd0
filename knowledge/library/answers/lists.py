"""Reverse questions: 含麻黄的方剂, 孕妇禁用的药, 肺经的原穴."""

from collections.abc import Mapping, Sequence
from itertools import permutations

from knowledge.labels import Labels
from knowledge.library.cards.card import MEMORY, Passage, Section
from knowledge.library.cards.kinds import card
from knowledge.library.english import English
from knowledge.library.facets import index
from knowledge.library.question import Question, Token
from knowledge.library.tables import TABLES, Subject, questions
from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.schema.library import Kind

Facets = Mapping[str, Mapping[str, Sequence[str]]]

#: Aspects that only say how the criteria bear on the entries.
_LINKING = {
    *("contains", "composition", "together", "treatment", "indications", "actions", "classes"),
    *("channel", "properties", "taste", "preparation", "dose", "needling", "moxa"),
    *("signs", "tongue", "pulse", "patterns", "names", "meaning"),
}
#: Aspects that are criteria themselves. The list is grouped by their grades.
_GRADED = {"pregnancy": ("banned", "caution"), "toxicity": ("severe", "toxic", "slight")}
#: The section of a card that vouches for each facet.
_SECTIONS = {
    "herb": dict.fromkeys(("nature", "flavour", "quality", "channel"), "properties"),
    "point": {"channel": "channel", "class": "channel"},
}
#: What a facet lists when the question does not say.
_USUAL: dict[str, Kind] = {"class": "point", "footnote": "herb"}


def listed(pack: Pack, question: Question) -> list[Passage]:
    wording = questions(pack)
    if wording.negation.search(question.text) or wording.yes_or_no.search(question.text):
        return []
    usual = [kind for facet, kind in _USUAL.items() if question.values(facet)]
    usual += ["syndrome"] if "patterns" in question.values("aspect") else []
    for kind in pack.compiled(index):
        if kind in (question.values("kind") or usual) and (found := _list(pack, question, kind)):
            return [found]
    return []


def _list(pack: Pack, question: Question, kind: Kind) -> Passage | None:
    facets = pack.compiled(index)[kind]
    aspects = {*question.values("aspect")}
    graded = next((aspect for aspect in _GRADED if aspect in aspects and aspect in facets), None)
    # 出自伤寒论 is a criterion, but 出自哪里 asks something else.
    if question.values("origin"):
        aspects -= {"origin"}
    if question.values("danger"):
        aspects -= {"cautions"}
    if not aspects <= {*_LINKING, *((graded, "cautions") if graded else ())}:
        return None
    criteria = _with_organ_classes(question.named, facets)
    matches = [_matching(token, facets) for token in criteria]
    if not (criteria or graded) or not all(matches):
        return None
    say = pack.messages("library")
    groups: dict[Text, Sequence[str]] = {}
    for grade in _GRADED[graded] if graded else ():
        groups[say(f"{graded}.{grade}")] = facets[graded or ""].get(grade, ())
    sections = []
    for heading, names in (groups or {say(f"kind.{kind}"): matches[0]}).items():
        if kept := [name for name in names if all(name in other for other in matches)]:
            body = say("counted", names=Labels(pack).listed(TABLES[kind], kept), count=len(kept))
            sections.append(Section(heading, body, _sources(pack, kind, kept, criteria, graded)))
    words = [_label(pack, token) for token in criteria]
    words += [say(f"section.{graded}")] if graded else []
    return Passage(say("list", criteria=join(words)), tuple(sections)) if sections else None


def _with_organ_classes(tokens: list[Token], facets: Facets) -> list[Token]:
    """胃的募穴 is the stomach's own, and not whichever 募穴 lies on the stomach channel."""
    for organ, family in permutations(tokens, 2):
        names = (start + end for start in organ["channel"] for end in family["class"])
        if name := next((name for name in names if name in facets.get("class", ())), None):
            others = [token for token in tokens if token not in (organ, family)]
            return [Token(name, {"class": (name,)}), *others]
    return tokens


def _matching(token: Token, facets: Facets) -> list[str]:
    """The entries that have the token's value: 行气 is a chapter of herbs, and an action."""
    held = (facets[facet].get(value, ()) for facet in facets for value in token[facet])
    return list(dict.fromkeys(name for names in held for name in names))


def _label(pack: Pack, token: Token) -> Text:
    if (subjects := token.subjects) and not token["term"]:
        return Labels(pack)(TABLES[subjects[0].kind], subjects[0].name.partition("/")[0])
    value = next(iter(token.meanings.values()))[0]
    chinese, english = value if token.text.isascii() else token.text, English(pack)
    glosses = (english.actions, english.point_class, english.complaint)
    glossed = (gloss(value).en for gloss in glosses)
    return Text(chinese, next((word for word in glossed if word != value), chinese))


def _sources(
    pack: Pack, kind: Kind, names: Sequence[str], criteria: Sequence[Token], graded: str | None
) -> tuple[str, ...]:
    vouching = _SECTIONS.get(kind, {})
    sections = [next((s for f, s in vouching.items() if token[f]), MEMORY) for token in criteria]
    cards = [card(pack, Subject(kind, name)) for name in names]
    wanted = {*sections, *([graded] if graded else [])}
    return tuple(dict.fromkeys(k for c in cards for s in sorted(wanted) for k in c.vouched(s)))
