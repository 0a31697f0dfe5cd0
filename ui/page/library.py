"""The library tab: questions and browsing for everyone, imports and edits for administrators."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from agent.accounts.refusals import require
from knowledge.errors import BianzhengError
from ui import library_jobs
from ui.page.context import QUIET, Page, panel, sent
from ui.page.library_edits import EDITS, Edits
from ui.page.library_views import Click, Views

# panel.js leaves the entry behind a matrix cell here, and opens this tab.
_WANTED_ENTRY = """(_, opened) => {
  const entry = window.wantedEntry ?? "";
  window.wantedEntry = undefined;
  return [entry, opened];
}"""

#: The menu, the panel, and whether the upload is shown.
Shown = tuple[Any, Any, Any]


def build(page: Page) -> None:
    words, tab = page.words("library"), LibraryTab(page)
    entry, opened = gr.Textbox(visible=False), gr.Checkbox(visible=False)
    with gr.Row(elem_id="library", equal_height=False):
        with gr.Column(scale=0, min_width=170):
            menu = panel("library-menu")
        with gr.Column(elem_id="library-main"):
            question = gr.Textbox(
                label=words("ask"),
                placeholder=words("placeholder"),
                show_label=False,
                max_lines=1,
                submit_btn=words("ask"),
                elem_id="library-question",
            )
            with gr.Column(visible=False, elem_id="library-upload") as upload:
                files = gr.File(label=words("files"), file_count="multiple", height=130)
            view = panel("library-view")

    shown = [menu, view, upload]
    page.tab.select(
        page.handler(tab.enter), [entry, opened], [*shown, opened], js=_WANTED_ENTRY, **QUIET
    )
    question.submit(page.handler(tab.ask), question, shown, **QUIET)
    files.upload(page.stream(tab.preview, "administrator"), files, shown, **QUIET)
    for clickable in (menu, view):
        clickable.click(page.stream(tab.click), files, [*shown, files], **QUIET)


class LibraryTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._views = Views(page)
        self._edits = Edits(page, self._views)

    def enter(self, entry: str, opened: bool) -> tuple[Any, ...]:
        """Coming back to the tab leaves it as it was, with any form that is half filled in."""
        if opened and not entry:
            return (gr.skip(),) * 4
        click = Click({"do": "entry", "entry": entry} if entry else {"do": "start"})
        return (*self._shown(click, self._views.show(click)), True)

    def ask(self, text: str) -> Shown:
        click = Click({"do": "ask" if text.strip() else "start", "text": text})
        return self._shown(click, self._views.show(click))

    def preview(self, files: list[str]) -> Iterator[Shown]:
        job = partial(library_jobs.preview, [Path(file) for file in files])
        yield from self._run(job, "imports", "previews")

    def click(self, files: list[str] | None, event: gr.EventData) -> Iterator[tuple[Any, ...]]:
        click, paths = Click(sent(event)), [Path(file) for file in files or ()]
        if click["do"] in ("import", "discard"):
            options = (bool(click.field("authoritative")), bool(click.field("skip")))
            job = partial(library_jobs.import_files, paths, *options)
            steps = self._run(job, "imports", "results") if click["do"] == "import" else ()
            yield from ((*shown, gr.skip()) for shown in steps)
            # An upload is not de-identified, so it does not wait for the hourly clean-up.
            for path in paths:
                path.unlink(missing_ok=True)
            imports = Click({"do": "imports"})
            shown = (gr.skip(),) * 3 if steps else self._shown(imports, self._views.show(imports))
            yield (*shown, None)
            return
        for shown in self._answer(click):
            yield (*shown, gr.skip())

    def _answer(self, click: Click) -> Iterator[Shown]:
        if click["do"] == "distil":
            yield from self._run(library_jobs.distil, "anchor", "distilled")
        elif click["do"] == "remove_source":
            yield from self._run(partial(library_jobs.remove, click["name"]), "imports", "removed")
        elif click["do"] in EDITS:
            require(self._page.account, "administrator")
            yield gr.skip(), self._page.render("library/progress.html", step=None), gr.skip()
            following = self._edits.apply(click)
            # Now, so that the next patient does not wait for the edited pack to compile.
            self._page.clinic.warm_up()
            yield self._shown(*following)
        else:
            yield self._shown(click, self._views.show(click))

    def _run(self, job: library_jobs.Job, view: str, result: str) -> Iterator[Shown]:
        """Shows the job's progress, and then `view` with its outcome under the name `result`."""
        page, click = self._page, Click({"do": view})
        require(page.account, "administrator")
        yield self._shown(click, page.render("library/progress.html", step=None))
        try:
            for step in library_jobs.in_child(page.clinic.settings, page.account.name, job):
                if isinstance(step, library_jobs.Step):
                    yield gr.skip(), page.render("library/progress.html", step=step), gr.skip()
                else:
                    yield self._shown(click, self._views.show(click, **{result: step.result}))
        except BianzhengError as error:
            yield self._shown(click, self._views.show(click, error=error.text))

    def _shown(self, click: Click, html: str) -> Shown:
        may_upload = click["do"] == "imports" and self._page.account.has("administrator")
        return self._views.menu(click), html, gr.update(visible=may_upload)
