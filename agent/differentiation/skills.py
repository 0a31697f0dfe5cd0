"""Skills: Markdown that a physician edits, routed by specialty and by phase."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from pydantic import ValidationError

from agent.differentiation.standards import Profiler
from knowledge.encoding import decode
from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.schema.judging import Phase, SkillScope

_FRONT_MATTER = re.compile(r"\s*---\n(.*?)\n---\n(.*)", re.DOTALL)
_HEADING = re.compile(r"^## .*?(?:[(（](\w+)(?:[,，] *(points))?[)）])? *$", re.MULTILINE)
_TABLE_ROW = re.compile(r"^ *\|([^|\n]*)\|([^|\n]*)\| *$", re.MULTILINE)
_SEPARATOR = re.compile(r"[、,，;；\s]+")

Table = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Skill:
    scope: SkillScope
    #: COLLECT: the findings to ask about first.
    questions: tuple[str, ...]
    #: DIAGNOSE: the findings that distinguish each syndrome, and the section as it is written.
    signs: Table
    guidance: str
    #: PLAN: the formulas for each syndrome, and the points for each element.
    formulas: Table
    points: Table

    @property
    def is_special(self) -> bool:
        """Whether it is for some cases only."""
        return bool(self.scope.specialty or self.scope.diseases or self.scope.conditions)


def route(
    skills: Iterable[Skill], specialties: set[str], disease: str | None, conditions: Sequence[str]
) -> tuple[Skill, ...]:
    """The skills that reach a case, the most particular first."""
    reached = [
        skill
        for skill in skills
        if (skill.scope.specialty is None or skill.scope.specialty in specialties)
        and (not skill.scope.diseases or disease in skill.scope.diseases)
        and (not skill.scope.conditions or set(conditions) & set(skill.scope.conditions))
    ]
    return tuple(sorted(reached, key=lambda s: (not s.scope.diseases, not s.scope.specialty)))


def build_skills(pack: Pack) -> tuple[Skill, ...]:
    profiler = Profiler(pack)
    return tuple(_read(path, pack, profiler) for path in sorted(pack.root.glob("skills/*.md")))


def _read(path: Path, pack: Pack, profiler: Profiler) -> Skill:
    scope, body = _front_matter(path)
    sections = dict.fromkeys((*get_args(Phase), "points"), "")
    for tag, text in _sections(body):
        if tag not in sections:
            raise PackError(str(path), f"{tag} is none of {', '.join(get_args(Phase))}")
        sections[tag] += text

    def terms(signs: Sequence[str]) -> tuple[str, ...]:
        if unread := [sign for sign in signs if not profiler.terms([sign])]:
            raise PackError(str(path), f"{unread[0]} is no finding")
        return tuple(profiler.terms(signs))

    def by_syndrome(tag: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        for name, items in _rows(sections[tag]):
            if (known := pack.syndromes.find(name)) is None:
                raise PackError(str(path), f"{name} is no syndrome")
            yield known.name, items

    formulas, points = dict(by_syndrome("PLAN")), dict(_rows(sections["points"]))
    for kind, table, known in (
        ("formula", formulas, pack.formulas),
        ("point", points, pack.points),
    ):
        if unknown := [name for names in table.values() for name in names if name not in known]:
            raise PackError(str(path), f"{unknown[0]} is no {kind}")
    return Skill(
        scope=scope,
        questions=terms([sign for _, signs in _rows(sections["COLLECT"]) for sign in signs]),
        signs={name: terms(signs) for name, signs in by_syndrome("DIAGNOSE")},
        guidance=sections["DIAGNOSE"].strip(),
        formulas=formulas,
        points=points,
    )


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


def _rows(section: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The rows of a section's tables, less each table's heading."""
    rows = [(left.strip(), right.strip()) for left, right in _TABLE_ROW.findall(section)]
    rules = {number for number, (left, _) in enumerate(rows) if not left.strip("-:")}
    for number, (left, right) in enumerate(rows):
        if number not in rules and number + 1 not in rules:
            yield left, tuple(filter(None, _SEPARATOR.split(right)))
