"""Fills the library from files, and distils the clinic's data anchor."""

import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from agent.accounts.records import LOCAL_USER
from knowledge.priority import lower_priority
from ui.cli.main import OpenClinic
from ui.cli.output import Result, reported

if TYPE_CHECKING:
    from agent.curation.curator import Curator
    from knowledge.importers.importer import Imported, Preview
    from knowledge.schema.anchor import Anchor

_PREVIEWED = 3
_COUNTS_SHOWN = 5


@click.command("import")
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@click.option("--preview", is_flag=True, help="Show how the first records read, and store nothing.")
@click.option("--authoritative", is_flag=True, help="Rank these above other answers.")
@click.option("--skip-bad-rows", is_flag=True, help="Import the good rows of a file with bad ones.")
@click.option("--list", "listing", is_flag=True, help="List the imported sources.")
@click.option("--remove", metavar="SOURCE", help="Remove a source, by its name or number.")
@reported
@click.pass_obj
def import_(
    open_clinic: OpenClinic,
    files: tuple[Path, ...],
    preview: bool,
    authoritative: bool,
    skip_bad_rows: bool,
    listing: bool,
    remove: str | None,
) -> Result:
    """Add case records, question-answer pairs or books to the library: all of them, or nothing.

    FILES are CSV, TSV, Excel, JSON, JSON Lines, Markdown, text or Word, of up to 500 MB each.
    """
    if bool(files) + listing + (remove is not None) != 1:
        raise click.UsageError("Give either FILES, --list or --remove SOURCE.")
    if listing:
        sources = open_clinic().assistant.library.shelf.sources()
        lines = (
            f"{s.id:>3}  {s.name}: {s.pairs} pairs, {s.cases} cases, {s.passages} passages"
            + ", authoritative" * s.authoritative
            for s in sources
        )
        return Result({"sources": sources}, "\n".join(lines) or "Nothing has been imported.")
    curator = _curator(open_clinic)
    if remove is not None:
        removed = curator.remove(remove)
        return Result({"removed": removed}, f"Removed {removed} records.")
    if preview:
        previews = [curator.preview(path) for path in files]
        return Result(
            {"files": previews}, "\n".join(line for p in previews for line in _previewed(p))
        )
    results = curator.import_files(files, authoritative, skip_bad_rows, _progress)
    lines = (line for result in results for line in _imported(result))
    return Result({"added": sum(r.added for r in results), "files": results}, "\n".join(lines))


@click.command()
@click.argument("action", required=False, type=click.Choice(["distil", "on", "off"]))
@reported
@click.pass_obj
def anchor(open_clinic: OpenClinic, action: str | None) -> Result:
    """Show the clinic's data anchor, distil it from the imported cases, or switch it."""
    curator = _curator(open_clinic)
    if action == "distil":
        curator.distil(_progress)
    elif action:
        curator.switch_anchor(on=action == "on")
    distilled, is_on = curator.anchor, curator.is_anchor_on
    lines = [f"The clinic's anchor is {'on' if is_on else 'off'}."]
    lines += _counts(distilled) if distilled else ["Run `bianzheng anchor distil` to make one."]
    return Result({"on": is_on, "anchor": distilled}, "\n".join(lines))


def _counts(distilled: "Anchor") -> Iterator[str]:
    yield distilled.bias_en
    tables = {
        "Sign to syndrome": distilled.sign_to_syndrome,
        "Sign to formula": distilled.sign_to_formula,
        "Syndrome to formula": distilled.syndrome_to_formula,
        "Syndrome to herbs": distilled.syndrome_to_herbs,
    }
    for title, table in tables.items():
        yield f"{title} ({len(table)} in all):"
        for name, counts in islice(table.items(), _COUNTS_SHOWN):
            outcomes = (f"{outcome} {n}/{counts.cases}" for outcome, n in counts.outcomes.items())
            yield f"  {name}: {', '.join(outcomes)}"


def _curator(open_clinic: OpenClinic) -> "Curator":
    from agent.curation.curator import Curator

    lower_priority()
    return Curator(open_clinic(), LOCAL_USER)


def _progress(share: float, records: int) -> None:
    if sys.stderr.isatty():
        click.echo(f"{share:4.0%}  {records} records\r", nl=False, err=True)


def _imported(result: "Imported") -> Iterator[str]:
    kinds = ", ".join(f"{count} {kind}s" for kind, count in result.kinds.items()) or "nothing"
    others = f"{result.repeated} there already; {result.skipped} skipped"
    yield f"{result.source}: added {kinds}; {others}."
    yield from (f"  {row.en}" for row in result.bad_rows)
    if result.ignored_columns:
        yield f"  Columns not stored: {', '.join(result.ignored_columns)}"


def _previewed(preview: "Preview") -> Iterator[str]:
    yield preview.name
    for item in preview.items[:_PREVIEWED]:
        yield f"  line {item.line}, {item.kind}: {item.question[:80]!r} -> {item.answer[:80]!r}"
    yield from (f"  {row.en}" for row in preview.bad_rows)
    if preview.ignored_columns:
        yield f"  Columns not stored: {', '.join(preview.ignored_columns)}"
