"""The arms in which the model answers in prose, and how its choice is read from that."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from agent.differentiation.briefing import briefing
from agent.differentiation.candidates import rivals
from agent.differentiation.records import Case
from agent.model.prompting import quoted
from agent.model.records import Reply
from evaluation.bench.sdt.cases import choices, standard_name
from evaluation.bench.sdt.kinds import PROMPTED
from evaluation.bench.wording import prompt
from evaluation.bench.workbench import Calls, question
from knowledge.loader import Pack
from knowledge.normalise import fold

VOTES = 3
VOTING_TEMPERATURE = 0.7

_DECORATION = re.compile(r"[*`'\"“”‘’\[\]【】()（）<>]")
_LEADING_LETTERS = re.compile(r"[A-Z]+\b(?:[\s;；,，、/]+[A-Z]\b)*", re.ASCII)


def ask_model(case: Case, options: Mapping[str, str], calls: Calls) -> tuple[str, ...]:
    kind, pack = calls.arm.kind, calls.bench.assistant.pack
    blocks = _protocol(case, options, calls) if kind in PROMPTED else _baseline(case, options, kind)
    text = "\n\n".join(filter(None, blocks))
    voting = kind == "self-consistency"
    ask = question(text, case.task, VOTING_TEMPERATURE if voting else 0.0)
    replies = [calls.say(ask) for _ in range(VOTES if voting else 1)]
    ballots = [ballot for r in replies if r and (ballot := read_choice(r, options, pack))]
    votes = Counter(choice for ballot in ballots for choice in ballot)
    return tuple(choice for choice, count in votes.items() if 2 * count > len(ballots))


def read_choice(reply: Reply, options: Mapping[str, str], pack: Pack) -> tuple[str, ...]:
    """The last marked line stands; with none, the last line that names an option.

    One rule serves every arm. A reply that was cut off has no last line to go by.
    """
    marked = re.findall(prompt("sdt.marker"), reply.text, re.IGNORECASE)
    lines = marked[-1:] if marked or reply.cut else reversed(reply.text.splitlines())
    for line in lines:
        plain = _DECORATION.sub(" ", line).strip()
        if not options:
            return choices(plain, options, pack) if marked else ()
        letters = _LEADING_LETTERS.match(plain) if marked else None
        written = choices(plain, options, pack) + (tuple(letters[0]) if letters else ())
        if found := [each for each in written if each in options] or _named(plain, options, pack):
            return tuple(dict.fromkeys(found))
    return ()


def _named(line: str, options: Mapping[str, str], pack: Pack) -> list[str]:
    """The longest names first, so that 肝郁 is not found inside 肝郁脾虚."""
    rest, found = fold(line), []
    for letter in sorted(options, key=lambda letter: -len(options[letter])):
        for name in (fold(options[letter]), standard_name(options[letter], pack)):
            if name and name in rest:
                rest = rest.replace(name, " ")
                found.append(letter)
    return found


def _baseline(case: Case, options: Mapping[str, str], kind: str) -> Iterator[str]:
    subject = prompt(f"sdt.{case.task}")
    listed = "\n".join(f"{letter}: {quoted(name)}" for letter, name in options.items())
    yield prompt("sdt.note", note=quoted(case.text))
    yield prompt("sdt.choose" if options else "sdt.name", subject=subject, options=listed)
    if kind != "zero-shot":
        yield prompt("sdt.think")
    yield prompt("sdt.answer_letters" if options else "sdt.answer_names")


def _protocol(case: Case, options: Mapping[str, str], calls: Calls) -> Iterator[str]:
    blocks, knowledge = PROMPTED[calls.arm.kind], calls.bench.differentiator(calls.arm).knowledge
    workup, subject = knowledge.work_up(case), prompt(f"sdt.{case.task}")
    candidates = case.candidates or rivals(workup, knowledge)
    brief = briefing(candidates, workup, knowledge)
    anchors = f"{brief.theory}\n{brief.statistics}".strip()
    for name, text in (
        ("skills", brief.skills),
        ("anchors", anchors),
        ("standards", brief.standards),
    ):
        if name in blocks and text:
            yield prompt(f"sdt.{name}", text=text)
    yield prompt("sdt.note", note=quoted(case.text))
    if "standards" in blocks:
        described = (calls.bench.assistant.describe(finding).zh for finding in case.findings)
        listed = enumerate(dict.fromkeys(described), 1)
        yield prompt("sdt.checklist", items="\n".join(f"E{n} {text}" for n, text in listed))
    marked = " ".join(f"'{quoted(name)}'" for name in candidates)
    yield prompt("sdt.candidates", subject=subject, candidates=marked)
    share = f"{calls.bench.kappa(calls.arm):.0%}"
    for name in ("chain", "matrix", "format"):
        if name in blocks:
            yield prompt(f"sdt.{name}", share=share)
