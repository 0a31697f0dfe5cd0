import csv
import io
import json
import zipfile

import pytest
from opencc import OpenCC
from openpyxl import Workbook

from knowledge.errors import InputError, NotFoundError
from knowledge.importers import opening
from knowledge.importers.importer import Options
from knowledge.library.library import Library
from tests.knowledge.importers.files import importer, put, stored
from tests.knowledge.importers.samples import BOOK, CASES, PAIRS

TABLE = list(csv.reader(io.StringIO(PAIRS)))
ROWS = [{"query": question, "Response": answer} for question, answer in TABLE[1:]]


def excel(rows):
    book, content = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.create_sheet("说明").append(["本表由药房整理"])
    book.save(content)
    return content.getvalue()


def word(body):
    content = io.BytesIO()
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{namespace}"><w:body>{body}</w:body></w:document>',
        )
    return content.getvalue()


def paragraph(text, style="Normal"):
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>'


def word_table(rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


SAVED = {
    "gb.csv": PAIRS.encode("gb18030"),
    "mark.csv": PAIRS.replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode.txt": PAIRS.replace(",", "\t").encode("utf-16"),
    "semicolons.csv": "sep=;\n" + PAIRS.replace(",", ";"),
    "titled.csv": "药房问答，第一版,\n\n" + PAIRS.replace("\n", "\n,\n\n"),
    "sheet.xlsx": excel([["药房问答"], [], *TABLE]),
    "misnamed.csv": excel(TABLE),
    "list.json": json.dumps(ROWS, indent=2),
    "wrapped.json": json.dumps({"version": 1, "data": ROWS}, ensure_ascii=False),
    "lines.jsonl": "\n\n".join(map(json.dumps, ROWS)),
    "fenced.json": f"```json\n{json.dumps(ROWS)}\n```\n",
    "table.md": "".join(f"| {a} | {b} |\n" for a, b in [TABLE[0], ("---", "---"), *TABLE[1:]]),
    "prose.md": "# 问答\n\n" + "".join(f"问：{a}\n答：{b}\n\n" for a, b in TABLE[1:]),
    "table.docx": word(paragraph("问答", "Heading1") + word_table(TABLE)),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_as_people_save_it_gives_the_same_records(pack, home, name):
    put(pack, home, name, SAVED[name])
    assert [[item.question, item.answer] for item in stored(pack, home)] == TABLE[1:]


def test_big5_is_read_and_found_in_simplified_characters(pack, home):
    put(pack, home, "繁體.csv", OpenCC("s2tw").convert(PAIRS).encode("cp950"))
    assert Library(pack, home).ask("云杉安神颗粒的功效").text == "養心安神。"


def test_a_book_is_divided_by_chapter_and_clause_without_its_line_wraps(pack, home):
    put(pack, home, "1.txt", BOOK)
    first, _, last = stored(pack, home)
    assert first.answer.endswith("不可骤然起立而奔走也。")
    assert (last.question, last.line) == ("试验方论 · 辨午后病第二 · 第3条", 15)


def test_clauses_are_numbered_as_old_editions_write_them(pack, home):
    wrapped = "此方服至二剂而不愈者，再作服，甚者日夜可连进\n三、四次而止。"
    put(pack, home, "条辨.txt", f"<目录>卷一·上焦篇\n<篇名>风温\n四九、{wrapped}\n一○一、口渴。")
    places = [item.question for item in stored(pack, home)]
    assert places == ["条辨 · 上焦篇 · 风温 · 第49条", "条辨 · 上焦篇 · 风温 · 第101条"]


def test_word_headings_divide_a_book(pack, home):
    put(pack, home, "须知.docx", word(paragraph("煎药", "1") + paragraph("先浸泡半小时。")))
    assert [(item.question, item.answer) for item in stored(pack, home)] == [
        ("须知 · 煎药", "先浸泡半小时。")
    ]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "表.csv",
            "姓名,电话,主诉,证型\n司徒小满,13912345678,司徒小满诉头痛，回电13912345678,血瘀\n",
        ),
        (
            "文.docx",
            word(
                paragraph("姓名：司徒小满，女，40岁，电话13912345678。")
                + paragraph("主诉：头痛。辨证：血瘀。")
            ),
        ),
        (
            "行.jsonl",
            '{"instruction": "姓名：司徒小满，头痛，13912345678", "output": ["证型：血瘀", "证型选项：A"]}',
        ),
    ],
)
def test_a_case_is_de_identified_before_anything_is_stored(pack, home, name, content):
    put(pack, home, name, content)
    (case,) = stored(pack, home)
    assert (case.kind, case.syndrome) == ("case", "血瘀")
    assert "头痛" in case.question
    on_disk = b"".join(path.read_bytes() for path in home.glob("library.db*"))
    assert "小满".encode() not in on_disk
    assert b"13912345678" not in on_disk


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", PAIRS + '"两行\n的问题",有\n没有答案,\n', "line 7: the answer is empty"),
        ("a.csv", PAIRS + "一,二,三\n", "line 5: it has 3 cells under 2 columns"),
        ("a.csv", PAIRS + '"没完,二\n三,四\n', "line 5 is never closed"),
        ("a.csv", (PAIRS * 9).encode() + b"\xff,1\n", "line 37 is not utf-8"),
        ("a.csv", "甲,乙\n1,2\n", "not known: 甲, 乙"),
        ("a.csv", "", "nothing to import"),
        ("a.csv", PAIRS + "问," + "长" * 50_001, "line 5: it has 50002 characters"),
        ("a.jsonl", SAVED["lines.jsonl"] + "\n{oops\n", "line 6: it is not valid JSON"),
        ("a.json", SAVED["list.json"][:-1], "before its list ends"),
        ("a.json", "[" * 100_000, "not valid JSON"),
        ("a.xlsx", SAVED["sheet.xlsx"][:900], "damaged"),
        ("a.pdf", b"%PDF-1.7", "a PDF cannot be read"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) and value[:24].isascii() else "",
)
def test_a_bad_file_is_refused_with_its_line_and_cause(pack, home, name, content, cause):
    with pytest.raises(InputError, match=cause):
        put(pack, home, name, content)
    assert not stored(pack, home)


