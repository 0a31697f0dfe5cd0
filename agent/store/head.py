"""The chain's newest link, kept outside the database so that a cut-off tail shows.

It is written only after the commit that it names. So a crash can leave it behind the database,
which is harmless, and never ahead.
"""

import os
import re
from pathlib import Path
from typing import NamedTuple

FILE_NAME = "audit.head"

_LINE = re.compile(rb"(\d{1,18}) ([0-9a-f]{64})\s*")


class Link(NamedTuple):
    seq: int
    hash: str


GENESIS = Link(0, "0" * 64)


class Head:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def read(self) -> Link | None:
        """None when the file is missing or is no head."""
        try:
            earlier, content = None, self.path.read_bytes()
            # A read can overlap a write, but two such reads do not agree.
            while content != earlier:
                earlier, content = content, self.path.read_bytes()
        except FileNotFoundError:
            return None
        match = _LINE.fullmatch(content)
        return Link(int(match[1]), match[2].decode()) if match else None

    def write(self, link: Link, *, durably: bool = False) -> None:
        # In place and always of one length: that needs no free space, and cannot be cut short.
        with open(self.path, "wb", buffering=0, opener=_keeping_content) as file:
            file.write(f"{link.seq:012} {link.hash}\n".encode())
            file.truncate()
            if durably:
                os.fsync(file.fileno())


def _keeping_content(path: str, flags: int) -> int:
    return os.open(path, flags & ~os.O_TRUNC, 0o600)
