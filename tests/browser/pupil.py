"""A player who knows nothing of nonograms, and does just what the hints' words say."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player

_ORDER = re.compile(
    r"(?P<verb>Fill|Cross out|Rule out .+? \((?P<ruled>\w)\) in) "
    r"(?:cells? (?P<spans>[\d–, and]+\d|\d)|the cell in row (?P<row>\d+), column (?P<column>\d+))"
    r"(?: with .+? \((?P<ink>\w)\))?\."
)


class Pupil(Player):
    """On a touch screen."""

    def follow_hint(self):
        """Reads the open hint through, marks what it says, and returns all that it said."""
        expect(self.status).to_contain_text("Look at")
        said = [self.status.inner_text()]
        while not self.page.locator(".telling-action").count():
            self.press("Hint")
            expect(self.status).not_to_have_text(said[-1], use_inner_text=True)
            said.append(self.status.inner_text())
        orders = orders_in(said[0], self.page.locator(".telling-action").inner_text())
        assert orders, said[-1]
        for tool, letter, cells in orders:
            if letter:
                self.press(f"Colour {letter}")
            self.press(tool)
            for point in self.points(*cells):
                self.page.touchscreen.tap(*point)
        return said

    def play_to_the_end(self):
        """Yields what each hint said."""
        while True:
            self.press("Hint")
            yield self.follow_hint()
            expect(self.status).to_contain_text(re.compile("That step is done|Solved"))
            if "Solved" in self.status.inner_text():
                return


def orders_in(place, action):
    """The (tool, ink letter, cells) of each thing that a hint says to mark."""
    line = re.search(r"(row|column) (\d+)", place.lower())
    return [
        (
            "Rule out" if order["ruled"] else order["verb"].split()[0],
            order["ruled"] or order["ink"],
            _cells_named(order, line),
        )
        for order in _ORDER.finditer(action)
    ]


def _cells_named(order, line):
    if order["row"]:
        return [(int(order["row"]) - 1, int(order["column"]) - 1)]
    spans = re.findall(r"(\d+)(?:–(\d+))?", order["spans"])
    offsets = [at for first, last in spans for at in range(int(first) - 1, int(last or first))]
    position = int(line[2]) - 1
    return [(position, at) if line[1] == "row" else (at, position) for at in offsets]
