"""The pack for browsing: its entries by group, and those whose names hold a word."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from knowledge.library.tables import TABLES, names
from knowledge.library.text import key
from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.revision.overlay import LOCAL, SHAPES, skill_files

#: What each table's entries are grouped by.
_GROUPS: dict[str, Callable[[Any], str | None]] = {
    "herbs": lambda herb: herb.chapter,
    "formulas": lambda formula: formula.origin,
    "syndromes": lambda syndrome: syndrome.specialty,
    "diseases": lambda disease: disease.specialty,
    "points": lambda point: point.channel,
    "elements": lambda element: element.kind,
    "point_prescriptions": lambda _: None,
}
BROWSED = (*_GROUPS, "skills")
_SMALLEST_GROUP = 6


def entries(pack: Pack, table: str) -> Any:
    return pack.entries(table, SHAPES[table]) if table in SHAPES else getattr(pack, table)


def grouped(pack: Pack, table: str) -> dict[Text, list[Text]]:
    """The clinic's own entries first, and small groups together at the end."""
    say, glossary = pack.messages("library"), names(pack).glossary
    if table == "skills":
        return {say("group.all"): [Text(name, name) for name in skill_files(pack.root)]}
    found = defaultdict(list)
    for entry in entries(pack, table).values():
        found[LOCAL[0] if entry.source == LOCAL else _GROUPS[table](entry)].append(_label(entry))
    own = found.pop(LOCAL[0], [])
    groups = {say("group.local"): own} if own else {}
    rest = found.pop(None, [])
    for group, labels in sorted(found.items(), key=lambda pair: -len(pair[1])):
        if group and len(labels) >= _SMALLEST_GROUP:
            groups[say.templates.get(f"group.{group}", Text(group, glossary.get(group, group)))] = (
                labels
            )
        else:
            rest += labels
    return groups | ({say("group.other" if found else "group.all"): rest} if rest else {})


def named_like(pack: Pack, text: str, limit: int) -> list[tuple[str, Text]]:
    """Each entry as `table/name` with its label, the closest in length first."""
    wanted = key(text)
    found = [
        (min(lengths), f"{table}/{entry.name}", _label(entry))
        for table in dict.fromkeys(TABLES.values())
        for entry in entries(pack, table).values()
        if wanted and (lengths := [len(word) for word in _wordings(entry) if wanted in word])
    ]
    return [(entry, label) for _, entry, label in sorted(found, key=lambda row: row[0])[:limit]]


def _wordings(entry: Any) -> list[str]:
    words = (entry.name, *entry.synonyms, entry.en, getattr(entry, "pinyin", ""))
    return [key(word) for word in words]


def _label(entry: Any) -> Text:
    return Text(entry.name, f"{getattr(entry, 'pinyin', entry.en)} {entry.name}")
