import pytest
from playwright.sync_api import expect

from tests.browser import App, send
from tests.knowledge.importers.samples import CASES
from tests.notes import INSOMNIA


@pytest.fixture(scope="module")
def app(browser, pack, tmp_path_factory):
    """These tests change the knowledge, so they have a program of their own."""
    running = App(tmp_path_factory.mktemp("library"), pack).start()
    yield running
    running.stop()


def open_library(page, item=None):
    page.get_by_role("tab", name="资料库").click()
    expect(page.locator("#library-menu nav")).to_be_visible()
    if item:
        page.locator("#library-menu").get_by_role("button", name=item, exact=True).click()
    return page.locator("#library-view")


def test_a_question_is_answered_and_leads_to_its_entry(page):
    view = open_library(page)
    page.locator("#library-question input").fill("<b>附子</b>的产地")
    page.locator("#library-question input").press("Enter")
    expect(view.locator(".declined h2")).to_contain_text("<b>附子</b>")
    page.locator("#library-question input").fill("附子的用量")
    page.locator("#library-question input").press("Enter")
    expect(view.locator("#answer")).to_contain_text("3～15g")
    view.get_by_role("button", name="查看 附子").click()
    expect(view.locator("#entry")).to_contain_text("回阳救逆")


def test_a_cell_leads_to_its_entry_which_is_mended_and_the_edit_undone(page):
    send(page, INSOMNIA)
    page.locator(
        '#matrix .cell[data-entry^="syndromes/"], #matrix .cell[data-entry^="diseases/"]'
    ).first.click()
    page.get_by_role("button", name="查看依据的条目").click()
    view = page.locator("#library-view")
    view.get_by_role("button", name="修订", exact=True).click()
    view.locator("[name=synonyms]").fill("附子")
    view.get_by_role("button", name="保存").click()
    expect(view.get_by_role("alert")).to_contain_text("别名：“附子”已经指附子")
    expect(view.locator("[name=synonyms]")).to_have_value("附子")
    view.locator("[name=synonyms]").fill("本院叫法")
    view.get_by_role("button", name="保存").click()
    expect(view.locator("#entry")).to_contain_text("本院叫法")
    view.get_by_role("button", name="撤销").click()
    expect(view.locator("#history tr")).to_have_count(2)


def test_imported_cases_stand_beside_the_matrix_and_make_an_anchor(page, app, tmp_path):
    (path := tmp_path / "医案.csv").write_text(CASES, encoding="gb18030")
    view = open_library(page, "导入资料")
    page.locator("#library-upload input[type=file]").set_input_files(path)
    expect(view.locator("#import-preview")).to_contain_text("心脾两虚")
    view.get_by_role("button", name="导入", exact=True).click()
    expect(view.get_by_role("status")).to_contain_text("新增 24 条")
    expect(page.locator("#library-upload")).not_to_contain_text("医案")
    assert not list((app.home / "uploads").rglob("*.csv"))

    open_library(page, "数据锚").get_by_role("button", name="提炼").click()
    expect(view.locator("#anchor .caution")).to_contain_text("24 例")
    view.get_by_role("button", name="启用").click()
    expect(view.locator("#anchor")).to_contain_text("已启用")

    open_library(page, "缺货").locator("[name=one]").fill("枣仁")
    view.get_by_role("button", name="添加").click()
    expect(view.locator("#own-list table")).to_contain_text("酸枣仁")
    page.get_by_role("tab", name="问诊").click()
    send(page, INSOMNIA)
    expect(page.locator("#similar summary").first).to_contain_text("心脾两虚")
    expect(page.locator("#prescription li", has_text="缺货")).to_contain_text("酸枣仁")
