"""Reads the cases. What the system is shown and what it should answer are kept apart."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from string import ascii_uppercase

from agent.differentiation.records import Task
from evaluation.bench.sources import Fields, Source, as_text
from knowledge.loader import Pack
from knowledge.normalise import fold
from knowledge.record import Record

TASKS: tuple[Task, ...] = ("pathogenesis", "syndrome")
MAX_NOTE_CHARACTERS = 50_000
MAX_OPTION_CHARACTERS = 100

_LETTERED = re.compile(r"(?:^|[;；,，|\s])([A-ZＡ-Ｚ]) ?[:：.．、)）]")
_SEMICOLON = re.compile(r"[;；]")
_ANY_SEPARATOR = re.compile(r"[;；,，、|/+\n]")
_LETTERS = re.compile("[A-Z]+|[a-z]")

Options = Mapping[str, str]


class Posed(Record):
    """All that the system under test sees."""

    id: str
    text: str
    #: For each task that is asked, the names by letter; none where it must find its own.
    options: dict[Task, dict[str, str]]

    def names(self, task: Task, chosen: Iterable[str]) -> list[str]:
        return [self.options.get(task, {}).get(choice, choice) for choice in chosen]

    def named(self, task: Task, chosen: Iterable[str]) -> str:
        return "; ".join(self.names(task, chosen))


class Answer(Record):
    findings: tuple[str, ...] = ()
    #: Letters, or names where the case has no options.
    pathogenesis: tuple[str, ...] = ()
    syndrome: tuple[str, ...] = ()
    explanation: str = ""

    def chosen(self, task: Task) -> tuple[str, ...]:
        return self.syndrome if task == "syndrome" else self.pathogenesis


class SdtCase(Record):
    posed: Posed
    gold: Answer

    @property
    def id(self) -> str:
        return self.posed.id


def read_cases(source: Source) -> dict[str, SdtCase]:
    return source.distinct(_cases(source))


def items(listed: str) -> tuple[str, ...]:
    """Only a semicolon ends an item, since findings hold commas."""
    return tuple(dict.fromkeys(filter(None, map(str.strip, _SEMICOLON.split(listed)))))


def choices(written: str, options: Options, pack: Pack) -> tuple[str, ...]:
    """The letters that an answer gives or names; with no options, its standard names."""
    words = re.findall(r"\w+", unicodedata.normalize("NFKC", written))
    if all(map(_LETTERS.fullmatch, words)):
        return tuple(dict.fromkeys("".join(words).upper()))
    if lettered := _lettered(written):
        return tuple(lettered)
    letters = {standard_name(name, pack): key for key, name in reversed(list(options.items()))}
    names: list[str] = []
    for item in items(written):
        parts = [item] if standard_name(item, pack) in letters else _ANY_SEPARATOR.split(item)
        names += (standard_name(part, pack) for part in parts if part.strip())
    return tuple(dict.fromkeys(letters.get(name, name) for name in names))


def standard_name(wording: str, pack: Pack) -> str:
    """One spelling for a syndrome's synonyms, so that they count as the same answer."""
    from agent.differentiation.phrases import build_phrase_reader

    bare = pack.compiled(build_phrase_reader).bare(fold(wording).strip(" .。"))
    known = pack.syndromes.find(bare)
    return known.name if known else bare


def check_gold(gold: Answer, posed: Posed, source: Source, line: int) -> Answer:
    for task, options in posed.options.items():
        if stray := [choice for choice in gold.chosen(task) if options and choice not in options]:
            raise source.refusal("not_an_option", line, answer=stray[0])
    return gold


def _cases(source: Source) -> Iterator[tuple[int, SdtCase]]:
    for position, row in enumerate(source.rows(), 1):
        options = {task: _options(row, task) for task in TASKS}
        if not options["pathogenesis"]:
            del options["pathogenesis"]  # The pack has no list of them to find one in.
        posed = Posed(id=row.id or str(position), text=_note(row), options=options)
        gold = Answer(
            findings=items(row.text("findings")),
            explanation=row.text("summary") + row.text("conclusion"),
            **{task: choices(row.text(task), options[task], source.pack) for task in options},
        )
        yield row.line, SdtCase(posed=posed, gold=check_gold(gold, posed, source, row.line))


def _note(row: Fields) -> str:
    parts = ((name, as_text(row.values[name])) for name in row.columns("note_parts"))
    note = row.text("note") or "\n".join(f"{name}：{text}" for name, text in parts if text)
    if not note:
        raise row.missing("note")
    if len(note) > MAX_NOTE_CHARACTERS:
        raise row.refusal("note_too_long", limit=MAX_NOTE_CHARACTERS)
    return note


def _options(row: Fields, task: Task) -> dict[str, str]:
    written = row.text(f"{task}_options")
    letters = _LETTERED.findall(written)
    separator = _SEMICOLON if _SEMICOLON.search(written) else _ANY_SEPARATOR
    names = [name.strip() for name in separator.split(written) if name.strip()]
    options = _lettered(written) or dict(zip(ascii_uppercase, names, strict=False))
    lengths = [len(name) for name in options.values()]
    if len(options) < len(letters or names) or not all(
        0 < length <= MAX_OPTION_CHARACTERS for length in lengths
    ):
        raise row.refusal("bad_options", length=MAX_OPTION_CHARACTERS)
    return options


def _lettered(written: str) -> dict[str, str]:
    """From `A:name;B:name`, however it is punctuated."""
    before, *pieces = _LETTERED.split(written)
    letters = (unicodedata.normalize("NFKC", letter) for letter in pieces[::2])
    names = (name.strip().strip(";；,，|").strip() for name in pieces[1::2])
    return {} if before.strip() else dict(zip(letters, names, strict=True))
