"""Spreads a long batch over the machine's cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

#: These rows load the pack, so that the forked processes start with it. A short batch ends here.
ROWS_ALONE = 8
MOST_PROCESSES = 4

_function: Callable[[Any], Any]


def map_on_cores(
    function: Callable[[T], R], items: Iterator[T], meanwhile: Callable[[], None] = lambda: None
) -> Iterator[R]:
    """Like `map`. Only Linux forks safely, and elsewhere a start would cost more than it saves.

    `meanwhile` is what this process does once the others are at work.
    """
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    yield from map(function, islice(items, ROWS_ALONE if cores > 1 else None))
    if following := list(islice(items, 1)):
        context = multiprocessing.get_context("fork")
        with context.Pool(min(cores, MOST_PROCESSES), _adopt, (function,)) as pool:
            results = pool.imap(_call, chain(following, items))
            meanwhile()
            yield from results


def _adopt(function: Callable[[Any], Any]) -> None:
    # A closure cannot be pickled with each row, but a fork inherits it.
    global _function
    _function = function
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _call(item: Any) -> Any:
    return _function(item)
