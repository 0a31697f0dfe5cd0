"""The official lines, `id@findings@pathogenesis@syndrome@explanation`, for gold and answers."""

import re
from collections.abc import Iterator, Mapping

from evaluation.bench.sdt.cases import TASKS, Answer, Posed, choices, items
from evaluation.bench.sources import Source, as_text

FIELDS = 5

_AT = re.compile("[@＠]")
_BREAKS_A_LINE = re.compile("[@＠\n\r]+")


def is_submission(source: Source) -> bool:
    """Whether it is meant as one, even if a line is malformed."""
    if not source.is_plain_text:
        return False
    marks = [len(_AT.findall(line)) for line in source.head]
    return max(marks, default=0) >= 2 and (marks[0] > 0 or not source.has_header)


def read_submission(
    source: Source, posed: Mapping[str, Posed]
) -> Iterator[tuple[int, str, Answer]]:
    """Each line's number, case and answer. A table with a column for each field serves too."""
    for line, (id, findings, *chosen, explanation) in _fields(source):
        options = posed[id].options if id in posed else {}
        picks = {
            task: choices(written, options.get(task, {}), source.pack)
            for task, written in zip(TASKS, chosen, strict=True)
        }
        yield line, id, Answer(findings=items(findings), explanation=explanation, **picks)


def submission(answers: Mapping[str, Answer]) -> str:
    """Nothing in a field can end it early, and no blank line follows the last."""
    lines = []
    for id, answer in answers.items():
        lists = (answer.findings, answer.pathogenesis, answer.syndrome)
        fields = (id, *map(";".join, lists), answer.explanation)
        lines.append("@".join(_BREAKS_A_LINE.sub(" ", field) for field in fields) + "\n")
    return "".join(lines)


def _fields(source: Source) -> Iterator[tuple[int, list[str]]]:
    if is_submission(source):
        yield from _lines(source)
        return
    first = source.first_row()
    if not any(first.columns(task) for task in TASKS):
        raise source.refusal("not_a_submission", 1)
    for row in source.rows():
        lists = map(row.text, ("findings", *TASKS))
        yield (
            row.line,
            [row.id or row.required("id"), *lists, row.text("summary") + row.text("conclusion")],
        )


def _lines(source: Source) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(source.file.lines(), 1):
        if line.strip():
            fields = [as_text(field) for field in _AT.split(line, maxsplit=FIELDS - 1)]
            if len(fields) < FIELDS:
                raise source.refusal("too_few_fields", number, count=len(fields))
            yield number, fields
