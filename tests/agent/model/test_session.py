import threading
from types import SimpleNamespace
from typing import Literal

import pytest
from pydantic import BaseModel

from agent.model.records import Ask
from agent.model.session import Session
from agent.model.signals import ModelError
from tests.scripted import Hang, Raw, Say, obedient, prompt_in, refuse

HELLO = Ask([{"role": "user", "content": "你好"}], tokens=200)


class Pick(BaseModel):
    colour: Literal["红", "蓝"]


def kinds(session):
    return [signal.kind for signal in session.signals]


def forms(server):
    return [body.get("response_format", {}).get("type") for body in server.requests]


@pytest.mark.parametrize(
    "step",
    [
        Say("答", reasoning="想"),
        Say("答", reasoning="想", reasoning_field="reasoning_content"),
        Say("答", reasoning="想", whole=True),
        Say("<think>想</think>\n答"),
        Say("想</think>答"),
    ],
)
def test_reasoning_is_kept_apart_from_the_answer(scripted, session_of, step):
    reply = session_of(scripted(step)).say(HELLO)
    assert (reply.reasoning, reply.text) == ("想", "答")


def test_thinking_that_never_ends_is_no_answer(scripted, session_of):
    reply = session_of(scripted(Say("<think>想了又想", finish="length"))).say(HELLO)
    assert (reply.reasoning, reply.text, reply.cut) == ("想了又想", "", "token_cap")


def test_tokens_and_the_reported_name_are_recorded(scripted, session_of):
    session = session_of(scripted(Say("一二三", model="qwen3-4b")))
    session.say(HELLO)
    report = session.report("full")
    assert (report.name, report.prompt_tokens, report.completion_tokens) == ("qwen3-4b", 2, 3)
    assert report.seconds > 0


def test_a_changed_model_is_warned_of_across_runs(scripted, session_of):
    server = scripted(Say("好", model="v4-flash"), Say("好", model="flash"))
    sessions = [session_of(server) for _ in range(3)]
    for session in sessions:
        session.say(HELLO)
    assert list(map(kinds, sessions)) == [[], ["model_changed"], []]


def test_with_no_name_set_the_first_listed_model_is_used(scripted, session_of):
    server = scripted()
    server.listing = {"data": [{"id": "first"}, {"id": "second"}]}
    session_of(server, model="").say(HELLO)
    assert server.requests[0]["model"] == "first"


def test_a_refused_form_is_stepped_down_from_once(scripted, session_of):
    def without_schemas(body):
        refused = body["response_format"]["type"] == "json_schema"
        return refuse("This response_format type is unavailable") if refused else {"colour": "蓝"}

    server = scripted(without_schemas)
    for _ in range(2):
        assert session_of(server).fill(HELLO, Pick).value.colour == "蓝"
    assert forms(server) == ["json_schema", "json_object", "json_object"]
    assert "json" in prompt_in(server.requests[-1])


def test_marked_text_is_the_last_form(scripted, session_of):
    marked = '比如{"colour":"红"}。<answer>```json\n{"colour": "蓝"}\n```</answer>'
    server = scripted(lambda body: refuse("no", 422) if "response_format" in body else marked)
    filled = session_of(server).fill(HELLO, Pick)
    assert (filled.value.colour, filled.reply.form) == ("蓝", "marked_text")


def test_one_bad_reply_does_not_lower_the_form_for_good(scripted, client_of):
    server = scripted({"colour": "绿"}, {"colour": "红"})
    client = client_of(server)
    for _ in range(2):
        Session(client).fill(HELLO, Pick)
    assert forms(server) == ["json_schema", "json_object", "json_schema"]


def test_a_busy_server_is_asked_once_more(scripted, session_of):
    assert session_of(scripted(Raw(429), "好")).say(HELLO).text == "好"


def test_cases_take_turns_among_servers_and_each_keeps_to_one(scripted, client_of):
    servers = [scripted(), scripted()]
    client = client_of(*servers)
    for _ in range(3):
        session = Session(client)
        session.say(HELLO)
        session.say(HELLO)
    assert [len(server.requests) for server in servers] == [4, 2]


