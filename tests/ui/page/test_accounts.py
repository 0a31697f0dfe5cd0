import json

import pytest
from playwright.sync_api import expect

from agent.accounts.accounts import Accounts
from tests.records import PASSWORD


@pytest.fixture
def enter(browser, department):
    """Signs in on a clinic's screen."""
    context = browser.new_context(viewport={"width": 1366, "height": 768})

    def signed_in(name, path="/"):
        page = context.new_page()
        page.goto(department.address + path)
        sign_in(page, name)
        expect(page.locator("#account summary")).to_have_text(f"{name}大夫")
        return page

    yield signed_in
    context.close()


def sign_in(page, name, password=PASSWORD):
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(password)
    page.keyboard.press("Enter")


def test_a_physician_reads_and_exports_a_timeline(enter, department):
    page = enter("lin", "/en/")
    page.get_by_role("tab", name="Audit").click()
    page.locator("#audit-visits button", has_text="林小禾").click()
    expect(page.locator("#timeline .verdict")).to_have_text("Verified")
    expect(page.locator("#timeline")).to_contain_text("lin大夫 signed version 2")
    expect(page.get_by_role("tab", name="Manage")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export in full").click()
    assert json.loads(download.value.path().read_bytes())["visit"] == department.signed


def test_a_pharmacist_starts_at_the_signed_prescriptions(enter):
    page = enter("yao")
    expect(page.locator("#pharmacy h2")).to_contain_text("林小禾")
    expect(page.get_by_role("tab", name="问诊")).to_have_count(0)
    page.locator("#account summary").click()
    page.get_by_role("button", name="退出").click()
    sign_in(page, "yao", "a guess")
    expect(page.get_by_role("alert")).to_have_text("用户名或密码不正确。")


def test_an_administrator_adds_an_account_and_is_told_when_signed_out(enter, department):
    page, accounts = enter("guan"), Accounts(department.clinic.store)
    page.get_by_role("tab", name="管理").click()
    page.locator("#new-account [name=name]").fill("xin")
    page.locator("#new-account [name=password]").fill(PASSWORD)
    page.get_by_role("button", name="新建").click()
    expect(page.locator("#management .done")).to_contain_text("xin")
    assert accounts.get("xin").roles == ("physician",)
    accounts.set_password("guan", PASSWORD)
    page.get_by_role("button", name="立即备份").click()
    expect(page.locator("#signed-out")).to_be_visible()
