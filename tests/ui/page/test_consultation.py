from playwright.sync_api import expect

from tests.browser import App, send
from tests.notes import HEART_ATTACK, INSOMNIA


def test_a_case_goes_from_the_first_complaint_to_a_checked_prescription(page):
    phase = page.locator("#record [aria-current]")
    expect(send(page, "女，52岁，失眠3个月")).to_contain_text("还缺")
    expect(phase).to_have_text("四诊")
    page.locator("#replies").get_by_text("不知道").click()
    expect(page.locator("#findings .uncertain")).to_have_count(1)

    send(page, "多梦易醒，心悸健忘，神疲乏力，食少便溏。舌淡苔薄白，脉细弱")
    expect(phase).to_have_text("审核")
    expect(page.locator("#conclusion strong")).to_have_text("心脾两虚")
    expect(page.locator("#prescription h2")).to_contain_text("归脾汤")
    expect(page.locator("#prescription .verdict")).to_contain_text("审核通过")
    page.locator("#matrix .concluded button.key").first.click()
    expect(page.locator("#matrix .reason")).to_contain_text("支持 心脾两虚")


def test_clicks_correct_a_finding_and_overrule_the_syndrome(page):
    page.locator(".examples button").first.click()
    page.locator("#findings .denied button", has_text="口苦").click()
    expect(page.locator("#findings .present", has_text="口苦")).to_be_visible()
    page.get_by_label("删除健忘").click()
    expect(page.locator("#findings")).not_to_contain_text("健忘")
    rival = page.locator("#matrix tbody tr").nth(2)
    name = rival.locator("th").inner_text()
    rival.get_by_text("改判").click()
    expect(page.locator("#conclusion strong")).to_have_text(name)
    expect(page.locator("#conclusion")).to_contain_text("系统意见：心脾两虚")


def test_an_emergency_stands_above_all_until_it_is_recorded(page):
    send(page, HEART_ATTACK)
    expect(page.locator("#record section").first).to_contain_text("急症警示")
    expect(page.locator("#prescription")).to_have_count(0)
    page.locator(".alarm input").fill("心电图、肌钙蛋白正常")
    page.get_by_role("button", name="记录处置").click()
    expect(page.locator(".alarm")).to_have_count(0)
    send(page, "直接开方")
    expect(page.locator("#prescription")).to_be_visible()


def test_typed_text_shows_exactly_as_typed(page):
    typed = "3~5g，6~8g 2*3*4 <img src=x onerror=alert(1)> `a` $b$ {{c}} ${d} &amp; [e](f) www.example.com\n# 头痛"
    send(page, typed)
    assert page.locator("#chat [data-testid=user]").inner_text().strip() == typed
    expect(page.locator("#consultation img, #chat a")).to_have_count(0)
    assert "头痛" not in page.evaluate("JSON.stringify(localStorage)")


def test_the_english_switch_keeps_the_visit(page):
    send(page, INSOMNIA)
    page.wait_for_url(lambda url: "visit=new" not in url)
    page.locator("#language").click()
    expect(page.locator("#record [aria-current]")).to_have_text("Review")
    expect(page.locator("#chat [data-testid=bot]")).to_contain_text("Check: passed")
    expect(page.locator("#prescription .herbs")).to_contain_text("Huang Qi 黄芪", ignore_case=True)


def test_a_reload_and_a_restart_bring_the_visit_back(page, tmp_path, pack):
    own = App(tmp_path, pack).start()
    try:
        page.goto(own.address)
        expect(page.locator(".examples")).to_be_visible()
        send(page, INSOMNIA)
        page.reload()
        expect(page.locator("#conclusion")).to_contain_text("心脾两虚")
        own.stop()
        page.goto(own.start().address)
        expect(page.locator("#chat")).to_contain_text("失眠3个月")
        page.locator("#next").click()
        expect(page.locator(".examples")).to_be_visible()
    finally:
        own.stop()


def test_the_note_is_copied_with_or_without_the_clipboard_interface(page):
    send(page, INSOMNIA)
    page.evaluate("window.clip = navigator.clipboard")
    # A department's page over plain HTTP is in the second state.
    for change in ("0", "delete Navigator.prototype.clipboard"):
        page.evaluate(f"{change}; clip.writeText('')")
        page.get_by_role("button", name="复制病历").click()
        page.wait_for_function("clip.readText().then((text) => text !== '')")
        copied = page.evaluate("clip.readText()")
        assert all(words in copied for words in ("52", "心悸", "不寐", "心脾两虚", "治法"))


def test_an_english_visit_is_edited_signed_and_printed(page, app):
    page.goto(f"{app.address}/en/?visit=new")
    page.locator(".examples button").first.click()
    expect(page.locator("#prescription h2")).to_contain_text("Spleen-Restoring Decoction 归脾汤")
    page.locator("#table summary").click()
    expect(page.locator("#table [name=name]").first).to_have_value("Huang Qi 黄芪")
    page.locator("#table [name=grams]").first.fill("20")
    page.get_by_role("button", name="Save and check").click()
    expect(page.locator(".herbs li").first).to_have_text("Huang Qi 黄芪 20g")
    expect(page.locator("#prescription .verdict")).to_contain_text("Passed")
    page.get_by_role("button", name="Sign").click()
    expect(page.locator("#signature")).to_have_text("Signed: the attending physician")
    page.goto(app.address + page.get_by_role("link", name="Print").get_attribute("href"))
    expect(page.locator("main")).to_contain_text("Huang Qi 黄芪 20g")
    expect(page.locator(".watermark")).to_have_count(0)


def test_an_open_visit_is_taken_up_again_from_the_list(page):
    send(page, "姓名：乙丙 胃痛")
    page.locator("#next").click()
    expect(page.locator(".examples")).to_be_visible()
    page.locator("#visits input").click()
    page.get_by_role("option", name="乙丙").click()
    expect(page.locator("#findings")).to_contain_text("胃痛")
