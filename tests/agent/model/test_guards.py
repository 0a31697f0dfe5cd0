import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.model.budget import budget, compressed, evenly_cut
from agent.model.guards import Guard, without_duplicates
from agent.model.prose import named
from agent.model.records import Ask

SOUND = "四诊合参，患者失眠多梦，心悸健忘，舌淡脉细，属虚证。"


@pytest.mark.parametrize(
    ("tail", "kind", "kept"),
    [
        ("心脾两虚，" * 30, "loop", "心脾两虚，"),
        ("The patient probably suffers from anxiety", "language", ""),
        ("<|im_start|>user", "leak", ""),
        ("版权所有，转载必究", "leak", ""),
    ],
)
def test_a_runaway_reply_is_cut_where_it_went_wrong(scripted, session_of, tail, kind, kept):
    ask = Ask([{"role": "user", "content": "辨证"}], chinese=True)
    reply = session_of(scripted(SOUND + tail)).say(ask)
    assert (reply.cut, reply.text) == (kind, SOUND + kept)


def test_a_model_that_echoes_its_instructions_is_cut(scripted, session_of):
    messages = [{"role": "system", "content": SOUND}, {"role": "user", "content": "辨证"}]
    assert session_of(scripted(f"好的。{SOUND}")).say(Ask(messages)).text == "好的。"


@pytest.mark.parametrize(
    "text",
    [
        "支持的证据有 E1, E2, E3, E4, E5, E6, E7, E8, E9, E10, E11, E12。",
        "血压 150/95 mmHg，ALT 80 U/L。\n[Final Syndrome]: 肝阳上亢",
        "| 证候 | 判定 |\n|" + "-" * 80,
    ],
)
def test_labels_units_markers_and_tables_pass(text):
    assert Guard((), chinese=True).inspect(text) is None


def test_a_paragraph_that_nearly_repeats_another_is_dropped():
    other = "肝火扰心者当见急躁易怒、口苦目赤，本例均无，可以排除。"
    assert without_duplicates(f"{SOUND}\n{other}\n故{SOUND}") == f"{SOUND}\n{other}"


def test_a_longer_name_does_not_also_name_its_part():
    assert named(["肝肾阴虚证", "血瘀"], ["阴虚", "血瘀", "肝肾阴虚"]) == ("肝肾阴虚", "血瘀")


def test_the_knowledge_budget_grows_with_the_model():
    names = ["SmolLM2-135M-Instruct", "qwen3:4b", "Qwen3-14B-AWQ", "Qwen3-32B", "deepseek-chat"]
    budgets = [budget(131_072, 1024, name).task for name in names]
    assert budgets == sorted(budgets)
    assert budgets[1::2] == [12_000, 28_000]


def test_standards_that_do_not_fit_are_cut_alike():
    lines = [
        f"{name}：{'心悸、' * count}失眠"
        for name, count in (("甲证", 30), ("乙证", 2), ("丙证", 30))
    ]
    cut = evenly_cut("\n".join(lines), 90)
    assert len(cut) <= 90
    assert [line[:2] + line[-2:] for line in cut.split("\n")] == [
        "甲证心悸",
        "乙证失眠",
        "丙证心悸",
    ]


@given(st.text(), st.integers(2, 200))
def test_a_compressed_note_fits(note, limit):
    assert len(compressed(note, limit)) <= limit
