"""Gathers what each view of the library tab shows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from agent.curation.anchor import load_anchor
from knowledge.errors import NotFoundError
from knowledge.library import catalogue
from knowledge.library.cards.kinds import card
from knowledge.library.reference import credit
from knowledge.library.tables import TABLES, Subject
from knowledge.loader import Pack
from knowledge.messages import Text
from knowledge.revision import forms
from knowledge.revision.overlay import ANCHOR, edited, skill_files
from knowledge.revision.records import Content, Edit, Key
from knowledge.revision.revisions import latest
from knowledge.schema.element import Manifestation
from knowledge.schema.judging import Statistics, TheoryRule
from ui.page.context import Page

LISTS = ("stock", "aliases", "pairs")
_KINDS = {table: kind for kind, table in TABLES.items()}
_PAGE = 20
_NAMES, _HITS, _EDITS_SHOWN = 30, 8, 200

Values = dict[str, Any]


@dataclass(frozen=True)
class Click:
    """What a button or form sent. Every value is read as text."""

    values: Values

    def __getitem__(self, name: str) -> str:
        return str(self.values.get(name, ""))

    @property
    def fields(self) -> dict[str, str]:
        sent = self.values.get("fields")
        return (
            {name: str(values[0]) for name, values in sent.items()}
            if isinstance(sent, dict)
            else {}
        )

    def field(self, name: str) -> str:
        return self.fields.get(name, "")

    @property
    def key(self) -> Key:
        table, _, name = self["entry"].partition("/")
        return cast(Key, (table, name))


@dataclass(frozen=True)
class Change:
    edit: Edit
    #: Each changed field, as it was and as it is.
    differences: list[tuple[str, str, str]]
    is_latest: bool


class Views:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._views: dict[str, Callable[[Click], Values]] = {
            "start": self._start,
            "ask": self._ask,
            "browse": self._browse,
            "entry": self._entry,
            "edit": self._edit,
            "list": self._list,
            "history": self._history,
            "imports": self._imports,
            "source": self._source,
            "anchor": self._anchor,
        }

    def menu(self, click: Click) -> str:
        current = click["table"] or click.key[0] or click["do"]
        values = {"tables": catalogue.BROWSED, "lists": LISTS, "current": current}
        set_aside = len(self._page.clinic.revisions.revised().set_aside)
        return self._page.render("library/menu.html", set_aside=set_aside, **values)

    def show(self, click: Click, **outcome: object) -> str:
        view = "anchor" if click["entry"] == "anchors/statistics" else click["do"]
        if view not in self._views:
            raise self._missing(view)
        may_edit = self._page.account.has("administrator")
        values = {"error": None, "notice": None, **self._views[view](click), **outcome}
        return self._page.render(f"library/{view}.html", may_edit=may_edit, **values)

    @property
    def _pack(self) -> Pack:
        return self._page.clinic.assistant.pack

    def _start(self, _: Click) -> Values:
        counts = {table: len(catalogue.entries(self._pack, table)) for table in TABLES.values()}
        return {"counts": counts, "version": self._pack.version}

    def _ask(self, click: Click) -> Values:
        assistant = self._page.clinic.assistant
        text, library = assistant.accept(click["text"]), assistant.library
        hits = [*library.search(text, "text_terms", _HITS), *library.search(text, "case_terms", 3)]
        return {
            "question": text,
            "answer": library.ask(text),
            "names": catalogue.named_like(self._pack, text, _NAMES),
            "hits": hits,
            "credit": library.credit,
        }

    def _browse(self, click: Click) -> Values:
        if (table := click["table"]) not in catalogue.BROWSED:
            raise self._missing(table)
        return {"table": table, "groups": catalogue.grouped(self._pack, table)}

    def _entry(self, click: Click) -> Values:
        pack, key = self._pack, click.key
        table, name = key
        values: Values = {"table": table, "name": name, "title": Text(name, name), "source": None}
        values |= {"editable": table in forms.FORMS, "changes": self._changes(key)}
        values["is_out"] = table == "herbs" and name in pack.out_of_stock
        if table in _KINDS and name in catalogue.entries(pack, table):
            shown = card(pack, Subject(_KINDS[table], name))
            passage = shown.passage(shown.SECTIONS)
            rows = [(section.heading, section.body) for section in passage.sections]
            return values | {
                "title": passage.title,
                "rows": rows,
                "source": credit(pack, [passage]),
            }
        return values | {"rows": self._plain_rows(key)}

    def _plain_rows(self, key: Key) -> list[tuple[Text, Text]]:
        """For what only the matrix cites: an element, a skill, a manifestation or a theory rule."""
        pack, (table, name) = self._pack, cast(tuple[str, str], key)
        rows: dict[str, str] = {}
        if table == "anchors":
            for rule in pack.document("anchors/theory.yaml", tuple[TheoryRule, ...]):
                rows |= {"signs": "、".join(rule.signs)} if rule.name == name else {}
        elif table == "manifestations" and name in pack.entries(table, Manifestation):
            rows = {"signs": "、".join(pack.entries(table, Manifestation)[name].signs)}
        elif (table == "skills" and name in skill_files(pack.root)) or (
            table == "elements" and name in catalogue.entries(pack, table)
        ):
            rows = {field.name: field.text for field in forms.form(pack, key, None)}
        if not rows:
            raise self._missing(name)
        say = pack.messages("revision")
        return [(say(f"field.{field}"), Text(text, text)) for field, text in rows.items() if text]

    def _edit(self, click: Click) -> Values:
        revisions, key = self._page.clinic.revisions, click.key
        if key[0] not in forms.FORMS:
            raise self._missing(key[0])
        standing = revisions.standing().get(key)
        return {
            "table": key[0],
            "name": key[1],
            "fields": forms.form(self._pack, key, standing),
            "typed": click.fields,
            "choices": forms.CHOICES,
            "seen": click["seen"] or latest(revisions.history(), key),
            "is_edited": standing is not None,
            "heading": lambda field: self._pack.messages("revision")(f"field.{field}"),
        }

    def _list(self, click: Click) -> Values:
        if (table := click["table"]) not in LISTS:
            raise self._missing(table)
        rows = edited(self._page.clinic.revisions.standing(), table)
        return {"table": table, "rows": rows, "typed": click.fields}

    def _history(self, _: Click) -> Values:
        revisions = self._page.clinic.revisions
        faults = revisions.revised().set_aside
        set_aside = {key: revisions.describe(key, fault) for key, fault in faults.items()}
        return {"changes": self._changes(None), "set_aside": set_aside, "forms": forms.FORMS}

    def _changes(self, key: Key | None) -> list[Change]:
        """Newest first."""
        revisions, say = self._page.clinic.revisions, self._pack.messages("revision")
        history = [edit for edit in revisions.history() if key in (None, edit.key)]
        last = {edit.key: edit.number for edit in history}
        before: dict[Key, Content | None] = {}
        pairs = []
        for edit in history:
            pairs.append((edit, before.get(edit.key)))
            before[edit.key] = edit.content
        changes = []
        for edit, earlier in reversed(pairs[-_EDITS_SHOWN:]):
            shipped = forms.shipped_values(revisions.shipped, edit.key)
            sides = (shipped | (content or {}) for content in (earlier, edit.content))
            found = [
                (say(f"field.{field}")[self._page.language], old, new)
                for field, old, new in forms.differences(edit.subject, *sides)
            ]
            changes.append(Change(edit, found, last[edit.key] == edit.number))
        return changes

    def _imports(self, _: Click) -> Values:
        sources = self._page.clinic.assistant.library.shelf.sources()
        return {"sources": sources, "previews": None, "results": None, "removed": None}

    def _source(self, click: Click) -> Values:
        library = self._page.clinic.assistant.library
        source = next((s for s in library.shelf.sources() if s.name == click["name"]), None)
        if source is None:
            raise self._missing(click["name"])
        start = int(click["start"]) if click["start"].isdecimal() else 0
        return {
            "source": source,
            "total": source.pairs + source.cases + source.passages,
            "hits": library.shelf.page(source.id, start, _PAGE),
            "credit": library.credit,
            "start": start,
            "step": _PAGE,
        }

    def _anchor(self, _: Click) -> Values:
        clinic = self._page.clinic
        return {
            "anchor": load_anchor(clinic.settings.home),
            "is_on": ANCHOR in clinic.revisions.standing(),
            "in_use": self._pack.document("anchors/statistics.yaml", Statistics),
            "distilled": None,
        }

    def _missing(self, name: str) -> NotFoundError:
        return NotFoundError("no_entry", self._page.words("library")("missing", name=name[:60]))
