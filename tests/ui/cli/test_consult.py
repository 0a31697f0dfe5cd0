import json
import shutil
import subprocess
import sys

import pytest

from tests.notes import HEART_ATTACK, INCOMPATIBLE, INSOMNIA


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_diagnose_prints_a_readable_result(run):
    shown = run("diagnose", INSOMNIA).stdout
    assert "[Final Syndrome]: 心脾两虚" in shown
    assert "归脾汤" in shown


def test_candidates_are_the_rows(run):
    (result,) = lines(
        run("diagnose", INSOMNIA, "--json", "--candidates", "肝火扰心；心脾两虚;肝火扰心;")
    )
    assert [row["candidate"] for row in result["matrix"]] == ["心脾两虚", "肝火扰心"]


def test_plans_wait_for_an_acknowledgement(run):
    (held,) = lines(run("diagnose", HEART_ATTACK, "--json"))
    (released,) = lines(run("diagnose", HEART_ATTACK, "--json", "--acknowledge"))
    assert held["urgent"] == released["urgent"] != []
    assert (bool(held["plans"]), bool(released["plans"])) == (False, True)


def test_check_and_ask_print_their_results(run):
    assert "拦截" in run("check", INCOMPATIBLE).stdout
    assert "出处" in run("ask", "桂枝汤的组成").stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ("diagnose", " "),
        ("check", "药" * 50_001),
        ("ask",),
        ("diagnose", "--batch", "missing.jsonl"),
    ],
    ids=["empty", "too long", "no text", "no file"],
)
def test_unusable_input_exits_with_2(run, arguments):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Error" in result.stderr


def test_a_bad_row_does_not_stop_the_rest(run):
    rows = [
        '{"id": 1, "text": "头痛"}',
        "{",
        "[]",
        '{"id": "x"}',
        "",
        "[" * 100_000,
        '{"id": 2, "text": "咳嗽\\ud800"}',
    ]
    result = run("diagnose", "--batch", "-", input="\n".join(rows))
    outcomes = [(row["id"], row.get("error", {}).get("code")) for row in lines(result)]
    assert outcomes == [
        *((1, None), (None, "invalid_json"), (None, "invalid_json")),
        *(("x", "invalid_request"), (None, "invalid_json"), (2, None)),
    ]
    assert result.exit_code == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_a_batch_file_may_be_saved_in_any_usual_way(run, tmp_path, encoding):
    row = json.dumps({"id": 1, "text": INCOMPATIBLE}, ensure_ascii=False)
    (tmp_path / "rows").write_bytes(f"{row}\r\n\r\n".encode(encoding))
    assert lines(run("check", "--batch", str(tmp_path / "rows"))) == lines(
        run("check", "--batch", "-", input=row)
    )


def test_chat_takes_lines_or_a_batch(run):
    messages = ["胃痛", "直接辨证"]
    typed = lines(run("chat", "--json", input="\n".join(messages)))
    (batch,) = lines(run("chat", "--batch", "-", input=json.dumps({"id": 1, "turns": messages})))
    assert [turn["text"] for turn in typed] == messages
    assert batch["turns"] == typed


def test_one_off_commands_load_no_heavy_library(pack, home):
    home.mkdir()
    (home / "cache").symlink_to(pack.cache)
    script = (
        "import sys, app; from ui.cli.main import cli\n"
        "for command in ('diagnose', 'check'):\n"
        f"    cli([command, {INSOMNIA!a}], obj=app.open_clinic, standalone_mode=False)\n"
        "print({'gradio', 'langgraph', 'langchain_openai', 'jieba', 'scipy'} & set(sys.modules))"
    )
    output = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", script], capture_output=True, check=True
    )
    assert output.stdout.splitlines()[-1] == b"set()"


def test_a_long_batch_keeps_its_order_and_its_errors(pack, home):
    shutil.copytree(pack.cache, home / "cache")
    texts = [INSOMNIA, "", HEART_ATTACK] * 6
    rows = "\n".join(json.dumps({"id": id, "text": text}) for id, text in enumerate(texts))
    command = [sys.executable, "-m", "app", "diagnose", "--batch", "-"]
    done = subprocess.run(command, input=rows, capture_output=True, encoding="utf-8")
    results = lines(done)
    assert [row.pop("id") for row in results] == list(range(18))
    assert results == results[:3] * 6
    assert (done.returncode, results[1]["error"]["code"]) == (1, "empty")
