import pytest

from agent.model.network import base_urls, is_inside
from agent.model.providers import detect
from agent.model.records import Ask
from agent.model.session import Session
from agent.model.signals import ModelError
from agent.settings import load_settings
from knowledge.errors import InputError
from tests.agent.model.scripts import judging
from tests.agent.model.test_session import HELLO, Pick
from tests.notes import INSOMNIA
from tests.scripted import prompt_in, refuse

NAMED = Ask([{"role": "user", "content": "姓名：王建国，电话13812345678，失眠三月。"}])


@pytest.mark.parametrize(
    ("provider", "sent", "unsent"),
    [
        (
            "vllm",
            {"chat_template_kwargs": {"enable_thinking": False}, "max_tokens": 200},
            "thinking",
        ),
        ("ollama", {"reasoning_effort": "none", "max_tokens": 200}, "max_completion_tokens"),
        (
            "deepseek",
            {"thinking": {"type": "disabled"}, "response_format": {"type": "json_object"}},
            "max_completion_tokens",
        ),
        ("kimi", {"thinking": {"type": "disabled"}, "max_completion_tokens": 200}, "temperature"),
        ("transformers", {"max_tokens": 200}, "response_format"),
    ],
)
def test_each_provider_is_asked_in_its_own_way(scripted, session_of, provider, sent, unsent):
    server = scripted({"colour": "红"})
    session_of(server, model_provider=provider).fill(HELLO, Pick)
    (body,) = server.requests
    assert sent.items() <= body.items()
    assert unsent not in body


@pytest.mark.parametrize(
    ("field", "complaint"),
    [
        ("temperature", "invalid temperature: only 1 is allowed for this model"),
        ("max_tokens", "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."),
        ("chat_template_kwargs", "Unrecognized request argument: chat_template_kwargs"),
    ],
)
def test_a_field_that_a_server_refuses_is_not_sent_again(scripted, client_of, field, complaint):
    server = scripted(lambda body: refuse(complaint) if field in body else {"colour": "红"})
    client = client_of(server)
    forms = [Session(client).fill(HELLO, Pick).reply.form for _ in range(2)]
    assert (forms, len(server.requests)) == (["json_schema"] * 2, 3)
    assert {"max_tokens", "max_completion_tokens"} & {*server.requests[-1]}


@pytest.mark.parametrize(
    ("url", "provider"),
    [
        ("https://api.deepseek.com/v1", "deepseek"),
        ("https://api.moonshot.cn/v1", "kimi"),
        ("http://localhost:11434/v1", "ollama"),
        ("https://notdeepseek.com/v1", "compatible"),
    ],
)
def test_a_provider_is_told_from_its_url(url, provider):
    assert detect(url) == provider


def test_only_this_machine_and_private_networks_are_inside():
    assert all(map(is_inside, ["127.0.0.1", "10.1.2.3", "192.168.0.9", "::1", "::ffff:10.0.0.1"]))
    assert not any(map(is_inside, ["203.0.113.7", "172.32.0.1", "198.18.0.5", "2001:db8::1"]))


@pytest.fixture
def all_outside(monkeypatch):
    """The scripted server stands in for an outside host."""
    monkeypatch.setattr("agent.model.network._INSIDE", ())


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_an_outside_host_gets_nothing_without_its_own_consent(
    scripted, session_of, all_outside, host
):
    server = scripted()
    url = server.url.replace("127.0.0.1", host)
    with pytest.raises(ModelError, match="consent"):
        session_of(model_url=url, model_consent="another.example").say(NAMED)
    assert not server.requests


def test_an_outside_host_gets_deidentified_text(scripted, session_of, all_outside):
    server = scripted()
    session_of(server, model_consent="127.0.0.1").say(NAMED)
    sent = prompt_in(server.requests[0])
    assert ["王建国" in sent, "13812345678" in sent, "失眠三月" in sent] == [False, False, True]


def test_a_name_stays_hidden_where_a_prompt_quotes_only_part_of_the_note(
    scripted, aided, all_outside
):
    server = scripted()
    aided(server.url, model_consent="127.0.0.1").diagnose("姓名：王建国，那儿老是怪怪的。")
    assert "怪怪的" in prompt_in(server.requests[0])
    assert "王建国" not in prompt_in(server.requests[0])


def test_the_name_on_a_visit_is_hidden_and_nothing_clinical_is(scripted, visit_with, all_outside):
    server = scripted(judging("心脾两虚"))
    say = visit_with(server, model_consent="127.0.0.1")
    say("姓名：欧阳修远")
    say(f"{INSOMNIA}欧阳修远自述。")
    sent = prompt_in(server.requests[-1])
    assert "欧阳修远" not in sent
    assert INSOMNIA in sent


def test_a_name_that_leads_to_this_machine_needs_no_consent(scripted, session_of):
    url = scripted("好").url.replace("127.0.0.1", "localhost")
    assert session_of(model_url=url).say(NAMED).text == "好"


def test_urls_are_taken_as_people_paste_them():
    pasted = "http://A:1， http://a:1/v1/ ,https://b/api/v4/chat/completions"
    assert base_urls(pasted) == ["http://a:1/v1", "https://b/api/v4"]


@pytest.mark.parametrize(
    "url", ["localhost:8000", "ftp://a/v1", "http://a:x/v1", "http://u:secret@a/v1"]
)
def test_an_unusable_url_is_refused_by_name(url):
    with pytest.raises(InputError, match="model_url") as raised:
        load_settings(model_url=url)
    assert "secret" not in raised.value.message
