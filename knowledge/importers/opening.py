"""Opens a user's file within the limits, as lines of text or as an Office archive."""

import os
import re
import zipfile
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal

from knowledge.encoding import SAMPLE_BYTES, detect_encoding
from knowledge.errors import InputError
from knowledge.messages import Catalogue

MEGABYTE = 1 << 20
MAX_BYTES = 500 * MEGABYTE
#: For one row, paragraph or JSON value.
MAX_ROW_CHARACTERS = 1_000_000

Container = Literal["text", "excel", "word"]

_OTHER_FORMATS = {b"\xd0\xcf\x11\xe0": "old_office", b"%PDF": "pdf", b"{\\rtf": "old_office"}
_UNDECODED = re.compile("[\udc80-\udcff\0]")


class UserFile:
    """`name` is what the user calls it, since an upload is stored under another."""

    def __init__(self, path: Path, messages: Catalogue, name: str | None = None) -> None:
        self.path = path
        self.name = name or path.name
        self.messages = messages
        #: The share that has been read, from 0 to 1.
        self.progress = 0.0
        try:
            self.size = path.stat().st_size
            with path.open("rb") as file:
                self._start = file.read(SAMPLE_BYTES)
        except OSError as error:
            raise self.refusal("unreadable_file", cause=error.strerror) from None
        self._check_size(self.size)

    @property
    def suffix(self) -> str:
        return Path(self.name).suffix.lower()

    def refusal(self, code: str, **values: object) -> InputError:
        cause = self.messages(code, **values)
        return InputError(code, self.messages("in_file", file=self.name, cause=cause))

    @cached_property
    def container(self) -> Container:
        """Judged by content, since exports are often misnamed."""
        for mark, code in _OTHER_FORMATS.items():
            if self._start.startswith(mark):
                raise self.refusal(code)
        if not self._start.startswith(b"PK\x03\x04"):
            return "text"
        try:
            with zipfile.ZipFile(self.path) as archive:
                sizes = {part.filename: part.file_size for part in archive.infolist()}
        except zipfile.BadZipFile:
            raise self.refusal("damaged_file") from None
        self._check_size(sum(sizes.values()))
        if "word/document.xml" in sizes:
            return "word"
        if "xl/workbook.xml" in sizes:
            return "excel"
        raise self.refusal("unknown_format")

    def pieces(self) -> Iterator[str]:
        """The text line by line with `\\n` ends, a very long line in several pieces."""
        is_fenced = False
        for number, piece in enumerate(self._decoded()):
            # A file that was pasted from a chat has a fence around it, or a remark on top.
            is_fenced |= number == 0 and piece.startswith("```")
            is_remark = number == 0 and piece.startswith("//")
            yield "\n" if is_remark or (is_fenced and piece.startswith("```")) else piece

    def _decoded(self) -> Iterator[str]:
        encoding = self._encoding
        errors = "strict" if encoding.startswith(("utf-16", "utf-32")) else "surrogateescape"
        line = 1
        with self.path.open(encoding=encoding, errors=errors) as file:
            try:
                while piece := file.readline(MAX_ROW_CHARACTERS):
                    if _UNDECODED.search(piece):
                        raise self.refusal("unreadable_encoding", line=line, encoding=encoding)
                    line += piece.endswith("\n")
                    if line % 64 == 0 or len(piece) > SAMPLE_BYTES:
                        self.progress = os.lseek(file.fileno(), 0, os.SEEK_CUR) / self.size
                    # Files that were joined keep their marks; DOS editors end with Ctrl-Z.
                    yield piece.lstrip("\ufeff").rstrip("\x1a")
            except UnicodeError:
                raise self.refusal("unreadable_encoding", line=line, encoding=encoding) from None

    def lines(self) -> Iterator[str]:
        for number, piece in enumerate(self.pieces(), 1):
            if len(piece) >= MAX_ROW_CHARACTERS:
                raise self.refusal("row_too_long", line=number, limit=MAX_ROW_CHARACTERS)
            yield piece

    @cached_property
    def _encoding(self) -> str:
        if not self._start.isascii() or b"\0" in self._start:
            return detect_encoding(self._start)
        # A long start in English says nothing about the rest.
        with self.path.open("rb") as file:
            while block := file.read(SAMPLE_BYTES):
                if not block.isascii():
                    return detect_encoding(block + file.read(SAMPLE_BYTES))
        return "utf-8"

    def _check_size(self, size: int) -> None:
        if size > MAX_BYTES:
            raise self.refusal("too_large", size=size // MEGABYTE, limit=MAX_BYTES // MEGABYTE)
