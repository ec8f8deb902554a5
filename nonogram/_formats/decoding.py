"""From the bytes that an editor saved to text with plain line ends."""

import re

from nonogram._errors import NonogramError

# A longer list guesses worse. A small grid of ASCII passes for Chinese in UTF-16 without a mark,
# so that is not on it: such a file's ASCII comes through all the same, once `tidy` drops the zeros.
_LIKELY = "utf_8 utf_16 utf_32 cp1252 cp932 cp1251 cp949"
# Rows of symbols look like noise in any encoding. Where every guess is noisier than this, the
# library takes UTF-8; at its default, rows of emoji can pass for Korean.
_MOST_NOISE = 0.05
_DECLARED = re.compile(rb"\s*<\?xml[^>]{0,80}encoding=[\"']([\w.-]{1,30})")
_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)


def decode(content: bytes, encoding: str | None = None) -> str:
    """Without an encoding it is guessed, and one that XML declares is tried first."""
    if encoding is not None:
        try:
            return content.decode(encoding)
        except (LookupError, ValueError):
            raise NonogramError("wrong-encoding", encoding=encoding) from None
    from charset_normalizer import from_bytes  # the page fetches it only for a file

    declared = _DECLARED.match(content)
    likely = _LIKELY.split() + ([declared[1].decode()] if declared else [])
    guess = from_bytes(content, cp_isolation=likely, threshold=_MOST_NOISE).best()
    if guess is None:
        raise NonogramError("unknown-encoding")
    return str(guess)


def tidy(text: str) -> str:
    """Unifies line ends, and drops the invisible marks that editors and web pages leave."""
    text = text.replace("\0", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return _unfenced(text.replace("\ufeff", "").replace("\u200b", "").rstrip("\x1a"))


def _unfenced(text: str) -> str:
    """Of a message with one block of Markdown code, only the block, on the same line numbers."""
    parts = _FENCE.split(text, maxsplit=3)
    return "\n" * parts[0].count("\n") + parts[1] if len(parts) == 3 else text
