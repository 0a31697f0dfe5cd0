"""The administrator's tab: backups, the whole audit, and accounts."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime
from typing import Any, TypeVar

import gradio as gr

from agent.accounts.accounts import Accounts, folded
from agent.accounts.handover import inherit
from agent.accounts.records import DESKTOP
from agent.accounts.records import ROLES as ALL_ROLES
from agent.audit import trail
from agent.audit.verify import verify_folder
from agent.store.backup import back_up
from agent.store.folder import BACKUPS
from agent.store.restore import backups_in
from knowledge.errors import InputError
from ui.page.context import QUIET, Page, panel, sent
from ui.page.events import EventWords

ROLES = ("administrator",)
EVENTS_SHOWN = 30

R = TypeVar("R")


def build(page: Page) -> None:
    tab, shown = Management(page), panel("management")
    page.tab.select(page.handler(tab.show), None, shown, **QUIET)
    # Verifying years of visits takes minutes, so this one shows that it is working.
    shown.click(page.handler(tab.click), None, shown, api_visibility="private")


class Management:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._clinic = page.clinic
        self._words = page.words("audit")

    def show(self) -> str:
        return self._rendered()

    def click(self, event: gr.EventData) -> str:
        click, settings = sent(event), self._clinic.settings
        if click.get("do") == "verify":
            return self._rendered(report=_in_child(verify_folder, settings))
        if click.get("do") == "back_up":
            backup = _in_child(back_up, settings.home)
            self._clinic.store.record("backup", self._page.account.name, file=backup.path.name)
            return self._rendered(notice=self._words("backed_up", path=backup.path))
        return self._rendered(notice=self._change_account(click))

    def _change_account(self, click: dict[str, Any]) -> str:
        caller, store = self._page.account, self._clinic.store
        fields = click.get("fields", {})
        text = {key: "".join(fields.get(key, ())) for key in ("name", "full_name", "password")}
        name, roles = folded(str(click.get("name", text["name"]))), fields.get("role", ())
        accounts, do = Accounts(store, caller.name), click.get("do")
        # The first account ends the desktop's free access, so that step is the command line's.
        own = name == caller.name and (do == "disable" or "administrator" not in roles)
        if caller == DESKTOP or own:
            raise InputError("forbidden", self._words("not_own_account"))
        if do == "add":
            account = accounts.add(name, roles, text["password"], text["full_name"])
            inherit(store, account, caller.name)
        elif do == "change":
            if text["password"]:
                accounts.set_password(name, text["password"])
            accounts.change(name, roles, text["full_name"])
        elif do in ("disable", "enable"):
            accounts.set_disabled(name, do == "disable")
        return self._words("saved", name=accounts.get(name).name)

    def _rendered(self, **outcome: object) -> str:
        store, folder = self._clinic.store, self._clinic.settings.home / BACKUPS
        with store.reading() as db:
            events = trail.of_clinic(db, EVENTS_SHOWN)
        last = [datetime.fromtimestamp(each.stat().st_mtime) for each in backups_in(folder)[-1:]]
        return self._page.render(
            "management.html",
            **{"report": None, "notice": None} | outcome,
            accounts=Accounts(store).all(),
            caller=self._page.account,
            roles=ALL_ROLES,
            events=events,
            words=EventWords(self._page),
            backups=folder,
            last_backup=last[0] if last else None,
        )


def _in_child(work: Callable[[Any], R], argument: object) -> R:
    """A busy thread in this process would slow every physician's turns."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, argument).result()
