"""Options that several commands share."""

import click

as_json = click.option("--json", "as_json", is_flag=True, help="Print the result alone, as JSON.")

batch = click.option(
    "--batch",
    type=click.File("rb"),
    metavar="FILE",
    help="Read JSON Lines rows from FILE (- for standard input), and print one JSON line for each.",
)
