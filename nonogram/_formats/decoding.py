"""From the bytes that an editor saved to text with plain line ends."""

import codecs
import re
from contextlib import suppress

# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096
_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
_NATIVE_RUN = re.compile(r"[^\x00-\x7f]+")
_KANA_OR_WIDE = re.compile("[\u3000-\u30ff\uff01-\uff5e■□]|^\\W*[行列]\\W*$", re.MULTILINE)


def decode(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return content.decode(encoding, "replace")
    if unmarked := _unmarked_utf16(content[:_SAMPLE]):
        return content.decode(unmarked, "replace")
    with suppress(UnicodeDecodeError):
        return content.decode("utf-8")
    with suppress(UnicodeDecodeError):
        if _looks_japanese(text := content.decode("cp932")):
            return text
    return content.decode("cp1252", "replace")  # Latin-1, with the quotes that Windows adds


def tidy(text: str) -> str:
    """Unifies line ends, and drops the invisible marks that editors and web pages leave."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return _unfenced(text.replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a"))


def _unfenced(text: str) -> str:
    """Of a message with one block of Markdown code, only the block, on the same line numbers."""
    parts = _FENCE.split(text, maxsplit=3)
    return "\n" * parts[0].count("\n") + parts[1] if len(parts) == 3 else text


def _unmarked_utf16(sample: bytes) -> str | None:
    """Line ends and digits have a zero byte in UTF-16, always on the same side."""
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 16 <= len(sample):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _looks_japanese(text: str) -> bool:
    """Latin-1 often decodes as Shift_JIS too, but into lone kanji and half-width kana."""
    if _KANA_OR_WIDE.search(text):
        return True
    runs = _NATIVE_RUN.findall(text[:_SAMPLE])
    return any(len(run) > 1 and all("一" <= c <= "鿿" for c in run) for run in runs)
