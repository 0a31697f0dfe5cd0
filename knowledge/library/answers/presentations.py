"""Reads a disease beside a syndrome, as in 气虚便秘, as that disease's presentation."""

from dataclasses import replace

from knowledge.library.question import Question, Token
from knowledge.library.text import key
from knowledge.loader import Pack
from knowledge.schema.syndrome import Presentation


def with_presentations(pack: Pack, question: Question) -> Question:
    tokens = [_compound(pack, token) for token in question.tokens]
    diseases = {at: names for at, token in enumerate(tokens) if (names := _diseases(token))}
    used = set()
    for at, token in enumerate(question.tokens):
        others = sorted(diseases.keys() - {at}, key=lambda other: (abs(other - at), -other))
        if others and (token["syndrome"] or token["trait"]) and not token["presentation"]:
            found = [
                name for disease in diseases[others[0]] for name in _fitting(pack, disease, token)
            ]
            if found:
                tokens[at] = replace(token, meanings={"presentation": tuple(found)})
                used.add(others[0])
    kept = (token for at, token in enumerate(tokens) if at not in used or token["presentation"])
    return replace(question, tokens=tuple(kept))


def _compound(pack: Pack, token: Token) -> Token:
    """风热咳嗽 is one word among the herbs' indications, and a presentation too."""
    is_loose = (token["term"] or token["trait"]) and not token.subjects
    for cut in range(2, len(token.text) - 1) if is_loose else ():
        disease = pack.diseases.find(token.text[cut:])
        if disease and (found := _fitting(pack, disease.name, Token(token.text[:cut]))):
            return replace(token, meanings=token.meanings | {"presentation": tuple(found)})
    return token


def _diseases(token: Token) -> list[str]:
    return [*token["disease"], *(name.partition("/")[0] for name in token["presentation"])]


def _fitting(pack: Pack, disease: str, token: Token) -> list[str]:
    presentations = pack.diseases[disease].presentations
    fits = [_fit(pack, presentation, token) for presentation in presentations]
    return [f"{disease}/{at}" for at, fit in enumerate(fits) if fit == max(fits) > 0]


def _fit(pack: Pack, presentation: Presentation, token: Token) -> int:
    """3 for its name, 2 for a part of its name, 1 for a part of a synonym."""
    wording = token.written
    if presentation.syndrome in token["syndrome"] or wording == presentation.label:
        return 3
    syndrome = pack.syndromes[presentation.syndrome]
    if any(wording in key(name) for name in (syndrome.name, syndrome.en, presentation.label or "")):
        return 2
    return any(wording in name for name in syndrome.synonyms)
