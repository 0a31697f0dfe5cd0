import re
from pathlib import Path
from string import Formatter

import pytest

from knowledge.files import read_catalogue

ROOT = Path(__file__).parent.parent
CATALOGUES = sorted(
    [
        *ROOT.glob("ui/messages/*.yaml"),
        *ROOT.glob("knowledge/pack/messages/*.yaml"),
        ROOT / "agent" / "messages.yaml",
    ]
)


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


@pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_both_languages_have_the_same_blanks(path):
    templates = read_catalogue(path).templates
    assert [key for key, text in templates.items() if blanks(text.zh) != blanks(text.en)] == []


def test_every_link_in_the_docs_leads_to_a_file():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
