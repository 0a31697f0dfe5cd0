"""Slows down the guessing of passwords."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from agent.messages import say
from knowledge.errors import InputError

#: Tries before waiting begins: for a name from one address, and then for either alone. So one
#: machine cannot shut a colleague out of the others, and many machines cannot guess without end.
FREE_TRIES = (5, 20, 50)
FIRST_WAIT, LONGEST_WAIT = 30, 900
FORGOTTEN_AFTER = 3600
REMEMBERED = 10_000


class ThrottledError(InputError):
    def __init__(self, seconds: int) -> None:
        super().__init__("throttled", say("throttled", seconds=seconds))
        self.seconds = seconds


class _Tries(NamedTuple):
    number: int = 0
    last: float = -math.inf


_Key = tuple[str | None, str | None]


class Throttle:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._tries: OrderedDict[_Key, _Tries] = OrderedDict()
        self._lock = threading.Lock()

    def admit(self, name: str, address: str) -> None:
        """Count a try before it is checked, so that tries sent at once are all counted."""
        keys = ((name, address), (name, None), (None, address))
        with self._lock:
            now = self._clock()
            tries = [self._recent(key, now) for key in keys]
            wait = max(map(_wait_until, tries, FREE_TRIES)) - now
            if wait > 0:
                raise ThrottledError(math.ceil(wait))
            for key, earlier in zip(keys, tries, strict=True):
                self._tries[key] = _Tries(earlier.number + 1, now)
                self._tries.move_to_end(key)
            while len(self._tries) > REMEMBERED:
                self._tries.popitem(last=False)

    def forgive(self, name: str, address: str) -> None:
        """The try was right. The address still answers for its tries at other names."""
        with self._lock:
            self._tries.pop((name, None), None)
            own = self._tries.pop((name, address), _Tries())
            others = self._tries.get((None, address), _Tries())
            self._tries[None, address] = others._replace(number=max(0, others.number - own.number))

    def _recent(self, key: _Key, now: float) -> _Tries:
        tries = self._tries.get(key, _Tries())
        return tries if now - tries.last < FORGOTTEN_AFTER else _Tries()


def _wait_until(tries: _Tries, free: int) -> float:
    if tries.number < free:
        return -math.inf
    return tries.last + min(FIRST_WAIT << (tries.number - free), LONGEST_WAIT)
