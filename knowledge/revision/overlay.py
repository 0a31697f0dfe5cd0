"""The shipped pack as a clinic's edits change it."""

import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from knowledge.loader import Entries, Pack
from knowledge.prescribing import Family, Pair
from knowledge.revision.records import Content, Key, Subject
from knowledge.schema.anchor import Anchor
from knowledge.schema.element import Element
from knowledge.schema.entry import Entry
from knowledge.schema.formula import Formula
from knowledge.schema.herb import Herb
from knowledge.schema.judging import Statistics
from knowledge.schema.syndrome import Disease, Syndrome

T = TypeVar("T")
E = TypeVar("E", bound=Entry)

SHAPES: dict[str, type[Entry]] = {
    "syndromes": Syndrome,
    "diseases": Disease,
    "elements": Element,
    "formulas": Formula,
    "herbs": Herb,
}
LOCAL = ("local",)
ANCHOR: Key = ("anchor", "statistics")

#: Nothing that is compiled depends on these, so a change to them compiles nothing again.
_UNCOMPILED = ("stock", "anchor")
_SKILL_NAME = re.compile(r"^name: *(.*?) *$", re.MULTILINE)


class RevisedPack(Pack):
    def __init__(self, shipped: Pack, edits: Mapping[Key, Content]) -> None:
        self.edits = edits
        self.out_of_stock = frozenset(edited(edits, "stock"))
        compiled = {key: edit for key, edit in edits.items() if key[0] not in _UNCOMPILED}
        self._base = _EditedPack(shipped, compiled) if compiled else shipped
        super().__init__(shipped.cache, self._base.root)
        self.shipped = shipped

    @cached_property
    def version(self) -> str:
        return f"{self.shipped.version}+{fingerprint(self.edits)}"

    def entries(self, folder: str, shape: type[E]) -> Entries[E]:
        return self._base.entries(folder, shape)

    def document(self, path: str, shape: type[T]) -> T:
        if shape is Statistics and ANCHOR in self.edits:
            return cast(T, Anchor.model_validate(self.edits[ANCHOR]))
        return self._base.document(path, shape)

    def compiled(self, build: Callable[[Pack], T]) -> T:
        return self._base.compiled(build)

    def _once(self, name: str, owner: Callable[..., object], build: Callable[[], T]) -> T:
        return self.shipped._once(name, owner, build)


class _EditedPack(Pack):
    """Reads its files through the shipped pack's cache, and compiles into a cache of its own."""

    def __init__(self, shipped: Pack, edits: Mapping[Key, Content]) -> None:
        self._shipped = shipped
        self._edits = edits
        super().__init__(shipped.cache / "revised", shipped.root)
        if skills := edited(edits, "skills"):
            self.root = self._copy_with(skills)

    @cached_property
    def version(self) -> str:
        return f"{self._shipped.version}+{fingerprint(self._edits)}"

    def entries(self, folder: str, shape: type[E]) -> Entries[E]:
        aliases = edited(self._edits, "aliases").values()
        if edited(self._edits, folder) or any(alias["table"] == folder for alias in aliases):
            return super().entries(folder, shape)
        return self._shipped.entries(folder, shape)

    def rows(self, folder: str, shape: type[T]) -> list[T]:
        if folder not in SHAPES:
            return self._shipped.rows(folder, shape)
        rows = dict(self._shipped.entries(folder, SHAPES[folder]))
        for name, content in edited(self._edits, folder).items():
            rows[name] = as_entry(self._shipped, folder, name, content)
        for alias, meant in edited(self._edits, "aliases").items():
            if meant["table"] == folder and (entry := rows.get(meant["name"])):
                rows[entry.name] = entry.model_copy(update={"synonyms": (*entry.synonyms, alias)})
        return cast(list[T], list(rows.values()))

    def document(self, path: str, shape: type[T]) -> T:
        shipped = self._shipped.document(path, shape)
        if shape != list[Pair]:
            return shipped
        verse = self._shipped.messages("revision")("local_rule")
        added = (
            Pair(verse=verse, one=Family(herbs={one}), other=Family(herbs={other}), source=LOCAL)
            for one, other in (pair["herbs"] for pair in edited(self._edits, "pairs").values())
        )
        return cast(T, [*cast(list[Pair], shipped), *added])

    def _copy_with(self, skills: Mapping[str, Content]) -> Path:
        """Skills are read as files, so edited ones need a folder to be read from."""
        root = self.cache / f"pack-{self._shipped.version}-{fingerprint(skills)}"
        if not root.exists():
            self.cache.mkdir(parents=True, exist_ok=True, mode=0o700)
            with tempfile.TemporaryDirectory(dir=self.cache) as scratch:
                draft = Path(scratch) / "pack"
                shutil.copytree(self._shipped.root, draft, copy_function=shutil.copyfile)
                (draft / "skills").chmod(0o700)
                files = skill_files(draft)
                for name, skill in skills.items():
                    path = files.get(name, draft / "skills" / f"local-{fingerprint({name: 0})}.md")
                    path.write_text(skill["text"], encoding="utf-8")
                # Another process may have got there first.
                with suppress(OSError):
                    draft.rename(root)
        return root


def as_entry(shipped: Pack, folder: str, name: str, content: Content) -> Entry:
    """A herb's edit holds only what it tightens, so the rest follows an upgrade."""
    kept = dict(shipped.herbs[name]) if folder == "herbs" else {}
    if kept:
        content = content | {"cautions": (*kept["cautions"], *content.get("cautions", ()))}
    return SHAPES[folder].model_validate(kept | content | {"name": name, "source": LOCAL})


def edited(edits: Mapping[Key, Content], subject: Subject | str) -> dict[str, Content]:
    return {name: content for (own, name), content in edits.items() if own == subject}


def skill_files(root: Path) -> dict[str, Path]:
    paths = sorted(root.glob("skills/*.md"))
    return {skill_name(path.read_text(encoding="utf-8")): path for path in paths}


def skill_name(text: str) -> str:
    found = _SKILL_NAME.search(text)
    return found[1].strip("'\"") if found else ""


def fingerprint(edits: Mapping[Any, Any]) -> str:
    written = json.dumps(sorted(edits.items()), sort_keys=True)
    return hashlib.sha256(written.encode()).hexdigest()[:8]
