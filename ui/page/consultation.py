"""The consultation tab: the chat on one side, the visit's record on the other."""

from typing import Any

import gradio as gr

from agent.lifecycle import ENDED
from agent.visit.actions import Action
from agent.visit.records import Exchange, Listing, Visit
from knowledge.errors import NotFoundError
from ui.catalogue import worded
from ui.page.clicks import described, parse_click
from ui.page.context import QUIET, Page, panel, sent
from ui.page.live import Live
from ui.page.views import VisitView
from ui.render import literal

ROLES = ("physician",)

#: Stands for a visit that has no turn yet, and so is not stored.
NEW = "new"

# The address names the visit, so that a reload, a restart or the other language finds it again.
_NAME_IN_ADDRESS = "(id) => { history.replaceState(null, '', '?visit=' + encodeURIComponent(id)) }"

Shown = tuple[Any, list[dict[str, str]], str, str]


def build(page: Page) -> None:
    words = page.words("page")
    with gr.Row(elem_id="consultation", equal_height=False):
        with gr.Column(scale=7, min_width=360, elem_id="conversation"):
            with gr.Row(elem_id="visits"):
                visit = gr.Dropdown(
                    [(words("new_visit"), NEW)],
                    label=words("visits"),
                    allow_custom_value=True,
                    container=False,
                    scale=3,
                )
                new = gr.Button(words("next_patient"), size="md", min_width=110, elem_id="next")
            chat = gr.Chatbot(
                label=words("tab.consultation"),
                show_label=False,
                latex_delimiters=[],
                buttons=[],
                group_consecutive_messages=False,
                placeholder=words("chat_placeholder"),
                elem_id="chat",
            )
            replies = panel("replies")
            message = gr.Textbox(
                label=words("message"),
                placeholder=words("message_placeholder"),
                show_label=False,
                max_lines=5,
                submit_btn=words("send"),
                autofocus=True,
                elem_id="message",
            )
        with gr.Column(scale=13, min_width=480):
            live = Live(page)
            record = panel("record")

    tab = Consultation(page, live)
    shown = [visit, chat, replies, record]
    page.load(tab.restore, shown)
    visit.input(page.handler(tab.show), visit, shown, **QUIET)
    visit.change(None, visit, js=_NAME_IN_ADDRESS)
    new.click(page.handler(tab.next_patient), None, shown, **QUIET)
    live.listen(message.submit, tab.submit, [visit, message], [*shown, message])
    for clickable in (replies, record):
        live.listen(clickable.click, tab.click, visit, shown)


class Consultation:
    def __init__(self, page: Page, live: Live) -> None:
        self._page = page
        self._live = live
        self._visits = page.clinic.visits
        self._words = page.words("page")

    def restore(self, request: gr.Request) -> Shown:
        """The visit that the address names, or else the latest if it is still open."""
        latest = self._visits.recent(self._page.user(request), limit=1)
        usual = latest[0].id if latest and latest[0].phase not in ENDED else NEW
        try:
            return self.show(dict(request.query_params).get("visit", usual), request)
        except NotFoundError:
            return self.show(NEW, request)

    def next_patient(self, request: gr.Request) -> Shown:
        return self.show(NEW, request)

    def submit(self, visit_id: str, text: str, request: gr.Request) -> tuple[Any, ...]:
        return (*self._send(visit_id, text, request), "")

    def click(self, visit_id: str, event: gr.EventData, request: gr.Request) -> Shown:
        click = parse_click(sent(event), self._page)
        if isinstance(click, str):
            return self._send(visit_id, click, request)
        return self._send(visit_id, described(click, self._page), request, click)

    def show(self, visit_id: str, request: gr.Request) -> Shown:
        user = self._page.user(request)
        visit, turns = (None, []) if visit_id == NEW else self._visits.with_chat(visit_id, user)
        assistant = self._page.clinic.assistant
        view = visit and VisitView(
            assistant, visit, turns[-1] if turns else None, self._page.language
        )
        return (
            gr.update(choices=self._choices(user, visit), value=visit_id),
            [message for turn in turns for message in self._messages(turn)],
            self._page.render("replies.html", view=view),
            self._page.render("record.html", view=view, examples=assistant.examples),
        )

    def _send(
        self, visit_id: str, text: str, request: gr.Request, click: Action | None = None
    ) -> Shown:
        user = self._page.user(request)
        if visit_id == NEW:
            visit_id = self._visits.open(user).id
        aide = self._live.aide(lambda: self._preview(visit_id, text or "", user, click))
        self._visits.send(visit_id, text or "", user, click=click, aide=aide)
        return self.show(visit_id, request)

    def _preview(self, visit_id: str, text: str, user: str, click: Action | None) -> str:
        visit, turn = self._visits.preview(visit_id, text, user, click)
        view = VisitView(self._page.clinic.assistant, visit, turn, self._page.language)
        return self._page.render("record.html", view=view, examples=())

    def _messages(self, turn: Exchange) -> list[dict[str, str]]:
        return [
            {"role": "user", "content": literal(turn.text)},
            {"role": "assistant", "content": literal(worded(turn, "reply", self._page.language))},
        ]

    def _choices(self, user: str, visit: Visit | None) -> list[tuple[str, str]]:
        listings = {listing.id: listing for listing in self._visits.recent(user)}
        if visit and visit.id not in listings:
            listings[visit.id] = visit.listing
        return [(self._words("new_visit"), NEW), *map(self._choice, listings.values())]

    def _choice(self, listing: Listing) -> tuple[str, str]:
        labels, language = self._page.clinic.assistant.labels, self._page.language
        title = labels.listed("findings", listing.title.split())[language]
        phase = self._words(f"phase.{listing.phase}")
        parts = (f"{listing.opened.astimezone():%m-%d %H:%M}", listing.name, phase, title)
        return " · ".join(filter(None, parts)), listing.id
