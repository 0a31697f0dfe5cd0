from agent.model.probe import probe
from tests.scripted import Raw, Say, obedient, refuse


def capable(body):
    if "tools" in body:
        return Say(tools=[("look_up", {"word": "bianzheng"})])
    return obedient(body) if "response_format" in body else Say("1, 2", logprob=-0.1)


def test_what_an_endpoint_supports_is_found_and_remembered(scripted, client_of):
    server = scripted(capable)
    server.listing = {"data": [{"id": "other"}, {"id": "scripted", "max_model_len": 4096}]}
    (found,) = probe(client_of(server))
    assert (found.form, found.window, found.outside) == ("json_schema", 4096, False)
    assert all((found.enforces_schema, found.logprobs, found.native_tools, found.keeps_token_cap))
    assert client_of(server).window == 4096


def test_a_server_that_ignores_what_it_is_sent_is_found_out(scripted, client_of):
    server = scripted('{"word": "hello"} ' + ", ".join(map(str, range(20))))
    server.listing = "nonsense"
    (found,) = probe(client_of(server))
    assert found.answers
    assert (found.enforces_schema, found.logprobs, found.native_tools, found.keeps_token_cap) == (
        False,
    ) * 4


def test_a_server_that_has_learnt_schemas_gets_them_again(scripted, client_of):
    server = scripted(lambda body: refuse("no") if "response_format" in body else "hello")
    assert probe(client_of(server))[0].form == "marked_text"
    server.play(capable)
    assert probe(client_of(server))[0].form == "json_schema"


def test_each_endpoint_is_tested_on_its_own(scripted, client_of):
    bad, good = probe(client_of(scripted(Raw(401)), scripted(capable)))
    assert (bad.answers, bad.signals[-1].kind, good.answers) == (False, "denied", True)
