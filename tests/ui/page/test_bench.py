import pytest
from playwright.sync_api import expect

from tests.browser import send
from tests.evaluation.bench.files import NOTE

#: A run starts a program of its own, at a low priority.
SLOW = 120_000


def open_tab(page):
    page.get_by_role("tab", name="基准评测").click()
    expect(page.locator("#bench-setup .samples")).to_be_visible()


def press(page, name):
    page.locator("#bench").get_by_role("button", name=name, exact=True).click()


def upload(page, text):
    file = {"name": "病案.csv", "mimeType": "text/csv", "buffer": text.encode("gb18030")}
    page.locator("#bench-file input[type=file]").set_input_files(file)


@pytest.fixture
def tab(page):
    open_tab(page)
    return page


def test_a_sheet_is_previewed_run_opened_and_exported(tab):
    upload(tab, f"编号,病历,证型\n<b>甲</b>,{NOTE},心脾两虚\n乙,恶寒无汗，脉浮紧,痰热扰心\n")
    expect(tab.locator("#bench-preview")).to_contain_text("病历与证型表")
    expect(tab.locator("#bench-form input[value=zero-shot]")).to_be_disabled()
    press(tab, "开始评测")
    expect(tab.locator("#table-sdt_scores")).to_be_visible(timeout=SLOW)
    expect(tab.locator("#bench-view .intervals .span")).to_be_visible()
    with tab.expect_download() as download:
        tab.get_by_role("link", name="CSV").click()
    assert "<b>甲</b>" in download.value.path().read_text(encoding="utf-8")

    press(tab, "逐例")
    press(tab, "低分在前")
    expect(tab.locator("#bench-cases tbody .case")).to_have_text(["乙", "<b>甲</b>"])
    press(tab, "<b>甲</b>")
    expect(tab.locator("#bench-view .matrix .concluded th").first).to_have_text("心脾两虚")


def test_a_run_outlives_its_page_lets_a_visit_go_on_and_can_be_cancelled(tab):
    upload(tab, "病历,证型\n" + f"{NOTE},心脾两虚\n" * 2000)
    tab.locator("#bench-form input[name=repetitions]").fill("20")
    press(tab, "开始评测")
    expect(tab.locator("#bench-progress")).to_contain_text("约剩", timeout=SLOW)
    tab.reload()
    expect(tab.locator("#record .examples")).to_be_visible()
    expect(send(tab, NOTE)).to_contain_text("心脾两虚")
    open_tab(tab)
    expect(tab.locator("#bench-state")).to_have_text("进行中")
    press(tab, "取消")
    expect(tab.locator("#bench-state")).to_have_text("已取消", timeout=SLOW)
    expect(tab.locator("#bench-head").get_by_role("button", name="继续")).to_be_visible()


def test_a_faulty_file_is_refused_with_its_line(tab):
    upload(tab, f"编号,病历,证型\n1,{NOTE},心脾两虚\n2,,肝郁\n")
    expect(tab.locator("#bench-refusal")).to_contain_text("病案.csv：第 3 行：缺少“病历”")


def test_grading_says_that_it_needs_a_model_before_it_starts(tab):
    upload(tab, "case_id,user_request,rubrics\n1,怎么办,多喝水\n")
    expect(tab.locator("#bench-no-model")).to_contain_text("需要模型")
    expect(tab.locator("#bench-start")).to_be_disabled()


def test_another_file_gets_a_fresh_form(tab):
    press(tab, "TCMEval")
    expect(tab.locator("#bench-view .caution")).to_contain_text("模型为本项目编写")
    tab.locator("#bench-form input[value=knowledge]").uncheck()
    tab.locator("#bench-form input[name=limit]").fill("2")
    press(tab, "前提")
    expect(tab.locator("#bench-form input[value=arithmetic]")).to_be_checked()
    expect(tab.locator("#bench-form input[name=limit]")).to_have_value("")
