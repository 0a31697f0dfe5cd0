"""Steps for the scripted server that play a model which follows our prompts."""

import json
import re

from tests.scripted import Drop, Hang, Raw, Say, from_schema, prompt_in, refuse, schema_in

REASONING = "四诊合参，舌淡脉细弱，八纲属里虚证，病位在心脾，可排除痰热。\n结论：心脾两虚"


def rows_in(body):
    return dict(re.findall(r"^(C\d+) (.+)$", prompt_in(body), re.MULTILINE))


def favouring(*names, why="与主症不合", logprob=None):
    """Fills the matrix so that these rows stand, and all others fall."""

    def fill(body):
        stands = [{"id": "E1", "verdict": "key", "why": ""}, {"id": "E2", "verdict": "support"}]
        falls = [{"id": "E1", "verdict": "oppose", "why": why}]
        rows = {label: stands if name in names else falls for label, name in rows_in(body).items()}
        return Say(json.dumps(rows, ensure_ascii=False), logprob=logprob)

    return fill


def judging(*names):
    """Reasons when it is free to, and fills the matrix when it is asked to."""
    return lambda body: favouring(*names)(body) if rows_in(body) else REASONING


def spoilt(change):
    def fill(body):
        schema = schema_in(body)
        return change(from_schema(schema)) if schema else REASONING

    return fill


def opposing_all(matrix):
    return {label: [{"id": "E1", "verdict": "oppose", "why": ""}] for label in matrix}


#: Each fault, with the kind of signal that ends the model's work.
FAULTS = {
    "hangs": (Hang(), "timeout"),
    "trickles": (Say("".join(map(chr, range(0x4E00, 0x6E00))), pace=0.05), "timeout"),
    "keeps alive": (Raw(body=": ping\n\n", endless=True, pace=0.02), "timeout"),
    "loops": (Say("心脾两虚，", endless=True), "invalid"),
    "writes spaces": (Say(" " * 64, endless=True), "empty"),
    "floods": (Raw(body=b"x" * 65536, endless=True), "garbage"),
    "floods an error": (Raw(500, b"x" * 65536, endless=True), "server_error"),
    "sends a page": (Raw(body="<html>登录</html>"), "garbage"),
    "sends bytes": (Raw(body=bytes(range(256))), "garbage"),
    "sends deep JSON": (Raw(body="[" * 100_000), "garbage"),
    "sends a lone surrogate": (Say("\ud800"), "garbage"),
    "sends wrong types": (Raw(body='{"choices": [{"message": {"content": 7}}]}'), "garbage"),
    "sends no choices": (Raw(body='{"choices": []}'), "empty"),
    "sends an error in the stream": (Raw(body='data: {"error": "x"}\n\n'), "server_error"),
    "talks": ("今天天气不错。", "invalid"),
    "nests braces": ('{"a":' * 150, "invalid"),
    "is empty": ("", "empty"),
    "only thinks": (Say(reasoning="想一想", finish="length"), "token_cap"),
    "sends half a matrix": (spoilt(lambda rows: dict(list(rows.items())[::2])), "invalid"),
    "cuts the matrix off": (spoilt(lambda rows: json.dumps(rows)[:-30]), "invalid"),
    "adds a candidate": (spoilt(lambda rows: rows | {"外星寒毒": rows["C1"]}), "invalid"),
    "invents a finding": (spoilt(lambda rows: json.dumps(rows).replace("E1", "E99")), "invalid"),
    "opposes everything": (spoilt(opposing_all), "nothing_stands"),
    "is busy": (Raw(429, headers={"retry-after": "3600"}), "busy"),
    "fails": (refuse("boom", 500), "server_error"),
    "refuses the key": (refuse("bad key", 401), "denied"),
    "has no such model": (refuse("not found", 404), "rejected"),
    "has no room": (refuse("the request exceeds the available context size"), "overflow"),
    "hangs up": (Drop(), "unreachable"),
    "dies": (Say("四诊合参", dies=True), "unreachable"),
}
