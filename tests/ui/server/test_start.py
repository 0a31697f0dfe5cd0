import socket
import subprocess
import sys
import webbrowser

import pytest
from fastapi.testclient import TestClient

from agent.accounts.accounts import Accounts
from knowledge.errors import BianzhengError, InputError
from tests.browser import ROOT
from tests.records import PASSWORD
from ui.server import start
from ui.server.application import api_app
from ui.server.instance import Instance


def started(clinic, **settings):
    clinic.settings = clinic.settings.model_copy(update=settings)
    start.start(clinic, open_browser=True)


@pytest.fixture
def running(clinic, home):
    first = Instance(home)
    assert first.claim()
    first.publish("http://127.0.0.1:7861/")
    yield first
    first.close()


def test_a_second_start_opens_the_first(clinic, running, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    started(clinic)
    assert opened == ["http://127.0.0.1:7861/"]
    assert "already running at http://127.0.0.1:7861/" in capsys.readouterr().out


def test_a_second_start_on_another_port_is_refused(clinic, running):
    with pytest.raises(BianzhengError, match="7861"):
        started(clinic, port=7999)


def test_a_taken_port_is_passed_over_unless_it_was_named(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(start, "PORTS", (port, 0))
        with start.listen("127.0.0.1", None) as free:
            assert free.getsockname()[1] != port
        with pytest.raises(BianzhengError, match=str(port)):
            start.listen("127.0.0.1", port)


@pytest.mark.parametrize("settings", [{"host": "0.0.0.0"}, {"allowed_hosts": "tcm.example"}])
def test_serving_others_needs_accounts(clinic, settings):
    with pytest.raises(InputError, match="users add"):
        started(clinic, **settings)


def test_an_unusable_certificate_is_named(clinic, tmp_path):
    Accounts(clinic.store).add("lin", ["physician"], PASSWORD)
    (pem := tmp_path / "证书.pem").write_text("not one")
    with pytest.raises(InputError, match="证书"):
        started(clinic, tls_certificate=pem)


def test_a_stopped_app_leaves_everything_in_the_one_file(clinic, visit):
    with TestClient(api_app(clinic)):
        pass
    assert (clinic.store.path.with_suffix(".db-wal")).stat().st_size == 0


def test_health_fails_once_damage_is_seen(clinic, tamper):
    client = TestClient(api_app(clinic), base_url="http://localhost")
    tamper("DROP TABLE snapshots")
    assert client.post("/api/v1/visits").json()["error"]["code"] == "database_damaged"
    assert client.get("/healthz").status_code == 503


NOISY = """
import logging, threading, warnings
from ui import logs
logs.configure(logging.INFO)
logs.censor_libraries()
note = "SECRET".lower()
logging.getLogger("gradio").warning(f"bad value {note}")
logging.getLogger("uvicorn.error").warning("Bad request %s", note)
logging.getLogger("asyncio").error("Task failed", exc_info=KeyError(note))
warnings.warn(note)
threading.Thread(target=int, args=[note]).start()
int(note)
"""


def test_libraries_and_uncaught_errors_log_no_text():
    logged = subprocess.run([sys.executable, "-c", NOISY], capture_output=True, cwd=ROOT).stderr
    assert len(logged.splitlines()) == 6
    assert b"secret" not in logged
