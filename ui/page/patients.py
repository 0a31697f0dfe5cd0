"""The tab that finds a visit again, by name, number or date."""

import gradio as gr

from agent.visit.actions import Return
from ui.page.context import QUIET, Page, panel, search_box, sent

ROLES = ("physician",)


def build(page: Page) -> None:
    words = page.words("patients")

    def search(query: str) -> str:
        listings = page.clinic.visits.search(query or "", page.account.name)
        return page.render("patients.html", listings=listings)

    def begin_return(event: gr.EventData, request: gr.Request) -> str:
        visits, user = page.clinic.visits, page.user(request)
        previous = visits.get(str(sent(event).get("visit")), user)
        visit = visits.open(user)
        visits.send(visit.id, words("return"), user, click=Return(visit=previous.id))
        return visit.id

    query = search_box(words("search"), "patient-query")
    found = panel("patients")
    opened = gr.Textbox(visible="hidden", container=False)
    page.on_search(search, query, found)
    found.click(page.handler(begin_return), None, opened, **QUIET).success(
        None, opened, js="(id) => { location.search = '?visit=' + id }"
    )
