"""Carries out the edits that the library tab's forms and buttons send."""

from typing import get_args

from knowledge.errors import InputError, NotFoundError
from knowledge.revision import forms
from knowledge.revision.records import Key, Subject
from ui.page.context import Page
from ui.page.library_views import LISTS, Click, Views

EDITS = ("save", "add", "revert", "undo", "switch")


class Edits:
    def __init__(self, page: Page, views: Views) -> None:
        self._page = page
        self._views = views

    def apply(self, click: Click) -> tuple[Click, str]:
        """The view that follows. After a refusal it is the same form, with what was typed."""
        try:
            following = self._after(self._change(click))
        except InputError as error:
            view = {"save": "edit", "add": "list", "switch": "anchor"}.get(click["do"], "history")
            again = Click(click.values | {"do": view})
            return again, self._views.show(again, error=error.text)
        try:
            return following, self._views.show(following, notice="saved")
        except NotFoundError:
            # The edit took away an entry of the clinic's own.
            following = Click({"do": "history"})
            return following, self._views.show(following, notice="saved")

    def _change(self, click: Click) -> Key | None:
        """Gives what was changed, or None to show the history."""
        page, (table, name) = self._page, click.key
        editor = page.clinic.editor(page.account.name)
        match click["do"], click["table"]:
            case "save", _ if table in forms.FORMS:
                seen = int(click["seen"]) if click["seen"].isdecimal() else 0
                return editor.save_form(
                    (table, name or click.field("name")), click.fields, seen
                ).key
            case "add", "stock":
                return editor.mark_out_of_stock(click.field("one")).key
            case "add", "aliases":
                return editor.add_alias(click.field("one"), click.field("other")).key
            case "add", "pairs":
                return editor.add_pair(click.field("one"), click.field("other")).key
            case "revert", _ if table in get_args(Subject):
                return editor.save(click.key, None).key
            case "undo", _ if click["number"].isdecimal():
                editor.undo(int(click["number"]))
            case "switch", _:
                from agent.curation.curator import Curator  # It loads the importers.

                Curator(page.clinic, page.account.name).switch_anchor(on=click["to"] == "on")
                return "anchor", ""
        return None

    def _after(self, changed: Key | None) -> Click:
        if changed is None or changed[0] == "anchor":
            return Click({"do": "anchor" if changed else "history"})
        if changed[0] in LISTS:
            return Click({"do": "list", "table": changed[0]})
        return Click({"do": "entry", "entry": "/".join(changed)})
