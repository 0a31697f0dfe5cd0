"""What every tab is built from."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any, ParamSpec, TypeVar

import gradio as gr

from agent.clinic import Clinic
from knowledge.messages import Language
from ui.catalogue import Translate, translator
from ui.logs import shown
from ui.render import render, static
from ui.server.identity import user_of

P = ParamSpec("P")
R = TypeVar("R")

#: For every listener: no spinner over its outputs, and no entry in Gradio's own API.
QUIET: dict[str, Any] = {"show_progress": "hidden", "api_visibility": "private"}


@dataclass(frozen=True)
class Page:
    """The page is built once for each language, so a tab's words never change."""

    clinic: Clinic
    language: Language
    blocks: gr.Blocks

    def words(self, subject: str) -> Translate:
        return translator(subject, self.language)

    def render(self, template: str, **values: object) -> str:
        return render(template, self.clinic.assistant, self.language, **values)

    def user(self, request: gr.Request) -> str:
        assert request.request is not None
        return user_of(request.request)

    def handler(self, function: Callable[P, R]) -> Callable[P, R]:
        """Shows a failure as a message. The traceback that Gradio prints can quote a note."""

        @functools.wraps(function)
        def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
            try:
                return function(*args, **kwargs)
            except Exception as error:
                message = escape(shown(error).text[self.language])
                title = self.words("page")("error")
                raise gr.Error(message, title=title, print_exception=False) from None

        return guarded


def panel(elem_id: str, value: str = "") -> gr.HTML:
    """Rendered HTML whose `data-send` buttons and forms raise its `click` event (see panel.js)."""
    return gr.HTML(
        value,
        elem_id=elem_id,
        elem_classes="bz",
        js_on_load=static("panel.js"),
        apply_default_css=False,
    )


def sent(event: gr.EventData) -> dict[str, Any]:
    """What a panel's button or form sent."""
    return event._data if isinstance(event._data, dict) else {}
