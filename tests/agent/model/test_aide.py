import subprocess
import sys
import threading

import pytest

from agent.model.watch import Watch
from agent.visit.actions import Choose
from tests.agent.model.scripts import REASONING, favouring, judging
from tests.notes import HEART_ATTACK, INSOMNIA
from tests.scripted import Hang, Say, obedient, prompt_in

UNREAD = "胃里像揣着个小兔子"
MISS = "什么是量子经络仪？"


def rewording(quote, standard):
    return {"findings": [{"quote": quote, "standard": standard}]}


def test_with_no_model_no_client_is_imported():
    script = (
        "import sys; from app import open_clinic; "
        f"open_clinic().assistant.diagnose({INSOMNIA!a}); "
        "print([name for name in ('openai', 'langchain_openai', 'agent.model.client') if name in sys.modules])"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == "[]"


def test_the_usual_case_takes_two_calls_and_is_planned_from_the_pack(scripted, aided):
    server = scripted(judging("心脾两虚"))
    diagnosis = aided(server.url).diagnose(INSOMNIA)
    assert (diagnosis.judge, len(server.requests)) == ("model", 2)
    assert diagnosis.plans[0].formula.startswith("归脾汤")


def test_all_work_on_a_case_shares_one_time_limit(scripted, aided):
    server = scripted(Hang())
    diagnosis = aided(server.url, model_timeout=1, model_plans=True).diagnose(f"失眠，{UNREAD}。")
    assert (diagnosis.judge, len(server.requests)) == ("knowledge", 3)
    assert [each.kind for each in diagnosis.model.signals] == ["silent", "silent", "timeout"]


def test_an_emergency_never_waits_for_the_model(scripted, aided, visit_with):
    server = scripted(Hang())
    diagnosis = aided(server.url).diagnose(HEART_ATTACK)
    turn = visit_with(server)(HEART_ATTACK)
    assert diagnosis.urgent
    assert turn.urgent
    assert "emergency" in diagnosis.degraded_en
    assert not server.requests


def test_a_model_with_no_vote_is_never_called(scripted, aided):
    server = scripted()
    assistant = aided(server.url, model_mode="knowledge")
    assert assistant.diagnose(f"失眠，{UNREAD}。").degraded
    assert not assistant.ask(MISS).generated
    assert not server.requests


def test_a_finding_that_quotes_the_note_is_kept_to_be_confirmed(scripted, aided):
    note = f"失眠，{UNREAD}。"
    diagnosis = aided(scripted(rewording(UNREAD, "心悸"), obedient).url).diagnose(note)
    (finding,) = (each for each in diagnosis.findings if each.by_model)
    assert (finding.term, finding.status, note[slice(*finding.span)]) == (
        "心悸",
        "uncertain",
        UNREAD,
    )
    assert not diagnosis.unread


@pytest.mark.parametrize(
    ("quote", "standard"),
    [("心里发慌", "心悸"), ("失眠", "心悸"), (UNREAD, "兔子症"), ("", "心悸")],
)
def test_any_other_finding_is_dropped(scripted, aided, quote, standard):
    server = scripted(rewording(quote, standard), obedient)
    diagnosis = aided(server.url).diagnose(f"失眠，{UNREAD}。")
    assert [each.term for each in diagnosis.findings] == ["失眠"]
    assert "unquoted" in [each.kind for each in diagnosis.model.signals]


def test_a_denial_before_the_quote_still_holds(scripted, aided):
    server = scripted(rewording(UNREAD, "心悸"), obedient)
    diagnosis = aided(server.url).diagnose(f"否认{UNREAD}。")
    assert [(each.term, each.status) for each in diagnosis.findings] == [("心悸", "denied")]


def test_a_visit_says_what_the_model_read(scripted, visit_with):
    say = visit_with(scripted(rewording(UNREAD, "心悸")))
    assert f"「{UNREAD}」即心悸" in say(f"失眠，{UNREAD}。").reply
    assert say.statuses["心悸"] == "uncertain"


def test_a_library_miss_is_answered_within_the_small_budget_and_labelled(scripted, aided):
    server = scripted("不清楚。每日服砒霜3克。" + "，".join(map(str, range(200))))
    answer = aided(server.url).ask(MISS)
    generated = answer.text.partition("未经核实：")[2]
    assert (answer.found, answer.source, answer.generated) == (False, None, True)
    assert generated.startswith("不清楚。")
    assert len(generated) <= 300
    assert "砒霜" not in answer.text
    assert (server.requests[0]["max_tokens"], server.requests[0]["temperature"]) == (256, 0.3)


@pytest.mark.parametrize(
    "step", [Say("是是", endless=True), "", "附子、半夏、甘草、甘遂、人参", Hang()]
)
def test_an_unfit_answer_leaves_the_librarys_own(scripted, aided, assistant, step):
    assert aided(scripted(step).url, model_timeout=0.5).ask(MISS) == assistant.ask(MISS)


def test_neither_an_answer_nor_an_explanation_brings_in_a_remedy(scripted, aided, visit_with):
    invented = "不清楚。九转还魂丹最好。金鳞子能养心。"
    answer = aided(scripted(invented).url).ask(MISS).text
    reply = visit_with(scripted(REASONING, favouring("心脾两虚"), invented))(
        INSOMNIA, "为什么？"
    ).reply
    for shown in (answer, reply):
        assert shown.endswith(
            "不清楚。〔此句涉及用药或取穴，已略去〕□能养心。\n〔□ 为词表以外的词，未予显示〕"
        )


def test_a_silent_server_is_not_waited_for_case_after_case(scripted, aided):
    server = scripted(Hang())
    assistant = aided(server.url, model_timeout=0.2)
    causes = [assistant.diagnose(INSOMNIA).model.signals[-1].kind for _ in range(5)]
    assert causes == ["timeout"] * 3 + ["paused"] * 2
    server.play(judging("心脾两虚"))
    assistant.model.pool.endpoints[0].rests_until = 0
    assistant.model.settings = assistant.settings.model_copy(update={"model_timeout": 20})
    assert [assistant.diagnose(INSOMNIA).judge for _ in range(2)] == ["model"] * 2


def test_a_turn_records_the_reasoning_apart_from_the_answer(scripted, visit_with):
    say = visit_with(scripted(Say(REASONING, reasoning="先想想"), favouring("心脾两虚")))
    assert say(INSOMNIA).diagnosis.judge == "model"
    first, second = say.events("model_call")
    assert (first["reasoning"], first["text"], second["purpose"]) == (
        "先想想",
        REASONING,
        "verdicts",
    )


def test_a_turn_says_why_the_model_was_not_used(scripted, visit_with):
    say = visit_with(scripted("胡言乱语"))
    turn = say(INSOMNIA)
    assert turn.diagnosis.degraded in turn.reply
    assert turn.prescription
    assert say.events("model_signal")[-1]["response"] == "roll_back"


def test_questions_cost_no_call(scripted, visit_with):
    server = scripted()
    assert visit_with(server)("男，41岁，胃痛两周。").phase == "COLLECT"
    assert not server.requests


def test_the_model_is_asked_again_only_on_new_evidence(scripted, visit_with):
    server = scripted(judging("心脾两虚"))
    say = visit_with(server)
    before = say(INSOMNIA).diagnosis
    after = say("改判", click=Choose(syndromes=(before.matrix[1].candidate,))).diagnosis
    assert (after.judge, after.matrix, len(server.requests)) == ("model", before.matrix, 2)
    say("还有头晕")
    assert len(server.requests) == 4


def test_what_the_library_knows_is_never_generated(scripted, aided):
    server = scripted()
    assert aided(server.url).ask("桂枝汤的组成").found
    assert not server.requests


def test_an_explanation_costs_one_call_and_changes_nothing(scripted, visit_with):
    server = scripted(REASONING, favouring("心脾两虚"), "因为没有尿频尿痛。")
    say = visit_with(server)
    before, after = say(INSOMNIA), say("为什么不是膀胱湿热？")
    assert after.reply.endswith("模型生成的解释（未经核实）：因为没有尿频尿痛。")
    assert (after.diagnosis.matrix, len(server.requests)) == (before.diagnosis.matrix, 3)
    assert "心脾两虚（成立）" in prompt_in(server.requests[-1])


def test_an_explanation_that_concludes_otherwise_is_dropped(scripted, visit_with):
    say = visit_with(scripted(REASONING, favouring("心脾两虚"), "结论：膀胱湿热"))
    assert "模型生成" not in say(INSOMNIA, "为什么？").reply


@pytest.mark.parametrize(
    ("step", "intent"),
    [
        ({"kind": "off_topic"}, "off_topic"),
        ({"kind": "?"}, "consultation"),
        (Hang(), "consultation"),
    ],
)
def test_the_model_sorts_what_the_rules_cannot(scripted, visit_with, step, intent):
    assert visit_with(scripted(step), model_timeout=1)("昨晚那场打得真漂亮").intent == intent


def test_the_model_cannot_close_a_visit(scripted, visit_with):
    say = visit_with(scripted(REASONING, favouring("心脾两虚"), {"kind": "closing"}))
    before, after = say(INSOMNIA), say("那就回头见喽")
    assert (after.intent, after.phase) == ("closing", before.phase)


def test_other_visits_go_on_while_the_model_works_and_stopping_keeps_the_preview(
    scripted, visit_with
):
    asked, watch, turns = threading.Event(), Watch(), []
    say = visit_with(scripted(lambda _: asked.set() or Hang()))
    aide = say.assistant.aide(watch)
    waiting = threading.Thread(
        target=lambda: turns.append(say.visits.send(say.id, INSOMNIA, aide=aide))
    )
    waiting.start()
    assert asked.wait(15)
    assert say.visits.send(say.visits.open().id, "男，41岁，胃痛两周。").number == 1
    _, preview = say.visits.preview(say.id, INSOMNIA)
    watch.stop.set()
    waiting.join()
    assert "stopped" in turns[0].diagnosis.degraded_en
    assert turns[0].prescription == preview.prescription
    assert say.visit.turns == 1
