"""JSON parsed within the limits."""

import json
import re

from nonogram._errors import NonogramError
from nonogram._formats.limits import MAX_ELEMENTS, check_depth

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


def parse_json(text: str) -> object:
    _check_nesting(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise NonogramError("bad-json").at("line", error.lineno) from None
    except ValueError:  # a number with thousands of digits
        raise NonogramError("bad-json") from None


def _check_nesting(text: str) -> None:
    """The parser recurses, and the browser's stack is small, so look before it runs."""
    depth = 0
    for count, match in enumerate(_STRING_OR_BRACKET.finditer(text)):
        depth += bool(match[1]) - bool(match[2])
        check_depth(depth)
        if count > 2 * MAX_ELEMENTS:
            raise NonogramError("too-many-parts", limit=MAX_ELEMENTS)
