"""Saves a clinic's edits, and puts each on the audit trail."""

from collections.abc import Callable, Mapping

from knowledge.errors import InputError
from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.revision import forms
from knowledge.revision.overlay import SHAPES, edited
from knowledge.revision.records import Content, Edit, Key
from knowledge.revision.revisions import Revisions
from knowledge.revision.validation import ALIASED

#: Adds an event, by its kind and author, to the audit trail.
Audit = Callable[..., None]

MAX_NAME_CHARACTERS = 40


class Editor:
    def __init__(self, revisions: Revisions, pack: Pack, audit: Audit, author: str) -> None:
        self._revisions = revisions
        self._pack = pack
        self._audit = audit
        self._author = author
        self._say = pack.messages("revision")

    def save_form(self, key: Key, typed: Mapping[str, str], seen: int | None = None) -> Edit:
        key = (key[0], self._name(key[1]))
        shipped = self._revisions.shipped
        content = forms.content(self._pack, shipped, key, typed)
        if "synonyms" in content:
            # The form shows the clinic's aliases too, which stay edits of their own.
            aliases = edited(self._revisions.standing(), "aliases")
            own = {alias for alias, meant in aliases.items() if meant["name"] == key[1]}
            content["synonyms"] = [word for word in content["synonyms"] if word not in own]
        before = forms.shipped_values(shipped, key)
        after = before | content
        is_shipped = bool(before) and not any(forms.differences(key[0], before, after))
        return self.save(key, None if is_shipped else content, seen)

    def add_alias(self, alias: str, target: str) -> Edit:
        for table in ALIASED:
            if entry := self._pack.entries(table, SHAPES[table]).find(target.strip()):
                key: Key = ("aliases", fold(self._name(alias)))
                return self.save(key, {"table": table, "name": entry.name})
        raise InputError("invalid_edit", self._say("unknown.entry", name=target))

    def add_pair(self, one: str, other: str) -> Edit:
        herbs = sorted(map(self._herb, (one, other)))
        return self.save(("pairs", " + ".join(herbs)), {"herbs": herbs})

    def mark_out_of_stock(self, herb: str) -> Edit:
        return self.save(("stock", self._herb(herb)), {})

    def save(self, key: Key, content: Content | None, seen: int | None = None) -> Edit:
        """Content of None takes the clinic's edit away."""
        return self._audited(self._revisions.save(key, content, self._author, seen))

    def undo(self, number: int) -> Edit:
        return self._audited(self._revisions.undo(number, self._author))

    def _audited(self, edit: Edit) -> Edit:
        self._audit(
            "library_edit", edit.author, number=edit.number, subject=edit.subject, name=edit.name
        )
        return edit

    def _herb(self, wording: str) -> str:
        if herb := self._pack.herbs.find(wording.strip()):
            return herb.name
        raise InputError("invalid_edit", self._say("unknown.herbs", name=wording))

    def _name(self, typed: str) -> str:
        name = " ".join(typed.split())
        if fold(name) and len(name) <= MAX_NAME_CHARACTERS:
            return name
        cause = (
            self._say("too_long", limit=MAX_NAME_CHARACTERS)
            if fold(name)
            else self._say("shape.missing")
        )
        raise InputError(
            "invalid_edit", self._say("fault", place=self._say("field.name"), cause=cause)
        )
