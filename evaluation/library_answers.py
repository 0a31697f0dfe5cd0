"""Measures the library's answers: `python -m evaluation.library_answers [--home DIR] [FILE...]`.

A line of a file is a question, ` => `, and the words that a right answer holds, or `-` when the
question must be declined.
"""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import click

from knowledge.library.library import Library
from knowledge.library.records import Answer
from knowledge.loader import Pack

ROUNDS = Path(__file__).parent / "library_questions"


@dataclass(frozen=True)
class Item:
    question: str
    #: Empty when nothing should answer it.
    expected: tuple[str, ...]

    def is_met_by(self, answer: Answer) -> bool:
        held = all(word in answer.text for word in self.expected)
        return answer.found and held if self.expected else not answer.found


def items(path: Path) -> Iterator[Item]:
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            question, _, expected = line.partition(" => ")
            yield Item(question, () if expected == "-" else tuple(expected.split()))


def report(library: Library, path: Path) -> Iterator[str]:
    answers = [(item, library.ask(item.question)) for item in items(path)]
    for item, answer in answers:
        if not item.is_met_by(answer):
            yield f"  missed {item.question} {item.expected}: {answer.text[:90]!r}"
    answerable = [(item, answer) for item, answer in answers if item.expected]
    right = sum(item.is_met_by(answer) for item, answer in answerable)
    wrong = sum(answer.found for _, answer in answerable) - right
    declined = [not answer.found for item, answer in answers if not item.expected]
    yield (
        f"{path.name}: right {right}/{len(answerable)} (answered otherwise {wrong}), "
        f"declined {sum(declined)}/{len(declined)}"
    )


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--home", type=click.Path(exists=True, path_type=Path), help="Ask its imports too.")
def main(paths: tuple[Path, ...], home: Path | None) -> None:
    with tempfile.TemporaryDirectory() as empty:
        home = home or Path(empty)
        library = Library(Pack(home / "cache"), home)
        for path in paths or sorted(ROUNDS.glob("*.txt")):
            print(*report(library, path), sep="\n")


if __name__ == "__main__":
    main()
