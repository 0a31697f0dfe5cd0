"""Whether herbs go together, or with a drug or an illness, by the prescription check's tables."""

from collections.abc import Iterator
from itertools import chain, combinations, product

from knowledge.labels import Labels
from knowledge.library.cards.card import Passage, Section, lines
from knowledge.library.cards.herbs import HerbCard, pair_sources
from knowledge.library.question import Question, Token
from knowledge.library.tables import Subject
from knowledge.loader import Pack
from knowledge.messages import Text, join
from knowledge.prescribing import Caution, pairs

_ABOUT_MIXING = {"clash", "together", "cautions", "contains", "interactions", "compare"}
_ABOUT_A_PATIENT = {*_ABOUT_MIXING, "long_term", "usage", "treatment", "indications"}
_MOST_NAMES = 12


def together(pack: Pack, question: Question) -> list[Passage]:
    """人参能和五灵脂同用吗. A formula stands for its herbs."""
    named = [token for token in question.named if not token["verse"]]
    aspects = {*question.values("aspect"), *(["clash"] if question.values("verse") else [])}
    if not 1 < len(named) <= _MOST_NAMES or not all(t["herb"] or t["formula"] for t in named):
        return []
    is_mixing = bool(aspects - {"contains", "compare"})
    if (
        aspects == {"compare"}
        or not aspects <= _ABOUT_MIXING
        or (question.values("kind") and not is_mixing)
    ):
        return []
    sides = [_herbs(pack, token) for token in named]
    found = list(_clashes(sides))
    # With no word for mixing, 人参和五灵脂 gets the warning and 人参和黄芪 gets both entries.
    wants_formulas = question.values("kind") == ["formula"] and aspects <= {"together", "contains"}
    if not found and (wants_formulas or not is_mixing):
        return []
    say = pack.messages("library")
    body = lines(dict.fromkeys(text for text, _ in found)) if found else say("together.none")
    sources = tuple(key for _, keys in found for key in keys) or pair_sources(pairs(pack))
    subjects = tuple(subject for token in named for subject in token.subjects)
    title = join((sides[0][0].labels(f"{s.kind}s", s.name) for s in subjects), " + ", " + ")
    return [Passage(title, (Section(say("section.clash"), body, sources),), subjects)]


def verses(pack: Pack, question: Question) -> list[Passage]:
    """十八反有哪些."""
    named, aspects = question.named, {*question.values("aspect")}
    if not named or not all(token["verse"] for token in named):
        return []
    if not aspects <= {*_ABOUT_MIXING, "composition"}:
        return []
    return [_verse(pack, verse) for verse in question.values("verse")]


def for_patient(pack: Pack, question: Question) -> list[Passage]:
    """高血压能用麻黄吗, 丹参和华法林. That no rule applies is not an answer."""
    medicines = [token for token in question.named if token["herb"] or token["formula"]]
    others = [token for token in question.named if token not in medicines]
    if not medicines or not others or not {*question.values("aspect")} <= _ABOUT_A_PATIENT:
        return []
    passages, covered = [], set()
    for card in (card for token in medicines for card in _herbs(pack, token)):
        rules = {t.text: [r for r in card.rules() if _is_for(pack, r, t)] for t in others}
        own = {t.text: [text for text in card.entry.cautions if t.text in text] for t in others}
        covered |= {token.text for token in others if rules[token.text] or own[token.text]}
        said = card.warned(chain(*own.values()), chain(*rules.values()))
        if said.body.zh:
            section = Section(card.say("section.cautions"), said.body, said.sources)
            title = join((card.title, *(_label(pack, token) for token in others)), " + ", " + ")
            passages.append(Passage(title, (section,), (card.subject,)))
    return passages if covered == {token.text for token in others} else []


def _label(pack: Pack, token: Token) -> Text:
    tables = {"drug": "drugs", "condition": "conditions", "term": "findings"}
    role = next((role for role in tables if token[role]), None)
    return Labels(pack)(tables[role], token[role][0]) if role else Text(token.text, token.text)


def _is_for(pack: Pack, rule: Caution, token: Token) -> bool:
    return (
        any(rule.drugs & {*pack.drugs[name].classes} for name in token["drug"])
        or any(rule.conditions & {*pack.conditions[name].classes} for name in token["condition"])
        or any(term in rule.findings for term in token["term"])
    )


def _herbs(pack: Pack, token: Token) -> list[HerbCard]:
    names = token["herb"] or [
        herb for name in token["formula"] for herb in pack.formulas[name].herbs
    ]
    return [HerbCard(pack, Subject("herb", name)) for name in names]


def _clashes(sides: list[list[HerbCard]]) -> Iterator[tuple[Text, tuple[str, ...]]]:
    for ones, others in combinations(sides, 2):
        for one, other in product(ones, others):
            for pair, group in one.clashes():
                if group.holds(other.entry):
                    herbs = one.labels.listed("herbs", (one.entry.name, other.entry.name))
                    said = one.say(f"together.{pair.severity}", herbs=herbs, verse=pair.verse)
                    yield said, pair.source


def _verse(pack: Pack, verse: str) -> Passage:
    rules = [pair for pair in pairs(pack) if pair.verse.zh == verse]
    sections = []
    for rule in rules:
        card = HerbCard(pack, Subject("herb", min(rule.one.herbs & pack.herbs.keys())))
        body = card.say(f"against.{rule.severity}", herbs=card.members(rule.other))
        sections.append(Section(card.members(rule.one), body, rule.source))
    return Passage(rules[0].verse, tuple(sections))
