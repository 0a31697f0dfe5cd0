"""Takes a skill's Markdown apart into its scope, sections and table rows."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from pydantic import ValidationError

from knowledge.encoding import decode
from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.schema.judging import Phase, SkillScope

_FRONT_MATTER = re.compile(r"\s*---\n(.*?)\n---\n(.*)", re.DOTALL)
_HEADING = re.compile(r"^## .*?(?:[(（](\w+)(?:[,，] *(points))?[)）])? *$", re.MULTILINE)
_TABLE_ROW = re.compile(r"^ *\|([^|\n]*)\|([^|\n]*)\| *$", re.MULTILINE)
_SEPARATOR = re.compile(r"[、,，;；\s]+")


def skill_files(pack: Pack) -> list[Path]:
    return sorted(pack.root.glob("skills/*.md"))


def read_skill(path: Path) -> tuple[SkillScope, dict[str, str]]:
    """The front matter, and the text for each phase and for `points`."""
    scope, body = _front_matter(path)
    sections = dict.fromkeys((*get_args(Phase), "points"), "")
    for tag, text in _sections(body):
        if tag not in sections:
            raise PackError(str(path), f"{tag} is none of {', '.join(get_args(Phase))}")
        sections[tag] += text
    return scope, sections


def _front_matter(path: Path) -> tuple[SkillScope, str]:
    import yaml  # Only a cold cache needs it.

    parts = _FRONT_MATTER.match("\n".join(decode(path.read_bytes(), str(path)).splitlines()))
    if not parts:
        raise PackError(str(path), "A skill starts with its name between two lines of ---")
    try:
        return SkillScope.model_validate(yaml.safe_load(parts[1])), parts[2]
    except (ValidationError, yaml.YAMLError) as error:
        raise PackError(str(path), str(error)) from None


def _sections(body: str) -> Iterator[tuple[str, str]]:
    """Each section whose heading names a phase."""
    pieces = _HEADING.split(body)[1:]
    for phase, points, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        if phase:
            yield points or phase, text


def rows(section: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The rows of a section's tables, less each table's heading."""
    rows = [(left.strip(), right.strip()) for left, right in _TABLE_ROW.findall(section)]
    rules = {number for number, (left, _) in enumerate(rows) if not left.strip("-:")}
    for number, (left, right) in enumerate(rows):
        if number not in rules and number + 1 not in rules:
            yield left, tuple(filter(None, _SEPARATOR.split(right)))
