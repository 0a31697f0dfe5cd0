import re

from playwright.sync_api import expect

from tests.browser import send
from tests.notes import INSOMNIA


def test_a_blocked_edit_needs_a_second_signature_which_is_printed(page, app):
    send(page, INSOMNIA)
    page.locator(".shorthand input").fill("加五灵脂6g")
    page.locator(".shorthand input").press("Enter")
    expect(page.locator("#prescription .verdict")).to_contain_text("已拦截")
    sheet = page.context.new_page()
    sheet.goto(app.address + page.get_by_role("link", name="打印").get_attribute("href"))
    expect(sheet.locator(".watermark")).to_be_visible()

    page.locator(".reasons input").fill("气虚血瘀，<b>有意</b>同用")
    page.locator("#sign input").fill("甲医师")
    page.get_by_role("button", name="双签字").click()
    expect(page.locator("#signature")).to_have_text("已签署：甲医师")
    sheet.reload()
    expect(sheet.locator(".watermark")).to_have_count(0)
    expect(sheet.locator(".override")).to_contain_text("气虚血瘀，<b>有意</b>同用")
    pages = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", sheet.pdf(prefer_css_page_size=True))
    assert [(round(int(width) / 10), round(int(height) / 10)) for width, height in pages] == [
        (42, 59)
    ]


def test_the_table_edits_and_the_list_is_copied(page):
    send(page, INSOMNIA)
    page.get_by_text("用表格修改").click()
    page.locator(".rows [name=grams]").first.fill("21")
    page.locator(".rows [name=name]").last.fill("陈皮")
    page.locator(".rows [name=grams]").last.fill("6")
    page.get_by_role("button", name="保存并审核").click()
    expect(page.locator("#prescription h2")).to_contain_text("第 2 版")
    page.get_by_role("button", name="复制处方").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines()[0].endswith(" 21g")
    assert "陈皮 6g" in copied

    send(page, "去" + copied.split()[0])
    page.get_by_text("用表格修改").click()
    assert (
        page.locator(".rows [name=name]").first.input_value() == copied.splitlines()[1].split()[0]
    )


def test_a_pasted_prescription_is_checked_on_its_own_tab(page):
    page.get_by_role("tab", name="处方审核").click()
    page.locator("#pasted-text textarea").fill("孕10周。當歸三钱，红花6g")
    page.locator("#check").click()
    expect(page.locator("#checked .verdict")).to_contain_text("已拦截")
    expect(page.locator("#checked tbody tr").first).to_contain_text(
        re.compile(r"當歸三钱\s*当归\s*9")
    )
    page.locator("#pasted-text textarea").press("0")
    expect(page.locator("#checked .verdict")).to_have_count(0)
