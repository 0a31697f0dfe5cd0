import pytest

from agent.settings import load_settings
from knowledge.errors import InputError


def write(home, text, encoding="utf-8"):
    home.mkdir()
    (home / "settings.toml").write_text(text, encoding)


def test_flags_outrank_variables_which_outrank_the_file(home, monkeypatch):
    write(home, "port = 1\nkappa = 0.25\nconfidence = 0.9")
    monkeypatch.setenv("BIANZHENG_PORT", "2")
    monkeypatch.setenv("BIANZHENG_KAPPA", "0.75")
    settings = load_settings(port=3, host=None)
    assert (settings.port, settings.kappa, settings.confidence) == (3, 0.75, 0.9)
    assert settings.host == "127.0.0.1"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_a_file_from_notepad_is_read(home, encoding):
    write(home, '# 诊室设置\r\nlanguage = "en"', encoding)
    assert load_settings().language == "en"


@pytest.mark.parametrize(
    ("text", "cause"), [("kapa = 1", "kapa"), ("kappa = 7", "kappa"), ("kappa", "line|end")]
)
def test_a_bad_setting_is_named(home, text, cause):
    write(home, text)
    with pytest.raises(InputError, match=cause):
        load_settings()
