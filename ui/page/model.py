"""The model tab: its settings, what its endpoints support, and its health."""

import os
from collections.abc import Sequence
from typing import Any, get_args
from urllib.parse import urlsplit

import gradio as gr
from pydantic import ValidationError

from agent.model.probe import Support, probe
from agent.model.records import Mode, ProviderName
from agent.settings import Settings
from knowledge.errors import InputError
from ui.model_facts import ModelFacts
from ui.page.context import QUIET, Page, panel, sent

ROLES = ("administrator",)

_TYPED = ("model_url", "model", "model_key", "model_timeout", "model_tokens")
_CHOSEN = {"model_provider": get_args(ProviderName), "model_mode": get_args(Mode)}
_TICKED = ("model_thinking", "model_plans", "model_consent")


def build(page: Page) -> None:
    tab = ModelTab(page)
    with gr.Row(equal_height=False):
        with gr.Column(scale=8, min_width=360):
            form = panel("model-settings")
        with gr.Column(scale=12, min_width=480):
            status = panel("model-status")
    page.tab.select(page.handler(tab.show), None, [form, status], **QUIET)
    saved = form.click(page.handler(tab.save), None, [form, status], **QUIET)
    saved.success(page.handler(tab.test), None, status, **QUIET)
    status.click(page.handler(tab.status), None, status, **QUIET)


class ModelTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._clinic = page.clinic
        self._words = page.words("model")

    def show(self) -> tuple[str, str]:
        return self._form(), self._status()

    def status(self) -> str:
        return self._status()

    def save(self, event: gr.EventData) -> tuple[str, str]:
        fields = {name: str(values[0]) for name, values in sent(event).get("fields", {}).items()}
        changes = self._changes(fields)
        self._clinic.change_settings(changes)
        public = {name: value for name, value in changes.items() if name != "model_key"}
        self._clinic.store.record("model_settings", self._page.account.name, **public)
        return self._form(), self._status(testing=True)

    def test(self) -> str:
        model = self._clinic.assistant.model
        return self._status(probe(model) if model else ())

    def _changes(self, fields: dict[str, str]) -> dict[str, Any]:
        """None removes a setting, which leaves its default."""
        before = self._clinic.settings
        names = [name for name in (*_TYPED, *_CHOSEN, *_TICKED) if not _fixed(name)]
        given = {name: text for name in names if (text := fields.get(name, "").strip())}
        after = self._validated(given)
        urls = before.model_urls if _fixed("model_url") else after.model_urls
        changes = {name: getattr(after, name) if name in given else None for name in names}
        # Neither a saved key nor an earlier consent may follow a changed URL to another server.
        moved = not urls or not set(urls) <= set(before.model_urls)
        if "model_key" in given:
            changes["model_key"] = after.model_key.get_secret_value()
        elif not moved:
            changes.pop("model_key", None)
        if "model_consent" in given:
            hosts = ",".join(urlsplit(url).hostname or "" for url in urls)
            changes["model_consent"] = (
                before.model_consent if moved and before.model_consent else hosts
            )
        return changes

    def _validated(self, values: dict[str, Any]) -> Settings:
        try:
            return Settings(home=self._clinic.settings.home, **values)
        except ValidationError as error:
            first = error.errors()[0]
            field, cause = (
                self._words(str(first["loc"][0])),
                first["msg"].removeprefix("Value error, "),
            )
            raise InputError(
                "invalid_setting", self._words("invalid", field=field, cause=cause)
            ) from None

    def _form(self) -> str:
        settings = self._clinic.settings
        fixed = {name for name in Settings.model_fields if _fixed(name)}
        hosts = {urlsplit(url).hostname for url in settings.model_urls}
        ticked = {name: bool(getattr(settings, name)) for name in _TICKED}
        ticked["model_consent"] &= hosts <= set(settings.model_consents)
        return self._page.render(
            "model_settings.html", settings=settings, fixed=fixed, chosen=_CHOSEN, ticked=ticked
        )

    def _status(self, tested: Sequence[Support] = (), testing: bool = False) -> str:
        return self._page.render(
            "model_status.html",
            model=self._clinic.assistant.model,
            facts=ModelFacts(self._page.language),
            tested=tested,
            testing=testing,
        )


def _fixed(name: str) -> bool:
    """A variable outranks the file, so changing the file would do nothing."""
    return bool(os.environ.get(f"BIANZHENG_{name.upper()}"))
