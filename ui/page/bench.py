"""The benchmark tab: a file and its arms on one side, runs and their results on the other."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import gradio as gr

import evaluation.bench
from ui.page.context import QUIET, Page, panel, sent

if TYPE_CHECKING:
    from ui.page.bench_runs import RunViews
    from ui.page.bench_setup import Setup

ROLES = ("administrator",)
#: The exported report has the same look.
REPORT_STYLE = Path(evaluation.bench.__file__).parent / "templates" / "report.css"

_POLL_SECONDS = 1
_TO_THE_TOP = "() => { document.getElementById('bench-view').scrollTop = 0 }"
# Gradio patches a panel in place, so one file's boxes would keep what was typed for another.
_FRESH_FORM = "() => { document.getElementById('bench-form')?.reset() }"

Updates = dict[Any, Any]
Many = list[str] | None


def build(page: Page) -> None:
    BenchTab(page).listen()


class BenchTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        words = page.words("bench")

        def upload(name: str, **options: Any) -> gr.File:
            return gr.File(label=words(f"upload.{name}"), elem_id=f"bench-{name}", **options)

        with gr.Row(elem_id="bench", equal_height=False):
            with gr.Column(scale=6, min_width=380, elem_id="bench-side"):
                self.file = upload("file")
                with gr.Accordion(words("further_files"), open=False, elem_id="bench-further"):
                    self.further = [
                        upload("answers", file_count="multiple"),
                        upload("gold"),
                        upload("labels", file_count="multiple"),
                    ]
                self.setup = panel("bench-setup")
                self.runs = panel("bench-runs")
            with gr.Column(scale=14, min_width=480):
                self.view = panel("bench-view")
        #: The run whose progress is on show.
        self.watched = gr.Textbox(visible=False)
        self.timer = gr.Timer(_POLL_SECONDS, active=False)

    def listen(self) -> None:
        page, files = self._page, [self.file, *self.further]
        shown = [self.setup, self.runs, self.view, self.watched, self.timer]
        page.tab.select(page.handler(self.open), self.file, shown, **QUIET)
        gr.on([file.change for file in files], page.handler(self.examine), files, shown, **QUIET)
        self.setup.click(page.handler(self.set_up), files, shown, **QUIET)
        self.setup.change(None, js=_FRESH_FORM)
        for clickable in (self.runs, self.view):
            clicked = clickable.click(page.handler(self.click), None, shown, **QUIET)
            clicked.then(None, js=_TO_THE_TOP)
        self.timer.tick(page.handler(self.poll), self.watched, shown, **QUIET)

    def open(self, file: str | None) -> Updates:
        """A run that is going on, or else the latest, is found again in any browser."""
        views = self._views
        if file:
            return self._listed(views)
        return {self.setup: self._setup.blank()} | self._show(views, {"run": views.latest()})

    def examine(self, file: str | None, answers: Many, gold: str | None, labels: Many) -> Updates:
        form, preview = self._setup.examined(file, answers, gold, labels)
        return {self.setup: form, self.view: preview, self.watched: ""}

    def set_up(
        self, file: str | None, answers: Many, gold: str | None, labels: Many, event: gr.EventData
    ) -> Updates:
        data = sent(event)
        if data.get("do") == "sample":
            form, preview = self._setup.sample(str(data.get("sample")))
            return {self.setup: form, self.view: preview, self.watched: ""}
        run = self._setup.start(data, file, answers, gold, labels)
        return self._show(self._views, {"run": run})

    def click(self, event: gr.EventData) -> Updates:
        views = self._views
        return self._show(views, views.act(sent(event)))

    def poll(self, watched: str) -> Updates:
        views = self._views
        return self._show(views, {"run": watched}) if watched else self._listed(views)

    def _show(self, views: "RunViews", wanted: dict[str, Any]) -> Updates:
        html, watched = views.view(wanted)
        updates = self._listed(views, going=bool(watched))
        return updates | {self.view: html, self.watched: watched}

    def _listed(self, views: "RunViews", going: bool = False) -> Updates:
        html, any_going = views.listing()
        return {self.runs: html, self.timer: gr.Timer(active=going or any_going)}

    # Both are imported on first use, which keeps the benchmarks out of the app's start.

    @property
    def _views(self) -> "RunViews":
        from ui.page.bench_runs import RunViews

        return RunViews(self._page)

    @property
    def _setup(self) -> "Setup":
        from ui.page.bench_setup import Setup

        return Setup(self._page)
