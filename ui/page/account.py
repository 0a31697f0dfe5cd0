"""The page's header, which names the account and hides the tabs that are not for it.

Hiding is a courtesy. What keeps a caller out is the check in `Page.handler`.
"""

from collections.abc import Mapping
from typing import Any

import gradio as gr

from agent.accounts.records import DESKTOP, Account, Role
from ui.page.context import Page
from ui.render import static


class Header:
    def __init__(
        self, page: Page, other_language: str, roles: Mapping[str, tuple[Role, ...]]
    ) -> None:
        """`roles` says who may use each tab, in their order."""
        self._page = page
        self._other_language = other_language
        self._roles = roles
        self._html = gr.HTML(
            self._rendered(DESKTOP),
            elem_id="header",
            elem_classes="bz",
            apply_default_css=False,
            js_on_load=static("signed_out.js"),
        )

    def fit_to_account(self, tabs: gr.Tabs) -> None:
        self._page.load(self._fitted, [self._html, tabs])

    def _fitted(self) -> Any:
        account = self._page.account
        if account == DESKTOP:
            return gr.skip()
        own = next(name for name, roles in self._roles.items() if roles and account.has(*roles))
        already_there = own == next(iter(self._roles))
        return self._rendered(account), gr.skip() if already_there else gr.update(selected=own)

    def _rendered(self, account: Account) -> str:
        page = self._page
        usual = page.language == page.clinic.settings.language
        return page.render(
            "header.html",
            account=None if account == DESKTOP else account,
            offered={name: account.has(*roles) for name, roles in self._roles.items()},
            own_path="/" if usual else f"/{page.language}/",
            other_language=self._other_language,
        )
