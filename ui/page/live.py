"""Shows a model's work as it happens, above the knowledge judge's result, with a stop button."""

import contextvars
import functools
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Any

import gradio as gr
from gradio.context import LocalContext

from agent.aide import Aide
from agent.model.watch import Watch
from ui.page.context import QUIET, Page, panel

_TICK_SECONDS = 0.2
_SHOWN_CHARACTERS = 1200


@dataclass
class _Turn:
    watch: Watch = field(default_factory=Watch)
    #: The record as it would be with no model.
    preview: Callable[[], str] = str


class Live:
    def __init__(self, page: Page) -> None:
        """Builds its panels, which take the record's place while they hold anything."""
        self._page = page
        self._turns: dict[tuple[str, str | None], _Turn] = {}
        with gr.Row(elem_id="live"):
            self._working = panel("working")
            stop = gr.Button(page.words("model")("stop"), size="sm", scale=0, elem_id="stop")
        self._preview = panel("preview")
        stop.click(page.handler(self._stop), **QUIET)

    def listen(
        self,
        event: Callable[..., object],
        send: Callable[..., Any],
        inputs: Any,
        outputs: Sequence[Any],
    ) -> None:
        """Lets `event` run `send`, a handler that takes its turn's aide from `aide`."""
        handler = self._page.handler(send)
        box = next((each for each in outputs if isinstance(each, gr.Textbox)), None)

        def only_box(text: str) -> list[Any]:
            return [text if each is box else gr.skip() for each in outputs]

        @functools.wraps(send)
        def streamed(*arguments: Any) -> Iterator[tuple[Any, ...]]:
            turn, waited = _Turn(), False
            sending = self._start(turn, functools.partial(handler, *arguments))
            for panels in self._progress(turn, sending):
                # The box is emptied now and left alone later, so that one can type ahead.
                yield (*([gr.skip()] * len(outputs) if waited else only_box("")), *panels)
                waited = True
            if waited and sending.exception():
                yield (*only_box(arguments[inputs.index(box)] if box else ""), "", "")
            results = zip(outputs, sending.result(), strict=True)
            yield (*(gr.skip() if waited and each is box else new for each, new in results), "", "")

        event(streamed, inputs, [*outputs, self._working, self._preview], **QUIET)

    def aide(self, preview: Callable[[], str]) -> Aide:
        turn = self._turns.get(self._key()) or _Turn()
        turn.preview = preview
        return self._page.clinic.assistant.aide(turn.watch)

    def _start(self, turn: _Turn, send: Callable[[], Any]) -> Future[Any]:
        """If the page is closed meanwhile, the thread still finishes and stores the turn."""
        key, worker = self._key(), ThreadPoolExecutor(1)
        self._turns.setdefault(key, turn)
        sending = worker.submit(contextvars.copy_context().run, send)
        worker.shutdown(wait=False)
        sending.add_done_callback(lambda _: self._forget(key, turn))
        return sending

    def _progress(self, turn: _Turn, sending: Future[Any]) -> Iterator[tuple[str, Any]]:
        shown = ""
        while not wait([sending], _TICK_SECONDS).done:
            model, watch = self._page.clinic.assistant.model, turn.watch
            if not (model and watch.purpose):
                continue
            text = model.vet.so_far(watch.text)[-_SHOWN_CHARACTERS:]
            working = self._page.render("working.html", purpose=watch.purpose, text=text)
            if working != shown:
                # Inert, since a signature given here would land on the model's prescription.
                yield (
                    working,
                    gr.skip()
                    if shown
                    else f"<div inert>{self._page.handler(turn.preview)()}</div>",
                )
                shown = working

    def _stop(self) -> None:
        if turn := self._turns.get(self._key()):
            turn.watch.stop.set()

    def _forget(self, key: tuple[str, str | None], turn: _Turn) -> None:
        if self._turns.get(key) is turn:
            del self._turns[key]

    def _key(self) -> tuple[str, str | None]:
        """The browser names its session itself, so the account is part of the key."""
        request = LocalContext.request.get(None)
        return self._page.account.name, request.session_hash if request else None
