"""Colours as files write them: hex digits, or a name."""

import re

# X11's values, as Olšák's and webpbn's files expect, for the names that puzzles use.
_NAMED = {
    "black": "#000000", "white": "#ffffff", "red": "#ff0000", "green": "#00ff00",
    "blue": "#0000ff", "yellow": "#ffff00", "cyan": "#00ffff", "magenta": "#ff00ff",
    "orange": "#ffa500", "brown": "#a52a2a", "pink": "#ffc0cb", "purple": "#a020f0",
    "violet": "#ee82ee", "grey": "#bebebe", "gold": "#ffd700", "navy": "#000080",
    "maroon": "#b03060", "beige": "#f5f5dc", "tan": "#d2b48c", "salmon": "#fa8072",
    "khaki": "#f0e68c", "coral": "#ff7f50", "wheat": "#f5deb3", "sienna": "#a0522d",
    "chocolate": "#d2691e", "turquoise": "#40e0d0", "skyblue": "#87ceeb", "olive": "#808000",
    "teal": "#008080", "silver": "#c0c0c0", "darkred": "#8b0000", "darkgreen": "#006400",
    "darkblue": "#00008b", "darkgrey": "#a9a9a9", "darkorange": "#ff8c00",
    "lightgreen": "#90ee90", "lightblue": "#add8e6", "lightgrey": "#d3d3d3",
    "lightyellow": "#ffffe0", "forestgreen": "#228b22",
}  # fmt: skip


def parse_colour(text: str) -> str | None:
    """The colour as "#rrggbb", or None if the text names none that we know."""
    word = text.strip().lower()
    if match := re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", word):
        digits = match[1]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    return _NAMED.get(word.replace("gray", "grey"))
