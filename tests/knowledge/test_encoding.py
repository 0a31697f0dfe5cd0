import pytest

from knowledge.encoding import decode
from knowledge.errors import InputError

SIMPLIFIED = '{"id": 1, "text": "头痛三天，恶寒无汗"}\n{"id": 2, "text": "口苦"}\n'
TRADITIONAL = '{"id": 1, "text": "頭痛三天，惡寒無汗"}\n'


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_each_encoding_gives_the_same_text(encoding):
    assert decode(SIMPLIFIED.replace("\n", "\r\n").encode(encoding), "notes") == SIMPLIFIED


@pytest.mark.parametrize("encoding", ["big5", "gb18030", "utf-8"])
def test_traditional_text_is_told_apart(encoding):
    assert decode(TRADITIONAL.encode(encoding), "notes") == TRADITIONAL


def test_a_long_ascii_start_does_not_decide():
    text = "x" * 100_000 + SIMPLIFIED
    assert decode(text.encode("gb18030"), "notes") == text


def test_a_damaged_byte_is_reported_with_its_line():
    with pytest.raises(InputError, match="notes, line 3"):
        decode(SIMPLIFIED.encode() + b"\xff\n", "notes")
