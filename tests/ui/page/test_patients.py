from playwright.sync_api import expect

from tests.browser import send
from tests.notes import INSOMNIA


def test_a_patient_is_found_again_and_seen_at_a_return_visit(page):
    send(page, INSOMNIA + "对黄连过敏。")
    page.locator(".patient [name=name]").fill("<i>甲乙")
    page.locator(".patient [name=number]").fill("R2048")
    page.locator("#message textarea").click()
    expect(page.locator("#chat")).to_contain_text("患者：<i>甲乙 R2048")

    page.get_by_role("tab", name="患者").click()
    page.locator("#patient-query input").fill("r2048")
    expect(page.locator("#patients tbody tr")).to_have_count(1)
    expect(page.locator("#patients tbody")).to_contain_text("<i>甲乙")
    page.locator("#patients").get_by_role("button", name="复诊").click()

    page.locator(".progress li", has_text="心悸").get_by_text("消失").click()
    expect(page.locator("#findings .past")).to_contain_text("心悸")
    expect(page.locator(".patient")).to_contain_text("黄连")
    send(page, "舌淡，苔薄白，脉细")
    expect(page.locator("#matrix .concluded .since").first).to_contain_text("-")
    expect(page.locator("#last-visit")).to_contain_text("改方")
    page.get_by_role("button", name="守方").click()
    expect(page.locator("#prescription h2")).to_contain_text("第 2 版")

    page.get_by_role("tab", name="审计").click()
    page.locator("#audit-visits button").first.click()
    expect(page.locator("#timeline tr", has_text="转归")).to_contain_text("心悸消失")
    expect(page.locator("#timeline")).not_to_contain_text('{"')
