"""Reads each outside set into cases with their answers."""

import json
import re
import tarfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from knowledge.encoding import decode
from knowledge.loader import Pack
from knowledge.normalise import fold

#: Errors may be studied, and weights fitted, on `dev` alone.
Part = Literal["dev", "held-out"]
Asks = Literal["syndrome", "pathogenesis", "formula", "disease"]

# An examination stem that asks for the wrong option, or that leans on the question before it.
_UNUSABLE_STEM = re.compile("错误|最不|不适|不宜|不正确|何者非|为非|有误|除外|承上|①")
_PRESENTATION = re.compile(r"\d、(\w+)\s+症见([^\n]+?)治宜[^\n]*?方用([^。\n]+)")
_OPTION = re.compile(r"[A-J]:([^;]*)")


@dataclass(frozen=True, slots=True)
class Item:
    text: str
    asks: Asks
    answers: frozenset[str]
    part: Part
    #: Empty when the product must find its own candidates.
    options: tuple[str, ...] = ()


def _load(path: Path) -> Any:
    return json.loads(decode(path.read_bytes(), str(path)))


def _part(held_out: bool) -> Part:
    return "held-out" if held_out else "dev"


def _choice(text: str, asks: Asks, options: str, letters: str, part: Part) -> Item:
    names = tuple(name.strip() for name in _OPTION.findall(options))
    answers = frozenset(names[ord(letter) - ord("A")] for letter in re.findall("[A-J]", letters))
    return Item(text, asks, answers, part, names)


def tcmeval(path: Path, pack: Pack) -> Iterator[Item]:
    """TCMEval-SDT's Train file."""
    tasks: dict[Asks, str] = {"syndrome": "TCM Syndrome", "pathogenesis": "TCM Pathogenesis"}
    for index, row in enumerate(_load(path)):
        for asks, field in tasks.items():
            options, letters = row[f"Options of {field}"], row[f"Answers of {field}"]
            part = _part(index % 10 in (2, 5, 8))
            yield _choice(row["Clinical Data"], asks, options, letters, part)


def best4sdt(path: Path, pack: Pack) -> Iterator[Item]:
    """TCM-BEST4SDT's TCM_SDT.json."""
    for index, row in enumerate(_load(path)):
        fields = dict(line.split("：", 1) for line in row["output"] if "：" in line)
        text, part = row["instruction"], _part(index % 3 == 2)
        yield _choice(text, "syndrome", fields["证型选项"], fields["证型答案"], part)
        named = map(pack.diseases.find, re.split(r"\W+", row["中医疾病诊断"]))
        if diseases := frozenset(disease.name for disease in named if disease):
            yield Item(text, "disease", diseases, part)


def textbook(path: Path, pack: Pack) -> Iterator[Item]:
    """A folder with an examination table's syndromes.json and diseases.json."""
    diseases = {row["disease_id"]: row["disease_name"] for row in _load(path / "diseases.json")}
    for index, row in enumerate(_load(path / "syndromes.json")):
        text, part = row["symptoms"]["full_text"], _part(index % 3 == 2)
        written = " ".join(filter(None, row["prescription"].values()))
        yield Item(text, "formula", _formulas_in(written, pack) or frozenset([written]), part)
        disease = pack.diseases.find(diseases[row["disease_id"]])
        name = disease.name if disease else diseases[row["disease_id"]]
        yield Item(text, "disease", frozenset([name]), part)


def encyclopaedia(path: Path, pack: Pack) -> Iterator[Item]:
    """The presentations in a knowledge.json of syndromes, for the diseases that the pack has."""
    rows = [json.loads(line) for line in decode(path.read_bytes(), str(path)).splitlines() if line]
    for index, row in enumerate(rows):
        for name, signs, treatment in _PRESENTATION.findall(row["Common_isease"]):
            disease, formulas = pack.diseases.find(name), _formulas_in(treatment, pack)
            if disease and formulas:
                yield Item(signs, "formula", formulas, _part(index % 3 == 2))
                yield Item(signs, "disease", frozenset([disease.name]), _part(index % 3 == 2))


def taiwan(path: Path, pack: Pack) -> Iterator[Item]:
    """The vignettes in exams.tar.gz whose options are all formulas, or all syndromes."""
    for year, stem, options, answer in _examination_questions(path):
        part = _part(year % 3 == 2)
        formulas = [_formulas_in(option, pack) for option in options]
        if sum(map(bool, formulas)) >= len(options) - 1 and max(map(len, options)) <= 12:
            if answers := _formulas_in(answer, pack):
                yield Item(stem, "formula", answers, part)
        elif not any(formulas) and _are_syndromes(options, pack):
            yield Item(stem, "syndrome", frozenset([answer]), part, options)


def _are_syndromes(options: tuple[str, ...], pack: Pack) -> bool:
    known = sum(bool(pack.syndromes.find(option[:4])) for option in options)
    return known >= 2 and max(map(len, options)) <= 10


def _examination_questions(path: Path) -> Iterator[tuple[int, str, tuple[str, ...], str]]:
    with tarfile.open(path) as archive:
        files = {
            Path(member.name): json.load(file)
            for member in archive
            if member.name.endswith(".json") and (file := archive.extractfile(member))
        }
    seen = set()
    for name, exam in sorted(files.items()):
        if name.name != "exam.json":
            continue
        keys = {q["id"]: q["answer"] for q in files[name.with_name("answers.json")]["questions"]}
        for question in exam["questions"]:
            stem, key = fold(question["question"]), keys.get(question["id"]) or []
            vignette = ("舌" in stem or "苔" in stem) and "脉" in stem and stem not in seen
            seen.add(stem)
            options = {letter: fold(text) for letter, text in question["options"].items()}
            if vignette and len(key) == 1 and key[0] in options and not _UNUSABLE_STEM.search(stem):
                yield int(exam["year"]), stem, tuple(options.values()), options[key[0]]


def hospital(path: Path, pack: Pack) -> Iterator[Item]:
    """TCM-TBOSD or a TCM-SD sample. The options are the set's ten commonest syndromes."""
    notes = [_hospital_note(row) for row in _load(path)]
    labels = [label for _, answers, _ in notes for label in answers]
    options = tuple(sorted(set(labels), key=lambda label: (-labels.count(label), label))[:10])
    for index, (text, answers, disease) in enumerate(notes):
        part = _part(index % 3 == 2)
        if answers <= set(options):
            yield Item(text, "syndrome", answers, part, options)
        if known := pack.diseases.find(disease) or pack.diseases.find(disease[:-1]):
            yield Item(text, "disease", frozenset([known.name]), part)


def _hospital_note(row: dict[str, str]) -> tuple[str, frozenset[str], str]:
    if "syndrome" in row:
        return row["input"], frozenset([row["syndrome"]]), ""
    text = (
        f"{row['性别']}，{row['年龄']}。{row['主诉']}\n刻下症：{row['症状']}\n{row['中医望闻切诊']}"
    )
    return text, frozenset(row["证型"].split("|")), row["疾病"]


def _formulas_in(text: str, pack: Pack) -> frozenset[str]:
    """The pack's formulas that the text names, by longest match."""
    found, start = set(), 0
    while start < len(text):
        ends = range(min(len(text), start + 12), start + 2, -1)
        end = next((end for end in ends if pack.formulas.find(text[start:end])), start + 1)
        if formula := pack.formulas.find(text[start:end]):
            found.add(formula.name)
        start = end
    return frozenset(found)


SETS: dict[str, Callable[[Path, Pack], Iterator[Item]]] = {
    read.__name__: read for read in (tcmeval, best4sdt, textbook, encyclopaedia, taiwan, hospital)
}
