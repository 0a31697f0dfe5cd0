"""Reads text in whichever encoding a Chinese clinic's computer saved it."""

import codecs

from knowledge.errors import InputError

# UTF-32 first, since its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
SAMPLE_BYTES = 1 << 16


def decode(content: bytes, name: str) -> str:
    """The text of a whole file, with `\\n` line ends; `name` is for the error."""
    encoding = detect_encoding(content)
    try:
        return content.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        cause = f"{name}, line {line}: the bytes are not {encoding} text. Save the file as UTF-8."
        raise InputError("unreadable_encoding", cause) from None


def detect_encoding(start: bytes) -> str:
    """The encoding of a file that starts with these bytes."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    sample = start[:SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(1, len(sample) // 50, 3 * min(even, odd)):
        return "utf-16-be" if even > odd else "utf-16-le"
    # Judge where the text is not ASCII: a long header says nothing about the rest.
    sample = start.lstrip(bytes(range(128)))[:SAMPLE_BYTES]
    if "\ufffd" not in codecs.getincrementaldecoder("utf-8")("replace").decode(sample):
        return "utf-8"
    return max(("utf-8", "gb18030", "cp950"), key=lambda name: _plausibility(sample, name))


def _plausibility(sample: bytes, encoding: str) -> float:
    """The share of non-ASCII characters that are everyday ones in that encoding's script."""
    text = codecs.getincrementaldecoder(encoding)("replace").decode(sample)
    wide = [character for character in text if not character.isascii()]
    if encoding == "utf-8":
        # Other encodings are seldom valid UTF-8 by chance.
        return 2 * (1 - wide.count("\ufffd") / len(wide)) ** 4 if wide else 2
    codec, last = ("gb2312", b"\xd8") if encoding == "gb18030" else ("cp950", b"\xc6\x80")
    coded = (character.encode(codec, "ignore") for character in wide)
    # Rows A4 to A9 of GB2312 hold kana and Greek, which is how Big5 text looks there.
    foreign = (b"\xa4", b"\xb0") if codec == "gb2312" else (last, last)
    everyday = sum(b"" < code < last and not foreign[0] <= code < foreign[1] for code in coded)
    return everyday / max(len(wide), 1)
