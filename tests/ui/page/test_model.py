import tomllib
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from agent.accounts.records import DESKTOP
from knowledge.errors import InputError
from tests.agent.model.scripts import REASONING, favouring
from tests.browser import send
from tests.notes import INSOMNIA
from tests.scripted import Say
from ui.catalogue import translator
from ui.page.model import ModelTab

SLOW = "<b>舌淡</b>。九转还魂丹最好。" + "".join(map(chr, range(0x4E00, 0x5100)))


@pytest.fixture
def configure(page):
    """Saves a URL in the model tab. The shared app is left with no model."""

    def save(url):
        page.get_by_role("tab", name="模型").click()
        page.locator("[name=model_url]").fill(url)
        page.get_by_role("button", name="保存并测试").click()
        expect(page.locator("#model-status")).to_contain_text("测试结果" if url else "未使用模型")
        page.get_by_role("tab", name="问诊").click()

    yield save
    page.reload()
    save("")


def test_reasoning_streams_above_the_knowledge_result_and_can_be_stopped(page, scripted, configure):
    server = scripted()
    configure(server.url)
    server.play(Say(SLOW, pace=0.1))
    page.locator("#message textarea").fill(INSOMNIA)
    page.locator("#message textarea").press("Enter")
    expect(page.locator("#working")).to_contain_text("<b>舌淡</b>。〔此句涉及")
    expect(page.locator("#preview [inert] #conclusion")).to_contain_text("心脾两虚")
    page.locator("#message textarea").press_sequentially("还有")
    page.locator("#stop").click()
    expect(page.locator("#record #conclusion")).to_contain_text("已手动停止模型")
    expect(page.locator("#stop")).to_be_hidden()
    expect(page.locator("#message textarea")).to_have_value("还有")
    assert server.abandoned.wait(10)

    server.play(REASONING, favouring("心脾两虚"))
    send(page, "还有头晕")
    expect(page.locator("#record #conclusion")).to_contain_text("由模型判定")
    expect(page.locator("#record #reasoning")).to_contain_text("可排除痰热")


@pytest.fixture
def save(clinic, aided, home):
    """Submits the form with no browser, and gives the settings file."""
    clinic.assistant = aided("")
    page = SimpleNamespace(
        clinic=clinic,
        account=DESKTOP,
        language="en",
        words=lambda subject: translator(subject, "en"),
        render=lambda *_, **__: "",
    )

    def submit(**fields):
        ModelTab(page).save(SimpleNamespace(_data={"fields": {k: [v] for k, v in fields.items()}}))
        return tomllib.loads((home / "settings.toml").read_text(encoding="utf-8"))

    return submit


def test_saving_keeps_the_rest_of_the_file_and_takes_effect_at_once(save, clinic, home):
    (home / "settings.toml").write_text('# 诊所\ninstitution = "仁心"\n', encoding="utf-8")
    saved = save(model_url="http://127.0.0.1:1", model_timeout="45", model_plans="on")
    assert saved == {
        "institution": "仁心",
        "model_url": "http://127.0.0.1:1/v1",
        "model_timeout": 45,
        "model_plans": True,
    }
    assert "# 诊所" in (home / "settings.toml").read_text(encoding="utf-8")
    assert clinic.assistant.model.settings.model_timeout == 45


@pytest.mark.parametrize("field", [{"model_url": "localhost:8000"}, {"model_timeout": "-1"}])
def test_a_bad_value_is_refused_and_nothing_is_saved(save, home, field):
    with pytest.raises(InputError, match=r"Server URL|Time limit"):
        save(**field)
    assert not (home / "settings.toml").exists()


def test_neither_key_nor_consent_follows_a_changed_url(save, clinic):
    save(model_url="https://a.example/v1", model_key="secret", model_consent="on")
    assert save(model_url="https://a.example/v1", model_consent="on")["model_key"] == "secret"
    moved = save(model_url="https://b.example/v1", model_consent="on")
    assert ("model_key" in moved, moved["model_consent"]) == (False, "a.example")
    with clinic.store.reading() as db:
        assert "secret" not in str(list(db.execute("SELECT body FROM events")))
