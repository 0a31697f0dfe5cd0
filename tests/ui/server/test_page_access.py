"""Calls every listener of every tab as a browser would, whether or not the page shows it."""

import json

import httpx
import pytest

from ui.page.library_edits import EDITS

#: The tabs that each account may work in. None stands for the header.
SHARED = {None, "desk", "library"}
TABS = {
    "qiao": {*SHARED, "consultation", "patients", "audit"},
    "yao": {*SHARED, "pharmacy"},
    "guan": {*SHARED, "audit", "bench", "model", "management"},
}


class Listeners:
    def __init__(self, config):
        self.components = {each["id"]: each for each in config["components"]}
        self._tabs = dict(self._placed(config["layout"], None))
        self.all = [each for each in config["dependencies"] if each["backend_fn"]]

    def tab_of(self, listener):
        return self._tabs[(listener["outputs"] or listener["targets"][0])[0]]

    def on(self, elem_id, event):
        source = next(
            key for key, each in self.components.items() if each["props"].get("elem_id") == elem_id
        )
        return next(each for each in self.all if [source, event] in each["targets"])

    def inputs(self, listener, text):
        kinds = (self.components[each]["type"] for each in listener["inputs"])
        return [text if kind in ("textbox", "dropdown") else None for kind in kinds]

    def _placed(self, node, tab):
        component = self.components.get(node["id"], {})
        yield node["id"], tab
        if tab is None and component.get("type") == "tabitem":
            tab = component["props"]["id"]
        for child in node.get("children", ()):
            yield from self._placed(child, tab)


@pytest.fixture(scope="module")
def listeners(department):
    return Listeners(department.as_("lin").get("/config").json())


def refused(message):
    output = message["output"]
    if not message["success"]:
        return "权限" in (output["error"] or "")
    skipped = (isinstance(each, dict) and "value" not in each for each in output["data"])
    return bool(output["data"]) and all(skipped)


def said(message):
    return json.dumps(message, ensure_ascii=False)


@pytest.mark.parametrize("name", TABS)
def test_every_listener_checks_the_role(department, listeners, name):
    client = department.as_(name)
    for listener in listeners.all:
        tab, message = (
            listeners.tab_of(listener),
            client.call(listener, listeners.inputs(listener, "")),
        )
        uploading = listener["targets"][0][1] == "upload"
        admitted = tab in TABS[name] and (name == "guan" or not uploading)
        assert refused(message) != admitted, (tab, listener["targets"], message)


@pytest.mark.parametrize("name", ["qiao", "yao"])
def test_only_an_administrator_changes_the_library(department, listeners, name):
    client, listener = department.as_(name), listeners.on("library-view", "click")
    for do in (*EDITS, "import", "distil", "remove_source"):
        click = {"do": do, "table": "stock", "fields": {"one": ["黄芪"]}}
        assert "权限" in client.call(listener, [None], click)["output"]["error"], do


def try_everything(client, listeners, visit):
    """Offers the visit's id wherever a listener takes anything."""
    clicks = [{"visit": visit, "do": "say", "text": "为什么"}, {"visit": visit, "do": "return"}]
    return "".join(
        said(client.call(listener, listeners.inputs(listener, text), click, query={"visit": visit}))
        for listener in listeners.all
        if listeners.tab_of(listener) in ("consultation", "patients", "audit", "pharmacy")
        for text, click in zip((visit, "林"), clicks, strict=True)
    )


def test_no_listener_shows_or_changes_another_physicians_visit(department, listeners):
    visits, draft = department.clinic.visits, department.draft
    before = visits.get(draft, "lin")
    for name in ("qiao", "yao"):
        assert "林未签" not in try_everything(department.as_(name), listeners, draft)
    assert visits.get(draft, "lin") == before
    assert "林未签" in try_everything(department.as_("lin"), listeners, draft)
    assert visits.get(draft, "lin") != before


def test_a_tabs_session_is_its_accounts_alone(department, listeners):
    listener, other = listeners.on("check", "click"), department.as_("qiao")
    assert department.as_("lin").call(listener, ["附子9g"], tab="lins")["success"]
    with pytest.raises(httpx.HTTPStatusError, match="403"):
        other.call(listener, ["附子9g"], tab="lins")
    for path in ("queue/data?session_hash=lins", "heartbeat/lins"):
        assert other.get(f"/gradio_api/{path}").status_code == 403


def test_an_upload_is_its_accounts_alone(department, listeners):
    owner, other = department.as_("guan"), department.as_("qiao")
    (path,) = owner.post("/gradio_api/upload", files={"files": ("病案 1.jsonl", "病情")}).json()
    assert path.startswith(str(department.clinic.settings.home))
    assert owner.get(f"/gradio_api/file={path}").text == "病情"
    for address in (f"/gradio_api/file={path}", f"/en/gradio_api/file={path}"):
        assert other.get(address).status_code == 403
    listener = listeners.on("bench-file", "change")
    given = [{"path": path, "meta": {"_type": "gradio.FileData"}}, None, None, None]
    assert owner.call(listener, given)["output"]
    with pytest.raises(httpx.HTTPStatusError, match="403"):
        other.call(listener, given)


def test_gradio_serves_no_other_file_and_fetches_nothing(department):
    client = department.as_("guan")
    for target in (department.clinic.store.path, f"{department.address}/healthz"):
        assert client.get(f"/gradio_api/file={target}").status_code == 403
    for path in ("gradio_api/deep_link?session_hash=a", "gradio_api/call/a/b", "en/monitoring"):
        assert client.get(f"/{path}").status_code == 404


def test_an_administrator_cannot_shut_themselves_out(department, listeners):
    client, listener = department.as_("guan"), listeners.on("management", "click")
    for click in ({"do": "disable"}, {"do": "change", "fields": {"role": ["physician"]}}):
        assert "不能" in client.call(listener, [], click | {"name": "GUAN"})["output"]["error"]


def test_a_value_that_gradio_rejects_is_not_printed(department, listeners, capfd):
    client, listener = department.as_("guan"), listeners.on("bench-file", "change")
    assert not client.call(listener, [{"私密病情": 1}, None, None, None])["success"]
    logged = "".join(capfd.readouterr())
    assert "unexpected_error" in logged
    assert "私密病情" not in logged
