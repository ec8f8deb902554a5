"""Tells the formats apart by their content."""

import re


def detect(text: str, suffix: str) -> str:
    """The name of the module that reads the text."""
    if text.lstrip().startswith("<"):
        return "webpbn"
    if re.search(r"^\S*#/(play|print)/", text, re.MULTILINE):
        return "link"
    if re.search(r"^\$\d+\s*$", text, re.MULTILINE):
        return "tournament"
    return "non"
