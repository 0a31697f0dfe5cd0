"""Every word that a question may hold, with all that it can mean."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from knowledge.library.facets import facet_words
from knowledge.library.sounds import readings, spellings
from knowledge.library.tables import TABLES, names, questions, table
from knowledge.library.text import key, units
from knowledge.loader import Pack
from knowledge.prescribing import naming
from knowledge.schema.library import Kind

#: By role, the values that a word has. A role is a kind of entry, a facet, `aspect`, `kind`,
#: `trait` (part of a syndrome's name), `prepared` (炒, 生), `condition`, `drug` or `filler`.
#: A cue that is spelt in pinyin has the role `pinyin` too.
Meanings = dict[str, tuple[str, ...]]
Vocabulary = dict[str, Meanings]
#: A wording, its role and its value.
Word = tuple[str, str, str]

_CODE = re.compile(r"([A-Z]{2})(\d+)")
_PLACED = re.compile(r"(.+?) (?:in|of) (?:the |both )?(.+)")
_NAMED: tuple[Kind, ...] = tuple(kind for kind in TABLES if kind != "presentation")
#: Roles that a word loses when it is an aspect.
_YIELDING = (*TABLES, "prepared")
#: A shorter stem is too often a herb or an everyday word.
_SHORTEST_STEM = 3


def vocabulary(pack: Pack) -> Vocabulary:
    """An entry's own name outranks another's synonym, and that a name made up from a rule."""
    found: Vocabulary = defaultdict(dict)
    for words in (_own_names(pack), _synonyms(pack), _derived_names(pack), _context(pack)):
        for wording, meanings in _grouped(words).items():
            found[wording] = meanings | found[wording]
    for wording, meanings in _grouped(_cues(pack)).items():
        # 发 and "men" are everyday words before they are names.
        kept = found[wording] if "aspect" in meanings and len(wording) > 1 else {}
        found[wording] = {role: kept[role] for role in kept if role not in _YIELDING} | meanings
    return {**_grouped(_spelt_cues(pack)), **found}


def reach(pack: Pack) -> dict[str, int]:
    """By its first two characters, the greatest length of a word, with room for a plural."""
    found: dict[str, int] = {}
    for word in pack.compiled(vocabulary):
        length = len(word) + len("es") * word.isascii()
        found[word[:2]] = max(found.get(word[:2], 0), length)
    return found


def _grouped(words: Iterable[Word]) -> Vocabulary:
    grouped: Vocabulary = defaultdict(dict)
    for wording, role, value in words:
        meanings = grouped[key(wording)]
        if value not in meanings.get(role, ()):
            meanings[role] = (*meanings.get(role, ()), value)
    return grouped


def _cues(pack: Pack) -> Iterator[Word]:
    wording = questions(pack)
    yield from ((word, "filler", "") for word in wording.fillers)
    for aspect, words in wording.aspects.items():
        yield from ((word, "aspect", aspect) for word in words)
    for kind, words in wording.kinds.items():
        yield from ((word, "kind", kind) for word in words)


def _spelt_cues(pack: Pack) -> Iterator[Word]:
    """A question that is typed wholly in pinyin. Few single syllables are safe to read so."""
    syllables, spelt = pack.compiled(readings), questions(pack).spelt
    for word, role, value in _cues(pack):
        if not word.isascii() and (len(word) > 1 or word in spelt):
            for spelling in spellings(word, syllables)[:1]:
                yield from ((spelling, role, value), (spelling, "pinyin", ""))


def _own_names(pack: Pack) -> Iterator[Word]:
    for kind in _NAMED:
        for entry in table(pack, kind).values():
            yield from ((wording, kind, entry.name) for wording in (entry.name, entry.en))
    for kind, aliases in names(pack).aliases.items():
        yield from ((word, kind, name) for name, words in aliases.items() for word in words)
    yield from ((herb.pinyin, "herb", herb.name) for herb in pack.herbs.values())
    for point in pack.points.values():
        yield from ((word, "point", point.name) for word in (point.pinyin, point.code) if word)
    endings = (*questions(pack).kinds["disease"], *questions(pack).kinds["syndrome"])
    for disease in pack.diseases.values():
        # 冷哮 is a name of its own, since it says that it is 哮病.
        stem = disease.name[:-1] if disease.name[1:] in endings else disease.name
        for position, presentation in enumerate(disease.presentations):
            label = presentation.label or ""
            if disease.name in label or (stem in label and label not in pack.syndromes):
                yield label, "presentation", f"{disease.name}/{position}"


def _synonyms(pack: Pack) -> Iterator[Word]:
    for kind in _NAMED:
        for entry in table(pack, kind).values():
            yield from ((word, kind, entry.name) for word in entry.synonyms if len(word) > 1)
    for herb, latin in names(pack).latin.items():
        part, _, plant = latin.partition(" ")
        yield from ((word, "herb", herb) for word in (latin, plant + part))
    for wording, herbs in naming(pack).ambiguous.items():
        yield from ((wording, "herb", herb) for herb in herbs)
    for point in pack.points.values():
        if code := _CODE.fullmatch(point.code or ""):
            others = names(pack).codes.get(code[1], ())
            yield from ((letters + code[2], "point", point.name) for letters in others)


def _derived_names(pack: Pack) -> Iterator[Word]:
    syllables, optional = pack.compiled(readings), names(pack).optional
    for kind in _NAMED:
        for entry in table(pack, kind).values():
            if kind in ("herb", "syndrome"):
                yield from ((short, kind, entry.name) for short in _shortened(entry.en, optional))
            for name in (entry.name, *entry.synonyms) if kind != "syndrome" else (entry.name,):
                if len(name) > 1:
                    yield from ((spelt, kind, entry.name) for spelt in spellings(name, syllables))
    yield from _loose_names(pack)


def _shortened(english: str, optional: tuple[str, ...]) -> Iterator[str]:
    """Without its optional words, and "Yin deficiency in the lung" as "lung yin deficiency"."""
    for wording in (english, _PLACED.sub(r"\2 \1", english)):
        short = "".join(word for word in units(wording) if word not in optional)
        if len(short) > _SHORTEST_STEM:
            yield from (key(wording), short)


def _loose_names(pack: Pack) -> Iterator[Word]:
    """A formula without its last character, and a disease by a complaint or a Western name."""
    for formula in pack.formulas.values():
        stem = formula.name[:-1]
        if len(stem) >= _SHORTEST_STEM and not _is_herbs_alone(stem, pack):
            yield stem, "formula", formula.name
    for therapy in pack.point_prescriptions.values():
        yield from ((therapy.name, "disease", disease) for disease in therapy.diseases[:1])
    for disease in pack.diseases.values():
        for name in disease.western:
            condition = pack.conditions.find(name)
            others = (condition.name, condition.en, *condition.synonyms) if condition else ()
            yield from ((word, "disease", disease.name) for word in (name, *others))


def _is_herbs_alone(text: str, pack: Pack) -> bool:
    """Whether it reads as one herb or two, as the stem of 桂枝茯苓丸 does."""
    halves = ((text[:cut], text[cut:]) for cut in range(len(text)))
    return any(all(map(pack.herbs.find, filter(None, pair))) for pair in halves)


def _context(pack: Pack) -> Iterator[Word]:
    """What narrows a subject or a list without being one."""
    yield from facet_words(pack)
    for role, entries in (("condition", pack.conditions), ("drug", pack.drugs)):
        for entry in entries.values():
            yield from (
                (word, role, entry.name) for word in (entry.name, entry.en, *entry.synonyms)
            )
    yield from ((word, "prepared", "raw") for word in naming(pack).raw)
    yield from ((word, "prepared", "processed") for word in naming(pack).processed)
    for disease in pack.diseases.values():
        for presentation in disease.presentations:
            for name in (presentation.syndrome, presentation.label or presentation.syndrome):
                parts = (name, name[:2], name[-2:])
                yield from ((part, "trait", part) for part in parts if len(key(part)) > 1)
            # "wind-cold" in "Wind-cold attacking the lung".
            start = units(pack.syndromes[presentation.syndrome].en)[:2]
            yield "".join(start), "trait", "".join(start)
