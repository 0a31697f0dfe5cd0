import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from evaluation.bench.sdt.cases import Answer
from evaluation.bench.sdt.scoring import discipline, rouge_l
from evaluation.bench.sdt.submission import submission
from knowledge.errors import InputError
from tests.evaluation.bench.files import NOTE, sdt_case

WORKED = "病例1@心悸失眠;脉细弱;舌淡@H;A@B@肝郁气滞"
PERFECT = "@心悸失眠;食少便溏;脉细弱@H;J@B;I@肝气郁结"
NO_GOLD = dict.fromkeys(
    ("Clinical Information", "Answers of TCM Pathogenesis", "Answers of TCM Syndrome", "Explanatory Summary", "Syndrome Differentiation"), ""
)  # fmt: skip


@pytest.fixture
def cases(write):
    return write("cases.json", json.dumps([sdt_case()], ensure_ascii=False, indent=1))


def test_the_four_tasks_are_weighted_officially(scored, write, cases):
    summary = scored(cases, write("a.txt", WORKED + "\n"))
    figures = [
        summary[task] for task in ("findings", "pathogenesis", "syndrome", "explanation", "total")
    ]
    assert figures == pytest.approx([2 / 3, 1 / 3, 1 / 2, 0.5, 0.4833], abs=5e-5)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (WORKED, "utf-8"),
        (WORKED + "\r\n\r\n", "utf-8-sig"),
        (WORKED + "\n", "gb18030"),
        (WORKED + "\r\n", "utf-16"),
        (WORKED.replace(";", "；").replace("@", "＠"), "utf-8"),
        (" 病例1 @心悸失眠; 脉细弱;舌淡;@h, a@Ｂ;B@肝郁气滞 ", "utf-8"),
        ("病例1@心悸失眠;脉细弱;舌淡@HA@心脾两虚证@肝郁气滞", "utf-8"),
        (
            "id,findings,pathogenesis,syndrome,explanation\n病例1,心悸失眠;脉细弱,H;A,B,肝郁气滞",
            "utf-8",
        ),
    ],
)
def test_a_submission_scores_the_same_however_it_is_saved(scored, write, cases, text, encoding):
    assert scored(cases, write("a.txt", text, encoding))["total"] == pytest.approx(0.4833, abs=5e-5)


def test_empty_fields_earn_nothing(scored, write, cases):
    assert scored(cases, write("a.txt", "病例1@@@@\n"))["total"] == 0


def test_a_missing_case_earns_nothing_and_a_repeated_one_counts_once(scored, write):
    cases = write("cases.jsonl", [sdt_case("1"), sdt_case("2")])
    summary = scored(cases, write("a.txt", f"1{PERFECT}\n1@@@@\n9{PERFECT}\n"))
    assert summary["total"] == pytest.approx(0.5)
    assert "passed over: 2," in summary["warnings"][0]
    assert "no answer score 0: 1" in summary["warnings"][1]


def test_gold_may_stand_in_a_result_file_with_a_mark_and_a_blank_line(scored, write):
    cases = write("cases.jsonl", [sdt_case("1", **NO_GOLD), sdt_case("2", **NO_GOLD)])
    gold = write("gold.txt", f"1{PERFECT}\r\n2{PERFECT}\r\n\r\n", "utf-8-sig")
    answers = write("a.txt", f"1{PERFECT}\n2{PERFECT}")
    assert scored(cases, answers, gold=gold)["total"] == pytest.approx(1)
    assert scored(gold, answers)["total"] == pytest.approx(1)
    with pytest.raises(InputError, match="--gold"):
        scored(cases, answers)


def test_a_comma_stays_in_a_finding_and_an_at_sign_in_an_explanation(scored, write):
    line = "1@舌淡,苔白@A@B@前@后;尾"
    summary = scored(
        write("gold.txt", line), write("a.txt", line.replace("舌淡,苔白", "舌淡;苔白"))
    )
    assert (summary["findings"], summary["explanation"]) == (0, 1)


def test_a_short_line_is_refused_by_its_number(scored, write, cases):
    with pytest.raises(InputError, match=r"a\.txt: line 2: it has 3 of the five"):
        scored(cases, write("a.txt", f"{WORKED}\n病例2@x@A\n"))


def test_answers_to_another_benchmark_are_refused(scored, write, cases):
    with pytest.raises(InputError, match="no line is for a case"):
        scored(cases, write("a.txt", f"别的{PERFECT}"))


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (sdt_case("1"), "case 1 is there twice"),
        (sdt_case("2", Clinical_Data=""), "Clinical Data is missing"),
        (sdt_case("2", Answers_of_TCM_Syndrome="K"), "K is not among"),
        (sdt_case("2", Options_of_TCM_Syndrome="B:甲;B:乙;I:丙"), "no letter twice"),
    ],
)
def test_a_faulty_case_is_refused_by_its_line(scored, write, second, cause):
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        scored(write("c.jsonl", [sdt_case("1"), second]), write("a.txt", f"1{PERFECT}"))


@pytest.mark.parametrize(
    "sheet",
    [
        f"编号,病历,证型\n1,{NOTE},心脾两虚证、肝郁脾虚",
        "三月病案\n\n序号\t主诉\t舌象\t中医证型\n1\t心悸失眠\t舌淡\t心脾兩虛；肝郁脾虚",
        f"id,note,options,syndrome\n1,{NOTE},痰热扰心；心脾两虚；肝郁脾虚,B C",
        f"id,note,options,syndrome\n1,{NOTE},Ａ．痰热扰心 Ｂ．心脾两虚 Ｃ．肝郁脾虚,心脾两虚;肝郁脾虚",
    ],
)
def test_a_clinics_sheet_is_scored_on_syndromes_alone(scored, write, sheet):
    summary = scored(write("s.csv", sheet, "gb18030"), write("a.txt", "1@@@心脾两虚@"))
    assert (summary["format"], summary["total"], summary["findings"]) == ("clinic-sheet", 0.5, None)


def test_a_workbooks_cover_and_notes_are_passed_over(scored, write, tmp_path):
    book = Workbook()
    for title, rows in {
        "封面": [["病案"], ["内科"]],
        "病案": [["编号", "病历", "证型"], [1, NOTE, "心脾两虚"]],
        "说明": [["Notes"], ["三月导出"]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "s.xlsx")
    summary = scored(tmp_path / "s.xlsx", write("a.txt", "1@@@心脾两虚@"))
    assert (summary["cases"], summary["total"]) == (1, 1)


def test_choices_are_measured_as_in_the_paper():
    assert discipline("ABC", "AD") == {
        "hit_rate": 1, "exact_match": 0, "macro_f1": 0.4, "answer_rate": 1, "over_prediction": 1.5
    }  # fmt: skip


def test_rouge_counts_a_subsequence_and_not_a_substring():
    assert rouge_l("甲乙丙丁", "甲丙戊丁己庚") == pytest.approx(0.6)


@given(st.lists(st.text(), max_size=3), st.text())
def test_a_written_line_has_five_fields_whatever_it_holds(findings, explanation):
    text = submission({"1": Answer(findings=findings, explanation=explanation)})
    assert (text.count("@"), text.count("\n"), text.count("\r")) == (4, 1, 0)