@pytest.mark.parametrize("fault", [Raw(500), Raw(401), Hang(), Say("半", dies=True)])
def test_another_server_takes_over_and_the_failed_one_rests(scripted, client_of, fault):
    bad, good = scripted(fault), scripted("好")
    client = client_of(bad, good, model_timeout=3)
    assert [Session(client).say(HELLO).text for _ in range(3)] == ["好"] * 3
    assert len(bad.requests) == 1


def test_a_server_that_failed_is_tried_again_for_the_next_case(scripted, client_of):
    client = client_of(scripted(Raw(401), "好"))
    with pytest.raises(ModelError):
        Session(client).say(HELLO)
    assert Session(client).say(HELLO).text == "好"


@pytest.mark.parametrize(("loading", "left"), [(0, 9.5), (3, 6.5), (8, 4.5)])
def test_loading_the_client_takes_up_to_half_of_the_limit(
    scripted, session_of, monkeypatch, loading, left
):
    session, clock = session_of(scripted(), model_timeout=10), [0]
    monkeypatch.setattr("agent.model.session.time", SimpleNamespace(monotonic=lambda: sum(clock)))
    monkeypatch.setattr(session.client, "load", lambda: clock.append(loading))
    assert session.remaining == left


def test_a_server_that_keeps_failing_is_asked_once_a_case(scripted, client_of):
    server = scripted(Raw(500))
    client = client_of(server)
    for _ in range(3):
        with pytest.raises(ModelError):
            Session(client).say(HELLO)
    assert len(server.requests) == 2 + 1 + 1


def test_after_a_fatal_signal_nothing_more_is_sent(scripted, session_of):
    server = scripted(Raw(401), "好")
    session = session_of(server)
    for _ in range(2):
        with pytest.raises(ModelError, match="key"):
            session.say(HELLO)
    assert len(server.requests) == 1


def test_stopping_hangs_up_on_the_server_and_keeps_what_was_written(scripted, session_of):
    server = scripted(Say("".join(map(chr, range(0x4E00, 0x5E00))), pace=0.02))
    session = session_of(server)

    def stop_at_the_first_words():
        while not session.watch.text and not server.closing.wait(0.01):
            pass
        session.watch.stop.set()

    threading.Thread(target=stop_at_the_first_words, daemon=True).start()
    with pytest.raises(ModelError) as raised:
        session.say(Ask(HELLO.messages, shown=True))
    assert raised.value.code == session.replies[0].cut == "stopped"
    assert server.abandoned.wait(10)


def test_a_server_that_ignores_the_token_cap_is_cut_off(scripted, session_of):
    reply = session_of(scripted("".join(map(chr, range(0x4E00, 0x6E00))))).say(HELLO)
    assert reply.cut == "token_cap"
    assert len(reply.text) < 3 * HELLO.tokens


def test_what_a_server_says_in_an_error_is_never_shown(scripted, session_of):
    with pytest.raises(ModelError) as raised:
        session_of(scripted(refuse("cannot read 张三的病历"))).say(HELLO)
    assert "张三" not in raised.value.text.zh + raised.value.text.en


def test_a_redirect_is_not_followed(scripted, session_of):
    other = scripted()
    server = scripted(Raw(307, headers={"location": f"{other.url}/chat/completions"}))
    with pytest.raises(ModelError):
        session_of(server).say(HELLO)
    assert not other.requests


def test_the_environment_chooses_neither_destination_nor_key(scripted, session_of, monkeypatch):
    other, server = scripted(), scripted(obedient)
    for name in ("HTTP_PROXY", "ALL_PROXY", "OPENAI_PROXY", "OPENAI_BASE_URL", "OPENAI_API_BASE"):
        monkeypatch.setenv(name, other.url)
    monkeypatch.setenv("OPENAI_API_KEY", "not-for-this-server")
    session_of(server).say(HELLO)
    assert not other.requests
    assert "not-for-this-server" not in str(server.headers[0])
