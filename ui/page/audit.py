"""The audit tab: a visit's timeline, checked as it is shown."""

import gradio as gr

from agent.assistant import storable
from agent.audit.timeline import scope_of, timeline
from agent.store.patients import PatientIndex
from ui.page.context import QUIET, Page, panel, search_box, sent
from ui.page.events import EventWords

ROLES = ("physician", "administrator")
LISTED = 50


def build(page: Page) -> None:
    def search(query: str) -> str:
        index = PatientIndex(page.clinic.store, scope_of(page.account))
        return page.render("audit_visits.html", listings=index.search(storable(query), LISTED))

    def show(event: gr.EventData) -> str:
        found = timeline(page.clinic, str(sent(event).get("visit")), page.account)
        return page.render("timeline.html", timeline=found, words=EventWords(page))

    with gr.Row(equal_height=False):
        with gr.Column(scale=5, min_width=300):
            query = search_box(page.words("audit")("search"), "audit-query")
            visits = panel("audit-visits")
        with gr.Column(scale=15, min_width=560):
            shown = panel("timeline", page.render("timeline.html", timeline=None))
    page.on_search(search, query, visits)
    visits.click(page.handler(show), None, shown, **QUIET)
