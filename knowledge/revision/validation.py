"""Finds what is wrong with a clinic's edits, on saving and again after an upgrade."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from typing import Any

from pydantic import ValidationError

from knowledge.library.tables import TABLES
from knowledge.library.text import key
from knowledge.library.vocabulary import vocabulary
from knowledge.loader import Pack
from knowledge.prescribing import naming
from knowledge.reader.notes import NoteReader
from knowledge.revision.overlay import SHAPES, RevisedPack, as_entry, skill_name
from knowledge.revision.records import Content, Fault, Key
from knowledge.revision.tightening import loosened
from knowledge.schema.anchor import Anchor
from knowledge.schema.entry import Entry
from knowledge.schema.formula import Formula
from knowledge.schema.herb import Herb

#: A check by the layers above, which read skills and prescriptions.
Probe = Callable[[RevisedPack, Key], Iterable[Fault]]

ALIASED = ("herbs", "formulas", "syndromes", "diseases")
SIGN_FIELDS = {"chief", "accompanying", "tongue", "pulse", "signs", "when", "in_pregnancy", "key"}
#: The table whose names each field holds.
REFERENCES = {
    **dict.fromkeys(("herbs", "add", "remove", "notes"), "herbs"),
    **dict.fromkeys(("treats", "syndrome"), "syndromes"),
    "formulas": "formulas",
    "any_of": "elements",
}
_REQUIRED = {"chief", "formulas", "herbs", "presentations", "when", "principle", "actions"}
_MOST_GRAMS = 500


def faults(shipped: Pack, edits: Mapping[Key, Content], probe: Probe) -> dict[Key, Fault]:
    """The first fault of each edit that cannot stand, and of each that depends on such an edit."""
    checks = _Checks(shipped)
    found = {key: fault for key in edits for fault in _first(checks.alone(key, edits[key]))}
    while True:
        pack = RevisedPack(shipped, {key: edits[key] for key in edits if key not in found})
        more = {key: fault for key in pack.edits for fault in _first(checks.among(pack, key))}
        # The layers above can only be shown a pack whose names all resolve.
        more = more or {key: fault for key in pack.edits for fault in _first(probe(pack, key))}
        if not more:
            return found
        found |= more


def _first(found: Iterable[Fault]) -> list[Fault]:
    return next(([fault] for fault in found), [])


class _Checks:
    def __init__(self, shipped: Pack) -> None:
        self._shipped = shipped
        self._say = shipped.messages("revision")

    def alone(self, key: Key, content: Content) -> Iterator[Fault]:
        """What can be judged without the other edits."""
        subject, name = key
        shipped, say = self._shipped, self._say
        herbs = content["herbs"] if subject == "pairs" else [name] * (subject in ("herbs", "stock"))
        if unknown := [herb for herb in herbs if herb not in shipped.herbs]:
            yield Fault(("name",), say("unknown.herbs", name=unknown[0]))
        elif subject == "pairs" and len({*herbs}) != 2:
            yield Fault(("name",), say("two_herbs"))
        elif subject == "skills" and skill_name(content["text"]) != name:
            yield Fault(("text",), say("skill_name", name=name))
        elif subject == "aliases" and content["table"] not in ALIASED:
            yield Fault(("target",), say("unknown.entry", name=content["name"]))
        elif subject in SHAPES or subject == "anchor":
            yield from self._shaped(key, content)

    def among(self, pack: RevisedPack, key: Key) -> Iterator[Fault]:
        subject, name = key
        content = pack.edits[key]
        if subject == "aliases":
            yield from self._alias(pack, name, content["table"], content["name"])
        elif subject == "anchor":
            yield from self._named(pack, "elements", content["elements"], ("elements",))
        elif subject in SHAPES and subject != "herbs":
            entry = as_entry(self._shipped, subject, name, content)
            yield from self._wordings(pack, subject, entry)
            yield from self._fields(pack, entry.model_dump(), ())

    def _shaped(self, key: Key, content: Content) -> Iterator[Fault]:
        subject, name = key
        try:
            if subject == "anchor":
                Anchor.model_validate(content)
                return
            entry = as_entry(self._shipped, subject, name, content)
        except ValidationError as error:
            first = error.errors()[0]
            known = f"shape.{first['type']}" in self._say.templates
            cause = self._say(f"shape.{first['type']}" if known else "shape", cause=first["msg"])
            yield Fault(tuple(str(s + 1 if isinstance(s, int) else s) for s in first["loc"]), cause)
            return
        before = self._shipped.entries(subject, SHAPES[subject]).get(name)
        if isinstance(entry, Herb) and isinstance(before, Herb):
            yield from loosened(before, entry, content, self._say)
        elif isinstance(entry, Formula) and isinstance(before, Formula):
            if before.form == "external" != entry.form:
                yield Fault(("form",), self._say("external_only"))
        elif subject == "elements" and before is None:
            yield Fault(("name",), self._say("unknown.elements", name=name))

    def _fields(
        self, pack: Pack, values: Mapping[str, Any], way: tuple[str, ...]
    ) -> Iterator[Fault]:
        for field, value in values.items():
            place = (*way, field)
            if field in _REQUIRED and not value:
                yield Fault(place, self._say("shape.missing"))
            elif field in SIGN_FIELDS:
                # An element's signs are grouped by their strength.
                signs = chain(*value.values()) if isinstance(value, dict) else value
                yield from self._signs(signs, place)
            elif field in REFERENCES:
                yield from self._named(pack, REFERENCES[field], value, place)
            elif isinstance(value, tuple) and value and isinstance(value[0], dict):
                for number, part in enumerate(value, 1):
                    yield from self._fields(pack, part, (*place, str(number)))
            if field in ("herbs", "add"):
                odd = (n for n, g in value.items() if not math.isfinite(g) or g > _MOST_GRAMS)
                yield from (Fault((*place, n), self._say("grams", most=_MOST_GRAMS)) for n in odd)

    def _signs(self, signs: Iterable[str], place: tuple[str, ...]) -> Iterator[Fault]:
        for sign in signs:
            if not self._reader.terms(sign) or self._reader.unread_part(sign):
                yield Fault(place, self._say("unread_sign", sign=sign))

    def _named(self, pack: Pack, table: str, names: Any, place: tuple[str, ...]) -> Iterator[Fault]:
        entries = pack.entries(table, SHAPES[table])
        for name in [names] if isinstance(names, str) else names:
            if name not in entries and not (table == "formulas" and self._is_joined(pack, name)):
                meant = entries.find(name)
                cause = self._say("write_as", name=name, standard=meant.name) if meant else None
                yield Fault(place, cause or self._say(f"unknown.{table}", name=name))

    def _is_joined(self, pack: Pack, name: str) -> bool:
        """Whether it is formulas with 合 between them, though 合 may stand in a name too."""
        mark = self._say("joins_formulas").zh
        halves = ((name[:at], name[at + 1 :]) for at in range(len(name)) if name[at] == mark)
        return any(
            one in pack.formulas and (rest in pack.formulas or self._is_joined(pack, rest))
            for one, rest in halves
        )

    def _wordings(self, pack: Pack, table: str, entry: Entry) -> Iterator[Fault]:
        """The names that the edit adds must be free."""
        before = self._shipped.entries(table, SHAPES[table]).get(entry.name)
        old = (before.name, *before.synonyms) if before else ()
        for field, words in (("name", (entry.name,)), ("synonyms", entry.synonyms)):
            for word in words:
                if word not in old:
                    yield from self._free(pack, word, table, entry.name, field)

    def _alias(self, pack: Pack, alias: str, table: str, name: str) -> Iterator[Fault]:
        if name not in pack.entries(table, SHAPES[table]):
            yield Fault(("target",), self._say("unknown.entry", name=name))
        if len(key(alias)) < 2 or not alias.replace(" ", "").isalpha():
            yield Fault(("name",), self._say("bad_alias"))
        yield from self._free(pack, alias, table, name, "name")
        rules = naming(self._shipped)
        if table == "herbs" and name in rules.raw_forms and alias.startswith(rules.raw):
            yield Fault(("name",), self._say("shadows", word=alias, owner=rules.raw_forms[name]))

    def _free(self, pack: Pack, word: str, table: str, name: str, field: str) -> Iterator[Fault]:
        meanings = self._shipped.compiled(vocabulary).get(key(word), {})
        kinds = [kind for kind, own in TABLES.items() if own in (table, "herbs")]
        owners = [owner for kind in kinds for owner in meanings.get(kind, ())]
        owners += [
            entry.name
            for own in dict.fromkeys((table, "herbs"))
            for entry in pack.entries(own, SHAPES[own]).values()
            if word == entry.name or word in entry.synonyms
        ]
        if others := [owner for owner in owners if owner != name]:
            yield Fault((field,), self._say("shadows", word=word, owner=others[0]))
        elif table != "herbs" and name in self._shipped.herbs:
            yield Fault((field,), self._say("shadows", word=word, owner=name))

    @cached_property
    def _reader(self) -> NoteReader:
        return NoteReader(self._shipped)
