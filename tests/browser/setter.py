"""Works the studio as a setter would."""

import re

from playwright.sync_api import expect

from nonogram._model.data import palette_from_data, palette_to_data
from nonogram._model.notation import format_picture, value_symbols
from tests.browser.player import Player, filled_cells, puzzle_from_picture
from tests.browser.records import in_store

CLIPBOARD = ["clipboard-read", "clipboard-write"]


class Setter(Player):
    @classmethod
    def start(cls, page, rows=None):
        """With a blank drawing, or with a draft of these rows."""
        page.goto("#/studio")
        setter = cls(page)
        setter.geometry()
        if rows:
            palette = puzzle_from_picture(rows).palette
            picture = [list(map(value_symbols(palette).index, row)) for row in rows]
            setter.open_draft(
                {"version": 1, "palette": palette_to_data(palette), "picture": picture}
            )
            expect(page.get_by_text("Draft saved")).to_be_visible()
        return setter

    def open_draft(self, record):
        self.store("put", record, "drawing:given")
        self.page.goto("#/studio/given")

    def store(self, method, *parameters):
        return in_store(self.page, method, *parameters)

    def draft(self):
        expect(self.page).to_have_url(re.compile("#/studio/."))
        expect(self.page.get_by_text("Draft saved")).to_be_visible()
        return self.store("get", "drawing:" + self.page.url.rsplit("/", 1)[1])

    def rows(self):
        """The saved drawing, as rows of text."""
        draft = self.draft()
        return format_picture(draft["picture"], palette_from_data(draft["palette"]))

    def resize(self, width, height):
        for name, length in (("Width", width), ("Height", height)):
            self.page.get_by_label(name).fill(str(length))
            self.page.keyboard.press("Enter")

    def expect_verdict(self, words):
        expect(self.page.locator("[role=status][aria-busy=false]")).to_contain_text(words)

    def give_file(self, button, name, content, mime_type="image/png"):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files({"name": name, "mimeType": mime_type, "buffer": content})

    def repair(self, button="Make it unique"):
        self.press(button)
        self.press("Apply")
        self.expect_verdict("Unique solution")

    def copy_link(self):
        self.press("Share")
        self.press("Copy link")
        expect(self.page.get_by_text("Link copied.")).to_be_visible()
        return self.page.evaluate("navigator.clipboard.readText()")


def win(page, link, rows):
    """Opens a link and fills the cells of a plain picture."""
    page.goto(link)
    player = Player(page)
    player.click(*filled_cells(rows))
    expect(player.status).to_contain_text("Solved")
    return player
