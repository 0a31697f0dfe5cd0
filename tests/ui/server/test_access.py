import re

import pytest
from fastapi.testclient import TestClient

from agent.accounts.accounts import Accounts
from tests.records import PASSWORD
from ui.server.application import api_app
from ui.server.gate import PUBLIC

TEXT = {"text": "附子9g"}

#: Each route, and what it answers to Lin, whose visit it is, another physician, a pharmacist and
#: an administrator.
ROUTES = {
    "POST /api/v1/diagnose": (200, 200, 200, 200),
    "POST /api/v1/check": (200, 200, 200, 200),
    "POST /api/v1/ask": (200, 200, 200, 200),
    "POST /api/v1/visits": (200, 200, 403, 403),
    "GET /api/v1/visits": (200, 200, 403, 403),
    "GET /api/v1/visits/{id}": (200, 404, 403, 403),
    "POST /api/v1/visits/{id}/turns": (200, 404, 403, 403),
    "GET /api/v1/audit/visits/{id}": (200, 404, 403, 200),
    "GET /api/v1/audit/visits/{id}/trajectory": (200, 404, 403, 200),
    "GET /visits/{id}/sheet": (200, 404, 200, 403),
    "GET /bench/{id}/{name}": (403, 403, 403, 404),
    "GET /openapi.json": (200, 200, 200, 200),
    "GET /password": (200, 200, 200, 200),
    "POST /password": (401, 401, 401, 401),
}


def leaves(router):
    for route in router.routes:
        inner = getattr(route, "original_router", None)
        yield from leaves(inner) if inner else [route]


def test_the_table_of_routes_is_complete(clinic):
    routes = [route for route in leaves(api_app(clinic)) if route.path not in PUBLIC]
    served = {f"{method} {route.path}" for route in routes for method in route.methods - {"HEAD"}}
    assert served == set(ROUTES)


@pytest.mark.parametrize(("route", "statuses"), ROUTES.items())
def test_each_route_checks_role_and_owner(department, route, statuses):
    method, path = re.sub(r"{\w+}", department.signed, route).split()
    callers = (None, "lin", "qiao", "yao", "guan")
    answers = [department.as_(name).request(method, path, json=TEXT) for name in callers]
    assert [answer.status_code for answer in answers] == [401, *statuses]
    assert "林小禾" not in answers[2].text


def test_a_pharmacist_does_not_see_a_draft(department):
    path = f"/visits/{department.draft}/sheet"
    assert [department.as_(name).get(path).status_code for name in ("lin", "yao")] == [200, 404]


def test_a_prescription_is_signed_with_the_accounts_full_name(department):
    assert "lin大夫" in department.as_("yao").get(f"/visits/{department.signed}/sheet").text


@pytest.mark.parametrize("path", ["/", "/en/", "/config", "/gradio_api/info", "/theme.css"])
def test_the_page_is_closed_to_strangers(department, path):
    stranger = department.as_()
    assert stranger.get(path).json()["error"]["code"] == "not_signed_in"
    assert stranger.get(path, headers={"accept": "text/html"}).next_request.url.path == "/sign-in"
    assert stranger.get("/healthz").status_code == 200


def test_a_token_calls_the_api_as_its_account(department):
    accounts, client = Accounts(department.clinic.store), department.as_()
    token, secret = accounts.issue_token("lin")
    client.headers["authorization"] = f"Bearer {secret}"
    assert client.get(f"/api/v1/visits/{department.signed}").status_code == 200
    accounts.revoke_token(token.id)
    assert client.get(f"/api/v1/visits/{department.signed}").status_code == 401


def test_the_api_describes_its_token_and_its_failures(department):
    described = department.as_("lin").get("/openapi.json").json()
    turn = described["paths"]["/api/v1/visits/{id}/turns"]["post"]
    assert (turn["security"], set(turn["responses"])) == (
        [{"HTTPBearer": []}],
        {"200", "4XX", "5XX"},
    )


