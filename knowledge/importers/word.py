"""The paragraphs and tables of a Word file, as lines of Markdown."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse

from knowledge.importers.opening import UserFile

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# Chinese Word numbers its heading styles 1 to 9.
_HEADING_STYLE = re.compile(r"(?i)heading ?\d|title|[1-6]")
_TEXT = {f"{_W}br": "\n", f"{_W}tab": " "}


def word_blocks(file: UserFile) -> Iterator[str | list[str]]:
    """A string for each paragraph, a heading marked with #, and a list for each table row."""
    try:
        with zipfile.ZipFile(file.path) as archive, archive.open("word/document.xml") as part:
            size, tables = archive.getinfo("word/document.xml").file_size, 0
            for event, element in iterparse(part, ("start", "end")):
                if element.tag == f"{_W}tbl":
                    tables += 1 if event == "start" else -1
                elif event == "end" and element.tag == (f"{_W}tr" if tables else f"{_W}p"):
                    file.progress = part.tell() / size
                    yield _cells(element) if tables else _paragraph(element)
                    element.clear()
    except (zipfile.BadZipFile, zlib.error, ParseError, EOFError, RuntimeError):
        raise file.refusal("damaged_file") from None


def _paragraph(element: Element) -> str:
    style = element.find(f"{_W}pPr/{_W}pStyle")
    is_styled = style is not None and _HEADING_STYLE.fullmatch(style.get(f"{_W}val", ""))
    is_heading = is_styled or element.find(f"{_W}pPr/{_W}outlineLvl") is not None
    text = _text(element)
    return f"# {text}" if is_heading and text else text


def _cells(row: Element) -> list[str]:
    return ["\n".join(map(_text, cell.iter(f"{_W}p"))) for cell in row.iter(f"{_W}tc")]


def _text(paragraph: Element) -> str:
    parts = (
        part.text or "" if part.tag == f"{_W}t" else _TEXT.get(part.tag, "")
        for part in paragraph.iter()
    )
    return "".join(parts).strip()
