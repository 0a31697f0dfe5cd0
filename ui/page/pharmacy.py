"""The pharmacist's tab: the signed prescriptions of every physician, to read and print."""

from agent.assistant import storable
from agent.store.signed import signed_visits
from ui.page.context import Page, panel, search_box
from ui.plain import PlainText

ROLES = ("pharmacist",)
SHOWN = 20


def build(page: Page) -> None:
    def search(query: str) -> str:
        visits = signed_visits(page.clinic.store, storable(query), SHOWN)
        plain = PlainText(page.clinic.assistant, page.language)
        return page.render("pharmacy.html", visits=visits, plain=plain)

    query = search_box(page.words("audit")("pharmacy.search"), "pharmacy-query")
    page.on_search(search, query, panel("pharmacy"))