def client_of(clinic, address="http://127.0.0.1", **settings):
    clinic.settings = clinic.settings.model_copy(update=settings)
    return TestClient(api_app(clinic), base_url=address, follow_redirects=False)


@pytest.fixture
def lin(clinic):
    Accounts(clinic.store).add("lin", ["physician"], PASSWORD)
    return {"username": "lin", "password": PASSWORD}


def test_the_first_account_closes_a_running_desktop(clinic):
    client = client_of(clinic)
    assert client.post("/api/v1/visits").status_code == 200
    Accounts(clinic.store).add("lin", ["physician"], PASSWORD)
    assert client.post("/api/v1/visits").status_code == 401


@pytest.mark.parametrize(
    ("settings", "headers"),
    [
        ({"host": "0.0.0.0"}, {}),
        ({"allowed_hosts": "tcm.example"}, {}),
        ({}, {"x-forwarded-for": "192.0.2.1"}),
    ],
)
def test_without_accounts_nobody_comes_in_from_elsewhere(clinic, settings, headers):
    assert client_of(clinic, **settings).post("/api/v1/visits", headers=headers).status_code == 401


@pytest.mark.parametrize(
    ("settings", "host", "status"),
    [
        ({}, "192.0.2.7", 400),
        ({"host": "0.0.0.0"}, "192.0.2.7:7860", 200),
        ({"host": "0.0.0.0"}, "tcm.example", 400),
        ({"allowed_hosts": "a.example，https://TCM.example:8443/"}, "tcm.example:8443", 200),
        ({"allowed_hosts": "tcm.example"}, "tcm.example.other.example", 400),
    ],
)
def test_only_known_host_names_are_served(clinic, settings, host, status):
    assert (
        client_of(clinic, **settings).get("/healthz", headers={"host": host}).status_code == status
    )


@pytest.mark.parametrize(("destination", "status"), [("document", 200), ("image", 403)])
def test_another_site_may_link_here_and_no_more(clinic, destination, status):
    headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": destination}
    assert client_of(clinic).get("/healthz", headers=headers).status_code == status


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_kept_from_scripts_and_off_plain_http(clinic, lin, scheme):
    cookie = (
        client_of(clinic, f"{scheme}://localhost").post("/sign-in", data=lin).headers["set-cookie"]
    )
    assert ("HttpOnly" in cookie, "Secure" in cookie) == (True, scheme == "https")


@pytest.mark.parametrize(
    ("wanted", "taken"),
    [("/en/?visit=1", "/en/?visit=1"), ("//a.example", "/"), ("/\\a.example", "/"), ("x:y", "/")],
)
def test_signing_in_leads_only_to_this_app(clinic, lin, wanted, taken):
    answer = client_of(clinic).post("/sign-in", data=lin, params={"next": wanted})
    assert answer.headers["location"] == taken


def test_five_wrong_passwords_make_even_the_right_one_wait(clinic, lin):
    client = client_of(clinic)
    wrong = [client.post("/sign-in", data=lin | {"password": "x"}) for _ in range(5)]
    right = client.post("/sign-in", data=lin)
    assert [each.status_code for each in wrong] == [401] * 5
    assert (right.status_code, right.headers["retry-after"]) == (429, "30")


def test_signing_out_ends_the_session_itself(clinic, lin):
    client = client_of(clinic)
    cookies = dict(client.post("/sign-in", data=lin).cookies)
    client.post("/sign-out")
    client.cookies = cookies
    assert client.post("/api/v1/visits").status_code == 401


def test_changing_a_password_signs_out_the_other_browsers(clinic, lin):
    here, there = client_of(clinic), client_of(clinic)
    for client in (here, there):
        client.post("/sign-in", data=lin)
    form = {"password": PASSWORD, "new": "another horse", "again": "another horse"}
    assert here.post("/password", data=form | {"again": "slip"}).status_code == 400
    assert here.post("/password", data=form).is_redirect
    assert [each.post("/api/v1/visits").status_code for each in (here, there)] == [200, 401]
