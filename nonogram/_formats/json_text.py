"""JSON parsed within the limits."""

import json
import re

from nonogram._errors import NonogramError
from nonogram._formats.limits import MAX_ELEMENTS, check_depth

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)
_VALUE_START = re.compile(r"\S")


def parse_json_values(text: str) -> list[object]:
    """The text's values: usually one, but files with one a line are common."""
    _check_shape(text)
    decoder, values, end = json.JSONDecoder(), [], 0
    try:
        while start := _VALUE_START.search(text, end):
            value, end = decoder.raw_decode(text, start.start())
            values.append(value)
            if not isinstance(value, dict | list):
                raise json.JSONDecodeError("not a puzzle", text, end)
    except json.JSONDecodeError as error:
        raise NonogramError("bad-json").at("line", error.lineno) from None
    except ValueError:  # a number with thousands of digits
        raise NonogramError("bad-json") from None
    return values


def _check_shape(text: str) -> None:
    """The parser recurses, and the browser's stack is small, so look before it runs."""
    _check_count(text.count(",") // 4)
    depth = parts = 0
    for match in _STRING_OR_BRACKET.finditer(text):
        depth += bool(match[1]) - bool(match[2])
        parts += not match[2] or depth < 0
        check_depth(depth)
        _check_count(parts)


def _check_count(count: int) -> None:
    if count > MAX_ELEMENTS:
        raise NonogramError("too-many-parts", limit=MAX_ELEMENTS)
