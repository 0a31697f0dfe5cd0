"""Keeps long work out of a consultation's way."""

import os
import sys
from contextlib import suppress

_NICENESS = 19


def lower_priority() -> None:
    """For the rest of this process, where the system has such a thing."""
    if hasattr(os, "nice"):
        os.nice(max(0, _NICENESS - os.nice(0)))
    if sys.platform == "linux":
        # A turn that wakes then takes the core at once. A sandbox may refuse this.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
