"""Questions about one or more named entries: 附子的用量, 风寒感冒和风热感冒怎么鉴别."""

from collections.abc import Sequence

from knowledge.library.cards.card import Passage, Section
from knowledge.library.cards.kinds import card
from knowledge.library.facets import ASPECTS, index
from knowledge.library.question import Question, Token
from knowledge.library.tables import TABLES, Subject, questions
from knowledge.loader import Pack
from knowledge.messages import join
from knowledge.schema.library import Kind

#: Asked only when nothing more particular is: 孕妇禁用附子吗 is about pregnancy.
_YIELDING = ("cautions", "treatment", "contains")
#: Their words have other uses (出处在哪, 哪类病人), so beside a stored aspect they are let pass.
_LOOSE = (
    *("location", "classes", "pulse", "patterns", "signs", "code", "together", "dose"),
    *("composition", "passage", "meaning"),
)
#: Beside these, 禁用 or 安全 asks nothing more.
_WARNED = {"pregnancy", "lactation", "children", "clash", "together", "interactions", "toxicity"}
#: Beside these, 治疗 asks something more: 症状和治疗.
_DESCRIBING = {"signs", "tongue", "pulse", "patterns", "location"}
_MOST_SUBJECTS = 6
_PATTERNS = {"syndrome", "presentation"}


def about_entries(pack: Pack, question: Question) -> list[Passage]:
    subjects, others = _divide(question.named)
    aspects = question.values("aspect")
    for token in others:
        # 咳嗽重怎么加减 gets all the modifications.
        if "modifications" in aspects and token["term"]:
            continue
        if not (aspect := _implied_aspect(pack, token, subjects)):
            return []
        aspects.append(aspect)
    answers = [_about(pack, token, aspects, question.values("kind")) for token in subjects]
    passages = list(dict.fromkeys(passage for answer in answers for passage in answer))
    if not all(answers) or not 0 < len(passages) <= _MOST_SUBJECTS:
        return []
    kinds = {passage.subjects[0].kind for passage in passages}
    if len(kinds) > 1 and kinds != _PATTERNS:
        return []
    if "compare" in aspects and len(passages) > 1:
        return [*passages, _contrast(pack, passages)]
    # With one entry, 比较 is "rather" and 鉴别 is how to tell it from a fake.
    others_asked = {*aspects, *question.values("kind")} - {"compare", "signs", "herb"}
    return passages if others_asked or "compare" not in aspects else []


def _divide(tokens: Sequence[Token]) -> tuple[list[Token], list[Token]]:
    """The subjects, and what is asked of them. In 桂枝汤能治感冒吗, 感冒 is not a subject."""
    for kinds in (("formula",), ("herb",), ("point",), TABLES):
        subjects = [token for token in tokens if any(token[kind] for kind in kinds)]
        if subjects:
            return subjects, [token for token in tokens if token not in subjects]
    return [], list(tokens)


def _implied_aspect(pack: Pack, token: Token, subjects: Sequence[Token]) -> str | None:
    """The aspect that settles whether the subjects have what the token names."""
    if token["herb"]:
        return "composition"
    named = [subject for other in subjects for subject in other.subjects]
    if any(_is_stored(pack, token, subject) for subject in named):
        return "signs" if named[0].kind in _PATTERNS else "indications"
    return next((aspect for facet, aspect in ASPECTS.items() if token[facet]), None)


def _is_stored(pack: Pack, token: Token, subject: Subject) -> bool:
    """An entry's silence about a complaint is no answer, so only a match counts."""
    found = pack.compiled(index)
    facets = found.get(subject.kind, {})
    treated = found["disease"]["formula"].get(subject.name, ())
    return bool({*token["disease"]} & {*treated}) or any(
        subject.name in facets.get(facet, {}).get(value, ())
        for facet in ("term", "syndrome")
        for value in token[facet]
    )


def _about(pack: Pack, token: Token, aspects: list[str], kinds: list[str]) -> list[Passage]:
    """The passages for the first kind of entry of this name that stores all that is asked."""
    possible = [kind for kind in TABLES if token[kind]]
    for kind in sorted(possible, key=lambda kind: _rank(kind, token, kinds)):
        wanted = _sections(pack, kind, aspects, kinds)
        if wanted is None:
            continue
        cards = [card(pack, Subject(kind, name)) for name in token[kind]]
        passages = [shown.passage(wanted or shown.OVERVIEW) for shown in cards]
        if stored := [passage for passage in passages if passage.sections]:
            return stored
    return []


def _rank(kind: Kind, token: Token, kinds: list[str]) -> tuple[bool, bool]:
    """阴黄 is a syndrome, and only another name for its disease."""
    is_loose = kind == "disease" and token.text not in token[kind] and bool(token["syndrome"])
    return kind not in kinds and kind != "presentation", is_loose


def _sections(pack: Pack, kind: Kind, aspects: list[str], kinds: list[str]) -> list[str] | None:
    """Empty for an overview, and None when something that is asked is not stored."""
    stored = questions(pack).sections[kind]
    # 这味药 and 足三里穴 only say what the subject is.
    own = {kind, *(("syndrome", "disease") if kind in (*_PATTERNS, "therapy") else ())}
    wanted = [other for other in kinds if other not in own]
    asked = [aspect for aspect in aspects if aspect not in (*_YIELDING, "compare")]
    if any(other not in stored for other in wanted) or (kind == "point" and wanted and not aspects):
        return None
    if kind == "herb" and {"dose", "formula"} <= {*asked, *wanted}:
        wanted = []
    if "compare" in aspects or wanted or any(aspect in stored for aspect in aspects):
        asked = [aspect for aspect in asked if aspect in stored or aspect not in _LOOSE]
    adds_warnings = "cautions" in stored and _WARNED.isdisjoint(asked)
    if "cautions" in aspects and (adds_warnings or not asked):
        asked = [*asked, "cautions"]
    if "treatment" in aspects and asked and {*asked} <= _DESCRIBING and kind != "formula":
        asked = [*asked, "treatment"]
    if kind == "syndrome" and "disease" in kinds and not asked and not wanted:
        wanted = ["disease"]
    asked = [*asked, *wanted] or [aspect for aspect in aspects if aspect in _YIELDING]
    if any(aspect not in stored for aspect in asked):
        return None
    return [section for aspect in asked for section in stored[aspect]]


def _contrast(pack: Pack, passages: Sequence[Passage]) -> Passage:
    """What the entries share, and what each has alone."""
    say = pack.messages("library")
    features = [card(pack, passage.subjects[0]).features() for passage in passages]
    shared = [feature for feature in features[0] if all(feature in other for other in features)]
    parts = [(say("shared"), shared)]
    for passage, own in zip(passages, features, strict=True):
        alone = [feature for feature in own if sum(feature in other for other in features) == 1]
        parts.append((say("only", name=passage.title), alone))
    sections = (Section(heading, join(found), ()) for heading, found in parts if found)
    return Passage(say("contrast"), tuple(sections))
