import json
from itertools import cycle

import pytest

from agent.model.records import Reply
from evaluation.bench.plan import Arm, sweep
from evaluation.bench.sdt.kinds import KINDS
from evaluation.bench.sdt.overlap import containment, knowledge_texts
from evaluation.bench.sdt.prompting import read_choice
from evaluation.bench.sdt.writing import phrases
from evaluation.bench.study import Job
from knowledge.errors import InputError
from tests.agent.model.scripts import judging
from tests.evaluation.bench.conftest import lines
from tests.evaluation.bench.files import NOTE, SDT, SHEET, sdt_case
from tests.scripted import Raw, Say, obedient, prompt_in

OPTIONS = {"A": "肝郁", "B": "肝郁脾虚", "C": "心脾两虚证"}


@pytest.fixture
def cases(write):
    return write("cases.jsonl", [sdt_case()])


@pytest.fixture
def answered(study, cases):
    """One arm's outcome for the one case."""

    def answer(arm, server=None, **settings):
        ready = study(cases, server, arms=[arm], **settings)
        return ready.work(Job(Arm.parse(arm).name, 0, "病例1"))

    return answer


def test_the_knowledge_judge_answers_all_four_tasks_from_its_matrix(answered):
    outcome = answered("knowledge")
    assert outcome.answer.syndrome[0] == "B"
    assert outcome.judged["syndrome"].conclusion[0] == "心脾两虚"
    assert {"心悸失眠", "食少便溏", "脉细弱"} <= set(outcome.answer.findings)
    assert outcome.answer.explanation.startswith("临证体会：本例患者病在")
    assert "辨证：心脾两虚" in outcome.answer.explanation


def test_task_one_lists_each_stretch_once_and_nothing_that_was_not_read(assistant):
    note = "今天坐地铁来的，口渴鼻干，大便干。"
    assert phrases(note, assistant.reader.mentions(note)) == ("口渴鼻干", "大便干")


def test_a_sheet_without_options_is_differentiated_openly(ran):
    found = {line["case"]: line for line in lines(ran(SHEET), "sdt_cases")}
    assert found["示例3"]["answer"].startswith("心肾不交")
    assert found["示例3"]["syndrome"] > 0


def test_other_gold_gives_the_same_answer(study, write, answered):
    changed = sdt_case(
        Clinical_Information="别的", Answers_of_TCM_Syndrome="F", Explanatory_Summary="别的"
    )
    other = study(write("other.jsonl", [changed])).work(Job("knowledge", 0, "病例1"))
    assert other.answer == answered("knowledge").answer


@pytest.mark.parametrize("kind", KINDS[1:])
def test_no_gold_field_reaches_the_model(study, write, scripted, kind):
    hidden = ("Clinical Information", "Explanatory Summary", "Syndrome Differentiation", "TCM Syndrome", "TCM Syndrome reasoning")  # fmt: skip
    cases, server = (
        write("c.jsonl", [sdt_case(**dict.fromkeys(hidden, "密语"))]),
        scripted(obedient),
    )
    study(cases, server, arms=[kind]).work(Job(kind, 0, "病例1"))
    sent = json.dumps(server.requests, ensure_ascii=False)
    assert NOTE in sent
    assert "密语" not in sent


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("答案：A;C", ("A", "C")),
        ("先想到答案：A\n再想想。\n**答案：** B、C。", ("B", "C")),
        ("答案是 B（肝郁脾虚）", ("B",)),
        ("答案：\nC", ("C",)),
        ("[Final Syndrome]: '心脾两虚'；心肾不交", ("C",)),
        ("不像肝郁。\n综上，属肝郁脾虚之证。\n仅供参考。", ("B",)),
        ("B;C", ("B", "C")),
        ("Answer: None of these", ()),
        ("我不知道。", ()),
    ],
)
def test_a_choice_is_read_from_prose(pack, text, chosen):
    assert read_choice(Reply(purpose="", text=text, reasoning="答案：A"), OPTIONS, pack) == chosen


def test_a_reply_that_was_cut_off_before_its_answer_has_none(pack):
    reply = Reply(purpose="", text="也许是肝郁", reasoning="", cut="token_cap")
    assert read_choice(reply, OPTIONS, pack) == ()


def test_an_arm_has_its_own_model_temperature_and_budget_and_keeps_the_reasoning(
    answered, scripted
):
    server = scripted(Say("答案：B", reasoning="先看舌脉"))
    outcome = answered("zero-shot,model=other,temperature=0.3,max_tokens=99", server)
    assert {(r["model"], r["temperature"], r["max_tokens"]) for r in server.requests} == {
        ("other", 0.3, 99)
    }
    assert (outcome.answer.syndrome, outcome.replies[0].reasoning) == (("B",), "先看舌脉")


def test_each_arm_asks_in_its_own_way(answered, scripted):
    def asked(kind):
        server = scripted(obedient if kind == "light" else judging("心脾两虚"))
        judged = answered(kind, server).judged.get("syndrome")
        return prompt_in(server.requests[-1]), judged and judged.judge

    assert ["一步一步" in asked(kind)[0] for kind in ("zero-shot", "chain-of-thought")] == [False, True]  # fmt: skip
    full, light, both = map(asked, ("full", "light", "both"))
    assert (full[1], light[1], both[1]) == ("model", "model", "both")
    assert full[0] != light[0]


