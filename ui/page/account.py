"""The page's header, which names the account and hides the tabs that are not for it.

Hiding is a courtesy. What keeps a caller out is the check in `Page.handler`.
"""

from typing import Any

import gradio as gr

from agent.accounts.records import DESKTOP, Account, Role
from ui.page.context import QUIET, Page
from ui.render import static


class Header:
    def __init__(self, page: Page, other_language: str) -> None:
        self._page = page
        self._other_language = other_language
        self._tabs: list[tuple[gr.Tab, tuple[Role, ...]]] = []
        self._html = gr.HTML(
            self._rendered(None),
            elem_id="header",
            elem_classes="bz",
            apply_default_css=False,
            js_on_load=static("signed_out.js"),
        )

    def offers(self, tab: gr.Tab, roles: tuple[Role, ...]) -> None:
        self._tabs.append((tab, roles))

    def fit_to_account(self, tabs: gr.Tabs) -> None:
        fitted = self._page.load(self._fitted, [self._html, *(tab for tab, _ in self._tabs)])
        # Given with the tabs' own changes, a selection would make Gradio drop some of them.
        fitted.then(self._page.handler(self._first_tab), None, tabs, **QUIET)

    def _fitted(self) -> Any:
        account = self._page.account
        if account == DESKTOP:
            return gr.skip()
        shown = [gr.update(visible=account.has(*roles)) for _, roles in self._tabs]
        return self._rendered(account), *shown

    def _first_tab(self) -> Any:
        account = self._page.account
        own = next(tab for tab, roles in self._tabs if roles and account.has(*roles))
        return gr.skip() if own is self._tabs[0][0] else gr.update(selected=own.id)

    def _rendered(self, account: Account | None) -> str:
        page = self._page
        usual = page.language == page.clinic.settings.language
        return page.render(
            "header.html",
            account=account,
            own_path="/" if usual else f"/{page.language}/",
            other_language=self._other_language,
        )
