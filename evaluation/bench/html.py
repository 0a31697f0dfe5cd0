"""A report as HTML, for the tab and as a file that needs nothing else. Every value is escaped."""

from functools import cache
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup

from evaluation.bench.display import Figure, Grid, manifest_lines, shown
from evaluation.bench.manifest import Manifest
from evaluation.bench.report import Report
from evaluation.bench.wording import word
from knowledge.messages import Language
from knowledge.templating import templates

TEMPLATES = Path(__file__).parent / "templates"


def render(template: str, language: Language, **values: object) -> Markup:
    return Markup(_environment(language).get_template(template).render(**values))


def document(report: Report, manifest: Manifest) -> str:
    return render("document.html", manifest.plan.language, report=report, manifest=manifest)


@cache
def _environment(language: Language) -> Environment:
    environment = templates(TEMPLATES, autoescape=True)
    environment.globals |= {
        "language": language,
        "word": lambda key: word(key)[language],
        "shown": lambda value, column="": shown(value, column, language),
        "Grid": lambda table: Grid(table, language),
        "Figure": Figure,
        "manifest_lines": lambda manifest: manifest_lines(manifest, language),
    }
    return environment
