"""Skills: Markdown that a physician edits, routed by specialty and by phase."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from agent.differentiation.standards import Profiler
from knowledge.errors import PackError
from knowledge.loader import Pack
from knowledge.schema.judging import SkillScope
from knowledge.skills import read_skill, rows, skill_files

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
    return tuple(_read(path, pack, profiler) for path in skill_files(pack))


def _read(path: Path, pack: Pack, profiler: Profiler) -> Skill:
    scope, sections = read_skill(path)

    def terms(signs: Sequence[str]) -> tuple[str, ...]:
        if unread := [sign for sign in signs if not profiler.terms([sign])]:
            raise PackError(str(path), f"{unread[0]} is no finding")
        return tuple(profiler.terms(signs))

    def by_syndrome(tag: str) -> Iterator[tuple[str, tuple[str, ...]]]:
        for name, items in rows(sections[tag]):
            if (known := pack.syndromes.find(name)) is None:
                raise PackError(str(path), f"{name} is no syndrome")
            yield known.name, items

    formulas, points = dict(by_syndrome("PLAN")), dict(rows(sections["points"]))
    for kind, table, known in (
        ("formula", formulas, pack.formulas),
        ("point", points, pack.points),
    ):
        if unknown := [name for names in table.values() for name in names if name not in known]:
            raise PackError(str(path), f"{unknown[0]} is no {kind}")
    return Skill(
        scope=scope,
        questions=terms([sign for _, signs in rows(sections["COLLECT"]) for sign in signs]),
        signs={name: terms(signs) for name, signs in by_syndrome("DIAGNOSE")},
        guidance=sections["DIAGNOSE"].strip(),
        formulas=formulas,
        points=points,
    )
