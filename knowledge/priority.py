"""Keeps long work out of a consultation's way."""

import os

_NICENESS = 19


def lower_priority() -> None:
    """For the rest of this process, where the system has such a thing."""
    if hasattr(os, "nice"):
        os.nice(max(0, _NICENESS - os.nice(0)))
