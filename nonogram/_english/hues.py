"""Everyday names for inks, as `web/src/text/hues.js` gives them on the page."""

from math import atan2, degrees, sqrt

from nonogram._model.palette import Palette

# Where each hue ends on the colour wheel, in degrees.
_WHEEL = {16: "red", 42: "orange", 68: "yellow", 175: "green", 255: "blue", 300: "purple"}
_WHEEL |= {340: "pink"}
_VISIBLE_SHADE = 0.12


def colour_names(palette: Palette) -> list[str]:
    """Two inks of one hue are light and dark, if they differ enough."""
    inks = [_measure(ink.colour) for ink in palette]
    names = []
    for hue, lightness in inks:
        alike = [other for other_hue, other in inks if other_hue == hue]
        lead = (lightness - alike[0]) + (lightness - alike[1]) if len(alike) == 2 else 0
        has_shade = hue not in ("black", "white") and abs(lead) >= _VISIBLE_SHADE
        names.append(f"{'light' if lead > 0 else 'dark'} {hue}" if has_shade else hue)
    return names


def _measure(colour: str) -> tuple[str, float]:
    red, green, blue = (part / 255 for part in bytes.fromhex(colour[1:]))
    most, least = max(red, green, blue), min(red, green, blue)
    lightness, chroma = (most + least) / 2, most - least
    if chroma < 0.13:
        return "black" if lightness < 0.25 else "white" if lightness > 0.88 else "grey", lightness
    angle = degrees(atan2(sqrt(3) * (green - blue), 2 * red - green - blue)) % 360
    hue = next((hue for end, hue in _WHEEL.items() if angle < end), "red")
    if (hue == "orange" or (hue == "red" and angle < 180 and chroma < 0.4)) and most < 0.72:
        return "brown", lightness
    if hue == "orange" and chroma < 0.35:
        return "beige", lightness
    return "pink" if hue == "red" and lightness > 0.72 else hue, lightness
