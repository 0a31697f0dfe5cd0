"""Fills the HTML templates. Every value is escaped, so users' text stays text."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment
from markupsafe import Markup, escape

from agent.assistant import Assistant
from knowledge.messages import Language
from knowledge.templating import templates
from ui.catalogue import translator, worded

TEMPLATES = Path(__file__).parent / "templates"
STATIC = Path(__file__).parent / "static"

_MARKDOWN = re.compile(r"[!-/:-@\[-`{-~\t]|(?<!\S) ")


def render(template: str, assistant: Assistant, language: Language, **values: object) -> str:
    """Templates also get `label(table, name)`, `term`, `site` and `footnote`, in their language."""

    def label(table: str, name: str) -> str:
        return assistant.labels(table, name)[language]

    def term(table: str, name: str) -> Markup:
        """A label whose Chinese is set apart, where it stands beside English."""
        whole = label(table, name)
        if not whole.endswith(f" {name}"):
            return escape(whole)
        return Markup('{} <span lang="zh">{}</span>').format(whole.removesuffix(f" {name}"), name)

    return (
        _environment(language)
        .get_template(template)
        .render(
            label=label,
            term=term,
            site=lambda name: assistant.labels.site(name)[language],
            footnote=lambda note: assistant.labels.footnote(note)[language] if note else "",
            **values,
        )
    )


def literal(text: str) -> str:
    """Markdown that shows exactly `text`: unescaped, `3~5g，6~8g` would read as `35g，68g`."""
    escaped = _MARKDOWN.sub(lambda match: f"&#{ord(match[0])};", text.replace("\0", ""))
    return "<br>".join(escaped.splitlines()) or "&#8203;"


def static(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


@cache
def _environment(language: Language) -> Environment:
    environment = templates(TEMPLATES, autoescape=True)
    environment.globals |= {
        "language": language,
        "catalogue": lambda subject: translator(subject, language),
        "worded": lambda record, field: worded(record, field, language),
    }
    environment.filters["number"] = "{:g}".format
    return environment
