"""Turns a row into a pair, a case or a passage, by what its columns are called."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from knowledge.library.shelf.records import PLACE_JOINT, Item
from knowledge.library.text import key
from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.schema.library import Importing

#: Takes a text, and names that must go wherever they stand.
Deidentify = Callable[[str, Iterable[str]], str]
#: By role, each column's name and text.
Fields = Mapping[str, Sequence[tuple[str, str]]]

CONCLUSIONS = ("disease", "syndrome", "principle", "formula", "prescription")
_REMARK = re.compile(r"[(（\[【].*")
_LABEL = re.compile(r"\s*([^:：]{1,12})[:：](.*)", re.DOTALL)
_QUOTED_ITEM = re.compile(r"""['"]([^'"]+)['"]""")


def importing(pack: Pack) -> Importing:
    return pack.document("library/importing.yaml", Importing)


class Columns:
    def __init__(self, pack: Pack, deidentify: Deidentify) -> None:
        self._rules = importing(pack)
        self._roles = {key(n): role for role, names in self._rules.columns.items() for n in names}
        self._say = pack.messages("import")
        self._deidentify = deidentify
        self.role = lru_cache(maxsize=1024)(self._role)

    def known(self, name: str) -> bool:
        return self.role(name) is not None

    def item(self, values: Mapping[str, Any], line: int) -> Item | Text | None:
        """The item, or why the row is bad, or None when its columns are of no known layout."""
        fields = self._fields(values)
        prompt = "\n".join(filter(None, (_text(fields, role) for role in ("instruction", "input"))))
        is_asked = "question" in fields and "answer" in fields
        if not is_asked and fields.keys() & {"note", "syndrome", "prescription"}:
            return self._case(fields, line)
        if "answer" in fields or "question" in fields:
            question = _text(fields, "question") or prompt or _text(fields, "heading")
            return self._pair(question, fields, line)
        return self._passage(fields, line) if "text" in fields else None

    def prose_case(self, text: str, line: int) -> Item:
        """A case written as prose, whose conclusions follow labels such as 辨证."""
        fields: dict[str, list[tuple[str, str]]] = defaultdict(list)
        text = self._deidentify(text, ())

        def take(part: re.Match[str]) -> str:
            if (role := self.role(part["label"])) not in CONCLUSIONS:
                return part[0]
            fields[role].append((part["label"], part["value"].strip()))
            return ""

        note = re.sub(r"(?m)^[\s。]+|(?<=。)。+", "", self._rules.labelled.sub(take, text)).strip()
        return self._concluded(note or text, fields, line)

    def cleaned(self, item: Item, names: Sequence[str] = ()) -> Item:
        texts = ("question", "answer", "cited", "syndrome", "formula", "prescription")
        # As one text, so that a name which is recognised in one part goes from them all.
        joined = "\n\u2063\n".join(getattr(item, name).replace("\u2063", "") for name in texts)
        parts = self._deidentify(joined, names).split("\n\u2063\n")
        if len(parts) != len(texts):
            parts = [self._deidentify(getattr(item, name), names) for name in texts]
        changes: dict[str, Any] = dict(zip(texts, parts, strict=True))
        return replace(item, **changes)

    def _role(self, name: str) -> str | None:
        return self._roles.get(key(name)) or self._roles.get(key(_REMARK.sub("", name)))

    def _fields(self, values: Mapping[str, Any]) -> Fields:
        fields: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for name, value in values.items():
            role = self.role(name)
            if role == "dialogue" and isinstance(value, list):
                for side, said in zip(("question", "answer"), _turns(value), strict=False):
                    fields[side].append((name, said))
            elif role == "answer" and (parts := self._labelled(value)):
                fields.update(parts)
            elif role:
                fields[role].append((name, _plain(value)))
        return dict(fields)

    def _labelled(self, value: object) -> dict[str, list[tuple[str, str]]]:
        """The conclusions in a list such as ["证型：…", "治法：…"]."""
        parts = (_LABEL.match(str(part)) for part in (value if isinstance(value, list) else ()))
        roles = ((self._roles.get(key(part[1])), part) for part in parts if part)
        return {role: [(part[1], part[2].strip())] for role, part in roles if role in CONCLUSIONS}

    def _pair(self, question: str, fields: Fields, line: int) -> Item | Text:
        answer = _text(fields, "answer") or _text(fields, "text")
        if not question or not answer:
            return self._say("no_answer" if question else "no_question")
        facts = (_text(fields, role) for role in ("book", "syndrome", "formula", "prescription"))
        item = Item("pair", question, answer, line, *facts)
        names = _names(fields)
        is_personal = names or item.syndrome or self._rules.patient.search(question + answer)
        return self.cleaned(item, names) if is_personal else item

    def _case(self, fields: Fields, line: int) -> Item | Text:
        parts = [(name, text) for name, text in fields.get("note", ()) if text]
        others = (_text(fields, role) for role in ("input", "text", "question", "instruction"))
        note = parts[0][1] if len(parts) == 1 == len(fields["note"]) else _headed(parts)
        if not (note := note or next(filter(None, others), "")):
            return self._say("no_note")
        background = _headed(part for part in fields.get("background", ()) if part[1])
        item = self._concluded(f"{background}\n{note}".strip(), fields, line)
        return self.cleaned(item, _names(fields))

    def _concluded(self, note: str, fields: Fields, line: int) -> Item:
        found = {role: _text(fields, role) for role in CONCLUSIONS}
        said = [f"{self._say(f'field.{role}').zh}：{text}" for role, text in found.items() if text]
        answer = "\n".join(filter(None, (*said, _text(fields, "answer"))))
        facts = (found[role] for role in ("syndrome", "formula", "prescription"))
        return Item("case", note, answer, line, _text(fields, "book"), *facts)

    def _passage(self, fields: Fields, line: int) -> Item | Text:
        if not (text := _text(fields, "text")):
            return self._say("no_text")
        if self._rules.patient.search(text):
            return self.prose_case(self._deidentify(text, _names(fields)), line)
        number = _text(fields, "clause")
        clause = self._say("clause", number=number).zh if number.isdecimal() else number
        place = (_text(fields, "book"), _text(fields, "heading"), clause)
        return Item("passage", PLACE_JOINT.join(filter(None, place)) or text[:20], text, line)


def _text(fields: Fields, role: str) -> str:
    return "；".join(text for _, text in fields.get(role, ()) if text)


def _names(fields: Fields) -> list[str]:
    return [name for _, name in fields.get("person", ()) if name]


def _headed(parts: Iterable[tuple[str, str]]) -> str:
    """Each part under its column's name, unless it starts with that already."""
    return "\n".join(
        text if key(text[: len(name) + 4]).startswith(key(name)) else f"{name}：{text}"
        for name, text in parts
    )


def _turns(dialogue: list[Any]) -> list[str]:
    turns = (turn for turn in dialogue if isinstance(turn, dict))
    spoken = (turn for turn in turns if "system" not in (turn.get("role"), turn.get("from")))
    return [_plain(turn.get("content", turn.get("value"))) for turn in spoken]


def _plain(value: object) -> str:
    """A value as text that SQLite can hold. A list may come as JSON's, or inside a string."""
    if isinstance(value, list):
        return "、".join(filter(None, map(_plain, value)))
    if isinstance(value, dict):
        return "\n".join(f"{name}：{_plain(part)}" for name, part in value.items())
    text = "" if value is None or value != value else str(value).strip()
    if text.startswith(("['", '["')) and text.endswith("]"):
        text = "、".join(_QUOTED_ITEM.findall(text))
    return text.replace("\0", "").replace("\r\n", "\n").encode(errors="replace").decode()