def test_bad_rows_can_be_skipped(pack, home):
    result = put(pack, home, "a.csv", PAIRS + "没有答案,\n", skip_bad_rows=True)
    assert (result.added, result.skipped) == (3, 1)


def test_one_bad_file_keeps_the_others_out(pack, home, tmp_path):
    (tmp_path / "good.csv").write_text(PAIRS, encoding="utf-8")
    (tmp_path / "bad.json").write_text("[{", encoding="utf-8")
    with pytest.raises(InputError):
        importer(pack, home).run([tmp_path / "good.csv", tmp_path / "bad.json"], Options())
    assert not Library(pack, home).shelf.sources()


def test_a_file_over_the_limit_is_refused_unread(pack, home, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(opening.MAX_BYTES + 1)
    with pytest.raises(InputError, match="the limit is 500 MB"):
        importer(pack, home).run([tmp_path / "huge.csv"], Options())


def test_a_repeat_adds_nothing_in_any_format(pack, home):
    put(pack, home, "a.csv", PAIRS)
    for name, content in (("a.csv", PAIRS), ("b.json", SAVED["list.json"])):
        result = put(pack, home, name, content)
        assert (result.added, result.repeated) == (0, 3)
    assert [(s.name, s.pairs) for s in Library(pack, home).shelf.sources()] == [("a.csv", 3)]


def test_removing_a_source_erases_it_and_keeps_what_another_holds(pack, home):
    put(pack, home, "a.csv", PAIRS + "独有的问题,孤本秘方\n")
    put(pack, home, "b.csv", PAIRS + "另一问题,另一答案\n")
    assert importer(pack, home).remove("a.csv") == 1
    assert "b.csv" in Library(pack, home).ask("云杉安神颗粒的功效").source
    assert "孤本".encode() not in b"".join(p.read_bytes() for p in home.glob("library.db*"))
    with pytest.raises(NotFoundError):
        importer(pack, home).remove("a.csv")


def test_progress_is_reported_while_a_file_is_read(pack, home, tmp_path):
    rows = "".join(f"第{number}问,答\n" for number in range(600))
    (tmp_path / "a.csv").write_text("问题,答案\n" + rows, encoding="utf-8")
    steps = []
    importer(pack, home).run([tmp_path / "a.csv"], Options(), lambda *step: steps.append(step))
    assert [records for _, records in steps] == [250, 500]
    assert all(0 < share <= 1 for share, _ in steps)


def test_a_preview_stores_nothing(pack, home, tmp_path):
    (tmp_path / "a.csv").write_text(CASES, encoding="utf-8")
    preview = importer(pack, home).preview(tmp_path / "a.csv")
    assert (len(preview.items), preview.ignored_columns) == (24, ["姓名"])
    assert not (home / "library.db").exists()