def test_self_consistency_keeps_what_most_samples_choose(answered, scripted):
    ballots = cycle(["答案：A;B", "答案：B;C", "答案：B;A;D"])
    server = scripted(lambda _: next(ballots))
    assert answered("self-consistency", server).answer.syndrome == ("A", "B")
    assert {request["temperature"] for request in server.requests} == {0.7}


@pytest.mark.parametrize(
    ("kind", "missing"),
    [
        ("paper", ""),
        ("g1", "矩阵 [Final"),
        ("g2", "证据清单 诊断标准"),
        ("g3", "鉴别要点"),
        ("g4", "证据清单 诊断标准 鉴别要点 辨证技能"),
        ("g5", "矩阵"),
        ("g6", "[Final"),
        ("format-only", "矩阵 证据清单 诊断标准 鉴别要点 辨证技能 四诊分析"),
    ],
)
def test_each_ablation_leaves_out_its_own_blocks(answered, scripted, kind, missing):
    server = scripted("[Final Syndrome]: 心脾两虚")
    assert answered(kind, server).answer.syndrome == ("B",)
    blocks = ("矩阵", "[Final", "证据清单", "诊断标准", "鉴别要点", "辨证技能", "四诊分析")
    sent = prompt_in(server.requests[-1])
    headed = {
        block: f"{block}：" if len(block) == 4 and block != "四诊分析" else block
        for block in blocks
    }
    assert {block for block in blocks if headed[block] not in sent} == set(missing.split())


def test_routing_can_be_locked_to_the_base_skill(study, write, scripted):
    cases = write("c.jsonl", [sdt_case(Clinical_Data="失眠三个月，入睡困难，多梦易醒。")])

    def prompt(**settings):
        server = scripted("答案：B")
        study(cases, server, arms=["paper"], **settings).work(Job("paper", 0, "病例1"))
        return prompt_in(server.requests[-1])

    assert len(prompt(base_skill=True)) < len(prompt())


def test_a_sweep_varies_only_the_arms_that_have_a_kappa(answered, scripted):
    arms = sweep(map(Arm.parse, ("zero-shot", "paper")), "0.25，0.75")
    assert [arm.name for arm in arms] == ["zero-shot", "paper,kappa=0.25", "paper,kappa=0.75"]
    server = scripted("答案：B")
    answered(arms[2].name, server)
    assert "75%" in prompt_in(server.requests[0])
    assert answered("knowledge,kappa=0.25").judged["syndrome"].selection.kappa == 0.25
    with pytest.raises(InputError, match="kappa"):
        sweep(arms[:1], "0.5")


def test_cases_that_fell_back_are_counted_apart(ran, write, scripted):
    cases = write("c.jsonl", [sdt_case("1"), sdt_case("2", Clinical_Data=NOTE + "耳鸣。")])
    server = scripted(
        lambda body: Raw(500) if "耳鸣。" in prompt_in(body) else judging("风寒束表")(body)
    )
    report = ran(cases, server, arms=["full"], parallel=1)
    line = lines(report, "fallbacks")[0]
    assert (line["by_model"], line["score_by_model"], line["fell_back"]) == (1, 0, 1)
    assert line["score_fell_back"] > 0
    assert report.summary["fell_back"] == 1


def test_a_gain_is_split_into_rescue_and_terminating_cases(ran, write, scripted):
    cases = write("c.jsonl", [sdt_case("1"), sdt_case("2", Clinical_Data=NOTE + "耳鸣。")])

    def reply(body):
        if "[Final" in prompt_in(body):
            return "[Final Syndrome]: 心脾两虚"
        return Say("想不完", finish="length") if "耳鸣。" in prompt_in(body) else "答案：B;I"

    report = ran(cases, scripted(reply), arms=["format-only", "zero-shot"], repetitions=2)
    split = {line["subset"]: line["difference"] for line in lines(report, "decomposition")[:2]}
    assert split == {"Reliably terminating": -0.5, "Rescue-prone": 0.5}
    zero_shot = lines(report, "discipline")[1]
    assert (zero_shot["answer_rate"], zero_shot["agreement"], zero_shot["run_deviation"]) == (
        0.5,
        1,
        0,
    )
    assert lines(report, "comparisons")[0]["baseline"] == "Zero-shot"


def test_published_figures_are_marked_with_their_split(ran):
    assert lines(ran(SDT, limit=2), "published")[0]["split"] == "Train, 200 cases"


def test_overlap_is_the_share_of_eight_grams_whatever_the_punctuation():
    cases = {"half": "一二三四，五六七八九", "none": "甲乙丙丁戊己庚辛壬", "short": "一二"}
    assert containment(cases, ["〇一二三四五 六七八", ""]) == {"half": 0.5, "none": 0, "short": 0}


def test_overlap_reads_the_pack(assistant):
    skill = (assistant.pack.root / "skills" / "basic-diagnosis.md").read_text(encoding="utf-8")
    assert containment({"copied": skill[-200:]}, knowledge_texts(assistant)) == {"copied": 1}
