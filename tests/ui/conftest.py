"""`department` is the whole app on a loopback port, with an account for each role and two physicians."""

import json
import socket
import threading
import uuid
from copy import copy

import httpx
import pytest
import uvicorn

from agent.accounts.accounts import Accounts
from agent.clinic import Clinic
from agent.settings import Settings
from tests.records import MESSAGES, PASSWORD, hold_visit
from ui.server.application import whole_app

STAFF = {"lin": "physician", "qiao": "physician", "yao": "pharmacist", "guan": "administrator"}


class Colleague(httpx.Client):
    def call(self, listener, data, event=None, tab=None, query=None):
        """Runs one of the page's listeners as a browser does, and gives its last message."""
        tab = tab or uuid.uuid4().hex
        body = {"fn_index": listener["id"], "data": data, "event_data": event, "session_hash": tab}
        self.post("/gradio_api/queue/join", json=body, params=query).raise_for_status()
        with self.stream("GET", "/gradio_api/queue/data", params={"session_hash": tab}) as stream:
            messages = (json.loads(line[6:]) for line in stream.iter_lines() if line)
            return next(each for each in messages if each["msg"] == "process_completed")


class Department:
    def __init__(self, clinic, address):
        self.clinic, self.address = clinic, address
        for name, role in STAFF.items():
            Accounts(clinic.store).add(name, [role], PASSWORD, f"{name}大夫")
        #: Lin's visits.
        self.signed = hold_visit(clinic, "lin")
        self.draft = hold_visit(clinic, "lin", [MESSAGES[0].replace("林小禾", "林未签")[:-1]])

    def as_(self, name=None):
        client = Colleague(base_url=self.address, trust_env=False, verify=False, timeout=60)
        if name:
            assert client.post(
                "/sign-in", data={"username": name, "password": PASSWORD}
            ).is_redirect
        return client


@pytest.fixture(scope="session")
def department(assistant, tmp_path_factory):
    clinic = Clinic(Settings.model_construct(home=tmp_path_factory.mktemp("科室")))
    clinic.assistant = copy(assistant)
    clinic.assistant.settings = clinic.settings
    server = uvicorn.Server(uvicorn.Config(whole_app(clinic), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield Department(clinic, f"http://127.0.0.1:{listener.getsockname()[1]}")
        server.should_exit = server.force_exit = True
        thread.join()
