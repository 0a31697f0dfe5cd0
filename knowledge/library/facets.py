"""What entries can be listed by: their herbs, channels, actions and so on."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from knowledge.library.english import glossary as english_glossary
from knowledge.library.tables import names, questions
from knowledge.library.text import HAN
from knowledge.loader import Pack
from knowledge.prescribing import limits, pairs
from knowledge.schema.library import Kind

#: By kind, facet and value, the names of the entries, in the pack's order.
Index = dict[Kind, dict[str, dict[str, list[str]]]]
Facets = dict[str, Iterable[str | None]]

#: The aspect that a facet's value asks about when an entry is named too: 附子要先煎吗.
ASPECTS = {
    "nature": "properties",
    "flavour": "properties",
    "quality": "properties",
    "channel": "channel",
    "class": "classes",
    "chapter": "classes",
    "footnote": "preparation",
    "origin": "origin",
    "verse": "clash",
    "danger": "cautions",
}
_PHRASE = re.compile(f"[{HAN}]+")


def index(pack: Pack) -> Index:
    found: Index = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for kind, name, facets in (*_herbs(pack), *_formulas(pack), *_others(pack)):
        for facet, values in facets.items():
            for value in dict.fromkeys(filter(None, values)):
                found[kind][facet][value].append(name)
    return {
        kind: {facet: dict(values) for facet, values in facets.items()}
        for kind, facets in found.items()
    }


def facet_words(pack: Pack) -> Iterator[tuple[str, str, str]]:
    """Each wording, with its facet and value."""
    glossary = names(pack).glossary
    for facets in pack.compiled(index).values():
        for facet in facets.keys() & {"chapter", "quality", "footnote", "class", "origin", "term"}:
            for value in facets[facet]:
                words = (value, glossary.get(value, value))
                yield from ((word, facet, value) for word in words if len(word) > 1)
                if facet == "term" and (finding := pack.findings.get(value)):
                    yield from ((word, facet, value) for word in (finding.en, *finding.synonyms))
    for sign in pack.compiled(index)["syndrome"]["term"]:
        if sign[0] in questions(pack).sign_heads:
            yield sign[1:] + sign[0], "term", sign
    yield from _action_words(pack)
    yield from _channel_words(pack)
    for facet, values in questions(pack).facets.items():
        yield from ((word, facet, value) for value, words in values.items() for word in words)
    yield from ((pair.verse.zh, "verse", pair.verse.zh) for pair in pairs(pack))


def _action_words(pack: Pack) -> Iterator[tuple[str, str, str]]:
    """In English: calm the spirit, calms the spirit, calming spirit."""
    terms = {term for facets in pack.compiled(index).values() for term in facets.get("term", ())}
    for action, english in english_glossary(pack, "actions").items():
        verb, _, rest = english.partition(" ")
        verbs = (verb, f"{verb}s", f"{verb}es", f"{verb.removesuffix('e')}ing")
        for form, target in product(verbs, (rest, rest.removeprefix("the "))):
            if action in terms:
                yield f"{form} {target}", "term", action


def _channel_words(pack: Pack) -> Iterator[tuple[str, str, str]]:
    glossary, suffix = names(pack).glossary, _channel_suffix(pack)
    for organ in pack.compiled(index)["herb"]["channel"]:
        for word in (organ + suffix, organ, glossary[organ], f"{glossary[organ]} channel"):
            yield word, "channel", organ
    for channel in pack.compiled(index)["point"]["channel"]:
        if len(channel) > 1 and channel in glossary:
            wordings = (channel, glossary[channel], channel[:3] + suffix, channel[:3])
            yield from ((word, "channel", channel) for word in wordings)


def _channel_suffix(pack: Pack) -> str:
    return pack.messages("library")("channel_suffix").zh


def _terms(phrases: Iterable[str]) -> Iterator[str]:
    """Each phrase, and the two-character words that it starts and ends with."""
    for phrase in _PHRASE.findall(" ".join(phrases)):
        yield from (phrase, phrase[:2], phrase[-2:])


def _herbs(pack: Pack) -> Iterator[tuple[Kind, str, Facets]]:
    stricter = limits(pack).banned_in_pregnancy
    for herb in pack.herbs.values():
        facets: Facets = {
            "chapter": [herb.chapter],
            "nature": [herb.nature[-1]],
            "flavour": [flavour[-1] for flavour in herb.flavours],
            "quality": [flavour[-1] + herb.nature[-1] for flavour in herb.flavours],
            "channel": herb.channels,
            "footnote": [herb.preparation],
            "toxicity": [herb.toxicity],
            "pregnancy": ["banned" if stricter.holds(herb) else herb.pregnancy],
            "term": _terms((*herb.actions, *herb.indications)),
        }
        yield "herb", herb.name, facets


def _formulas(pack: Pack) -> Iterator[tuple[Kind, str, Facets]]:
    for formula in pack.formulas.values():
        parents = [pack.herbs[name].form_of for name in formula.herbs if name in pack.herbs]
        facets: Facets = {
            "herb": [*formula.herbs, *parents],
            "origin": [formula.origin],
            "syndrome": formula.treats,
            "term": [*_terms([formula.actions]), *formula.signs],
        }
        yield "formula", formula.name, facets


def _others(pack: Pack) -> Iterator[tuple[Kind, str, Facets]]:
    suffix = _channel_suffix(pack)
    wanted = questions(pack).facets["class"]
    for point in pack.points.values():
        # 手太阴肺经 is also the channel of 肺.
        organ = point.channel[3:].removesuffix(suffix) if point.channel.endswith(suffix) else None
        families = [
            family
            for family in wanted
            for name in point.classes
            if _is_of_family(name, family, wanted)
        ]
        facets: Facets = {
            "channel": [point.channel, organ],
            "class": [*point.classes, *families],
            "pregnancy": [point.pregnancy],
            "danger": point.dangers,
            "term": point.indications,
        }
        yield "point", point.name, facets
    for syndrome in pack.syndromes.values():
        signs = (*syndrome.chief, *syndrome.accompanying, *syndrome.tongue, *syndrome.pulse)
        yield "syndrome", syndrome.name, {"term": signs}
    for disease in pack.diseases.values():
        treated = [name for shown in disease.presentations for name in shown.formulas]
        syndromes = [shown.syndrome for shown in disease.presentations]
        yield "disease", disease.name, {"formula": treated, "syndrome": syndromes}


def _is_of_family(name: str, family: str, families: Iterable[str]) -> bool:
    """胃募穴 is a 募穴; 胃下合穴 is a 下合穴 and so no 合穴."""
    others = (other for other in families if other != name)
    fitting = [other for other in others if name.endswith(other) or name.startswith(other)]
    return family == max(fitting, key=len, default=None)
