"""What every tab is built from."""

import functools
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from typing import Any, ParamSpec, TypeVar

import gradio as gr
from gradio.context import LocalContext

from agent.accounts.records import Account, Role
from agent.accounts.refusals import require
from agent.clinic import Clinic
from knowledge.messages import Language
from ui.catalogue import Translate, translator
from ui.logs import shown
from ui.render import render, static
from ui.server.identity import account_of

P = ParamSpec("P")
R = TypeVar("R")

#: For every listener: no spinner over its outputs, and no entry in Gradio's own API.
QUIET: dict[str, Any] = {"show_progress": "hidden", "api_visibility": "private"}


class QuietBlocks(gr.Blocks):
    """Gradio prints what fails as it converts a handler's values, and that can quote a note."""

    async def process_api(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        try:
            return await super().process_api(*args, **kwargs)
        except gr.Error as error:
            error.print_exception = False
            raise
        except Exception as error:
            raise gr.Error(escape(shown(error).message), print_exception=False) from None


@dataclass(frozen=True)
class Page:
    """The page is built once for each language, so a tab's words never change."""

    clinic: Clinic
    language: Language
    blocks: gr.Blocks
    #: Who may use this tab, from its module's `ROLES`. None named means every account.
    roles: tuple[Role, ...] = ()
    #: The tab that is being built; its `select` event says when to fill it.
    tab: Any = None

    def words(self, subject: str) -> Translate:
        return translator(subject, self.language)

    def render(self, template: str, **values: object) -> str:
        return render(template, self.clinic.assistant, self.language, **values)

    @property
    def account(self) -> Account:
        """The caller of the handler that is running."""
        request = LocalContext.request.get(None)
        assert request is not None
        assert request.request is not None
        return account_of(request.request)

    def user(self, request: gr.Request) -> str:
        assert request.request is not None
        return account_of(request.request).name

    def load(self, function: Callable[..., Any], outputs: Any) -> None:
        """Fills `outputs` as the page opens, for those who may use this tab."""

        @functools.wraps(function)
        def admitted(*args: Any) -> Any:
            return self.handler(function)(*args) if self.account.has(*self.roles) else gr.skip()

        self.blocks.load(admitted, None, outputs, **QUIET)

    def on_search(self, search: Callable[[str], str], query: gr.Textbox, found: gr.HTML) -> None:
        """Fills `found` when the tab is chosen, and as the query is typed."""
        handler = self.handler(search)
        gr.on(
            [self.tab.select, query.change],
            handler,
            query,
            found,
            trigger_mode="always_last",
            **QUIET,
        )

    def handler(self, function: Callable[P, R], *roles: Role) -> Callable[P, R]:
        """Admits `roles`, or else the tab's, and shows a failure as a message."""

        @functools.wraps(function)
        def guarded(*args: P.args, **kwargs: P.kwargs) -> R:
            with self._guard(roles):
                return function(*args, **kwargs)

        return guarded

    def stream(self, function: Callable[P, Iterator[R]], *roles: Role) -> Callable[P, Iterator[R]]:
        """A handler that yields, to show its progress."""

        @functools.wraps(function)
        def guarded(*args: P.args, **kwargs: P.kwargs) -> Iterator[R]:
            with self._guard(roles):
                yield from function(*args, **kwargs)

        return guarded

    @contextmanager
    def _guard(self, roles: tuple[Role, ...]) -> Iterator[None]:
        try:
            require(self.account, *(roles or self.roles))
            yield
        except Exception as error:
            message = escape(shown(error).text[self.language])
            title = self.words("page")("error")
            raise gr.Error(message, title=title, print_exception=False) from None


def panel(elem_id: str, value: str = "") -> gr.HTML:
    """Rendered HTML whose `data-send` buttons and forms raise its `click` event (see panel.js)."""
    return gr.HTML(
        value,
        elem_id=elem_id,
        elem_classes="bz",
        js_on_load=static("panel.js"),
        apply_default_css=False,
    )


def search_box(hint: str, elem_id: str) -> gr.Textbox:
    return gr.Textbox(
        "", label=hint, placeholder=hint, show_label=False, max_lines=1, elem_id=elem_id
    )


def sent(event: gr.EventData) -> dict[str, Any]:
    """What a panel's button or form sent."""
    return event._data if isinstance(event._data, dict) else {}
