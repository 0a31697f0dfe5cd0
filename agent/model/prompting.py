"""Fills the templates in `prompts/`."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment

from agent.model.records import Message
from knowledge.templating import templates

FOLDER = Path(__file__).parent / "prompts"

# A note cannot then close its fence, forge a marker, or hold a chat template's control token.
_FULL_WIDTH = str.maketrans("<>", "＜＞")
_MARKER = re.compile(r"\[(/?[A-Za-z_ ]{1,30})\]")


def prompt(template: str, /, **values: object) -> str:
    """Every value is quoted, so that it stays text. Templates put what never changes first."""
    return _environment().get_template(f"{template}.jinja").render(**values).strip()


def system(template: str, /, **values: object) -> Message:
    return {"role": "system", "content": prompt(template, **values)}


def user(template: str, /, **values: object) -> Message:
    return {"role": "user", "content": prompt(template, **values)}


def assistant(text: str) -> Message:
    return {"role": "assistant", "content": text}


def quoted(value: object) -> str:
    return _MARKER.sub(r"［\1］", str(value).translate(_FULL_WIDTH))


@cache
def _environment() -> Environment:
    return templates(FOLDER, finalize=quoted)
