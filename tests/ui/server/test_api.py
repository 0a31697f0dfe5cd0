import pytest
from fastapi.testclient import TestClient

from tests.notes import INCOMPATIBLE, INSOMNIA
from ui.server.application import api_app


@pytest.fixture
def client(clinic):
    return TestClient(api_app(clinic), base_url="http://127.0.0.1:7860")


def test_the_one_off_routes_take_a_batch_row(client):
    row = {"id": 7, "text": INSOMNIA, "candidates": ["肝火扰心", "心脾两虚证"], "other": 1}
    diagnosis = client.post("/api/v1/diagnose", json=row).json()
    assert (diagnosis["id"], diagnosis["final_line"]) == (7, "[Final Syndrome]: 心脾两虚证")
    assert client.post("/api/v1/check", json={"text": INCOMPATIBLE}).json()["verdict"] == "block"
    assert client.post("/api/v1/ask", json={"text": "附子的用量"}).json()["found"]


def test_a_visit_keeps_its_turns_and_a_repeat_adds_none(client):
    address = "/api/v1/visits/" + client.post("/api/v1/visits").json()["id"]
    message = {"text": INSOMNIA, "request_id": "first"}
    turn = client.post(f"{address}/turns", json=message).json()
    assert client.post(f"{address}/turns", json=message).json() == turn
    visit = client.get(address).json()
    assert (visit["phase"], visit["turns"]) == ("REVIEW", [turn])


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("diagnose", b'{"text": ""}', 400, "empty"),
        ("diagnose", b'{"text": 5}', 400, "invalid_request"),
        ("diagnose", b'{"text": "a", "task": "b"}', 400, "invalid_request"),
        ("diagnose", b"{", 400, "invalid_request"),
        ("diagnose", b"\xff\xfe\xfa", 400, "bad_request"),
        ("check", b'{"text": "' + b"a" * 50_001 + b'"}', 413, "too_long"),
        ("check", b" " * (3 << 20), 413, "too_long"),
        ("visits/none/turns", b'{"text": "a"}', 404, "no_such_visit"),
        ("nothing", b"{}", 404, "not_found"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_failures_have_one_form_and_a_fitting_status(client, path, body, status, code):
    response = client.post(
        f"/api/v1/{path}", content=body, headers={"content-type": "application/json"}
    )
    assert (response.status_code, response.json()["error"]["code"]) == (status, code)


def test_a_lone_surrogate_does_no_harm(client):
    body = rb'{"id": "\ud800", "text": "\ud800\u5934\u75db"}'
    response = client.post(
        "/api/v1/diagnose", content=body, headers={"content-type": "application/json"}
    )
    assert response.json()["findings"][0]["span"] == [1, 3]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"origin": "http://127.0.0.1:7860"}, 200),
        ({"host": "clinic.example"}, 400),
        ({"origin": "http://clinic.example"}, 403),
        ({"origin": "http://127.0.0.1:8000"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_other_sites_cannot_reach_it(client, headers, status):
    assert client.post("/api/v1/visits", headers=headers).status_code == status


def test_a_bug_is_reported_without_the_patients_text(client, clinic, monkeypatch, capfd):
    def broken(text):
        raise ValueError(text)

    monkeypatch.setattr(clinic.assistant, "check", broken)
    response = client.post("/api/v1/check", json={"text": "私密病情"})
    logged = capfd.readouterr().err
    assert (response.status_code, response.json()["error"]["code"]) == (500, "internal_error")
    assert "ValueError" in logged
    assert "私密病情" not in logged + response.text
