"""A long page on another site, with a frame of the app in it."""

from playwright.sync_api import expect

from tests.browser.player import Player
from web.build.server import LOOPBACK


class Reader(Player):
    """Works the frame. `blog` is a `Host` of its own."""

    def __init__(self, page, blog, snippet):
        blog.extra_files["post.html"] = (
            '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
            '<meta name="viewport" content="width=device-width">'
            f'<h1>A post</h1>{snippet}<p style="height:3000px">The rest of it</p>'
        ).encode()
        # Under another name it is another site as well, with storage of its own.
        page.goto(blog.url.replace(LOOPBACK, "localhost") + "post.html")
        self.page = page
        self.frame = page.frame_locator("iframe")
        self.canvas = self.frame.locator(".board canvas").first

    def geometry(self):
        painted = self.frame.locator(".board canvas[data-grid]").first
        painted.evaluate(_SETTLED)
        x, y, size = map(float, painted.get_attribute("data-grid").split())
        box = painted.bounding_box()
        return box["x"] + x, box["y"] + y, size

    @property
    def status(self):
        return self.frame.get_by_role("status")

    @property
    def title(self):
        return self.frame.get_by_role("heading", level=1)

    @property
    def app_link(self):
        return self.frame.get_by_role("link", name="Open in the app")

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def paint(self, picture):
        """Fills each row's one block."""
        for row, cells in enumerate(picture):
            self.drag((row, cells.index("#")), (row, cells.rindex("#")))

    def resize(self, width, height):
        """The frame is in another process, which hears of its new size later."""
        frame = self.page.locator("iframe").element_handle()
        inner = frame.evaluate(
            "(frame, size) => Object.assign(frame, size).clientHeight",
            {"width": width, "height": height},
        )
        frame.content_frame().wait_for_function("(inner) => innerHeight === inner", arg=inner)
        self.geometry()

    def expect_to_fit(self, *buttons):
        """Nothing scrolls inside the frame, and the tools are wholly in it."""
        for part in (self.canvas, self.app_link, *map(self.button, buttons)):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert self.canvas.evaluate(_OVERFLOW) == [0, 0]

    def expect_page_to_scroll(self):
        """Waits for the page to have moved and come to rest, and takes it back to its top."""
        self.page.wait_for_function("window.hasScrolled")
        self.page.evaluate("() => { scrollTo(0, 0); }")
        self.page.wait_for_function("window.hasScrolled === false")

    def watch_scrolling(self):
        self.page.evaluate("onscrollend = () => { window.hasScrolled = scrollY > 0; }; 0")


_SETTLED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_OVERFLOW = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""
