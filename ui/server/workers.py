"""Shares the API's turns between the server and worker processes, since one Python has one core.

The store is safe between processes, so a worker runs and stores a whole turn by itself.
"""

import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from queue import SimpleQueue
from typing import cast
from uuid import uuid4

from agent.clinic import Clinic
from agent.settings import Settings
from agent.visit.records import Turn
from knowledge.errors import BianzhengError, InputError, NotFoundError
from ui import logs

#: A line to a worker, or None for the server's own process.
Seat = Connection | None
#: A worker's next turn waits on its other line, so it never idles until the server gets to it.
LINES_EACH = 2


class Workers:
    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic
        self._free: deque[Seat] = deque([None])
        self._waiting: deque[SimpleQueue[Seat]] = deque()
        self._guard = threading.Lock()

    def start(self, count: int) -> list[threading.Thread]:
        """Returns at once. Each thread ends when its worker is ready, or has failed."""
        starting = [threading.Thread(target=self._add, daemon=True) for _ in range(count)]
        for thread in starting:
            thread.start()
        return starting

    def send(self, visit_id: str, text: str, user: str, request_id: str | None) -> bytes:
        """The stored turn, as JSON."""
        if self._clinic.assistant.model:
            # Such a turn mostly waits, and must hold no seat while it does.
            return _json(self._clinic.visits.send(visit_id, text, user, request_id))
        # With an id, a turn whose worker died can be sent again and still be stored only once.
        request = (visit_id, text, user, request_id or uuid4().hex)
        while True:
            with suppress(EOFError, OSError), self._seat() as seat:
                if seat is None:
                    return _json(self._clinic.visits.send(*request))
                seat.send(request)
                outcome: bytes | BianzhengError = seat.recv()
                if isinstance(outcome, BianzhengError):
                    raise outcome
                return outcome

    @contextmanager
    def _seat(self) -> Iterator[Seat]:
        """First come, first served: fifty turns sharing one core would all finish last."""
        turn: SimpleQueue[Seat] = SimpleQueue()
        with self._guard:
            if self._free:
                turn.put(self._free.popleft())
            else:
                self._waiting.append(turn)
        seat = turn.get()
        try:
            yield seat
        except (EOFError, OSError) as error:
            if seat is None:
                raise logs.unexpected(error) from None
            seat.close()
            raise
        finally:
            if seat is None or not seat.closed:
                self._release(seat)

    def _release(self, seat: Seat) -> None:
        with self._guard:
            if self._waiting:
                self._waiting.popleft().put(seat)
            elif seat is None:
                # A lone clinician stays with the server, so a worker loads no more than it must.
                self._free.appendleft(seat)
            else:
                self._free.append(seat)

    def _add(self) -> None:
        context = multiprocessing.get_context("spawn")
        ours, theirs = zip(*(context.Pipe() for _ in range(LINES_EACH)), strict=True)
        # The server manages without a worker that cannot start.
        with suppress(EOFError, OSError):
            with ExitStack() as handed_over:
                for line in theirs:
                    handed_over.enter_context(line)
                arguments = (self._clinic.settings, theirs, gc.get_threshold())
                context.Process(target=_work, args=arguments, daemon=True).start()
            for line in ours:
                line.recv()
                self._release(line)


def _work(settings: Settings, lines: tuple[Connection, ...], thresholds: tuple[int, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()
    logs.configure(logging.INFO)
    logs.censor_libraries()
    clinic = Clinic(settings.model_copy(update={"model_url": ""}))
    gc.set_threshold(*thresholds)
    clinic.warm_up()
    gc.freeze()
    with suppress(EOFError, OSError):
        for line in lines:
            line.send("ready")
        while True:
            for line in cast(list[Connection], wait(lines)):
                line.send(_outcome(clinic, line.recv()))


def _outcome(clinic: Clinic, request: tuple[str, str, str, str]) -> bytes | BianzhengError:
    try:
        return _json(clinic.visits.send(*request))
    except Exception as error:
        # Only these three are sure to unpickle, and they are all that sets the status.
        cause = logs.shown(error)
        kinds = (NotFoundError, InputError, BianzhengError)
        return next(kind for kind in kinds if isinstance(cause, kind))(cause.code, cause.text)


def _end_with_server() -> None:
    """A killed server must leave no process that holds the data folder."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _json(turn: Turn) -> bytes:
    return turn.as_json.encode()
