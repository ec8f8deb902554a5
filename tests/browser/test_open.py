"""The Open control, and saving a puzzle as a file."""

import json
import re

import pytest
from playwright.sync_api import expect

from nonogram._formats.document import Document
from nonogram._formats.limits import MAX_BYTES
from nonogram._formats.reading import read
from nonogram._formats.writing import FORMATS, write
from tests.browser.accessibility import assert_accessible
from tests.browser.player import BOAT, Player, fragment_of, puzzle_from_picture
from tests.formats.samples import (
    BUOY,
    COLUMNS,
    KEY,
    KEY_FILES,
    NON,
    ROWS,
    cells,
    clues,
    workbook,
    xml,
)

MARKS = ["??#???", "??????", "??????", "######", ".?????"]
AWKWARD = '<img src=x onerror="alert(1)"> & "so"\non'

_SEND = """([kind, name, content]) => {
    const data = new DataTransfer();
    if (name) data.items.add(new File([content], name));
    else data.setData("text/plain", content);
    const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
    const Kind = kind === "paste" ? ClipboardEvent : DragEvent;
    return document.querySelector("main").dispatchEvent(new Kind(kind, options));
}"""


def submit(page, words):
    page.get_by_role("dialog").get_by_role("textbox").fill(words)
    page.keyboard.press("Control+Enter")


def choose_file(page, file):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(file)


def title(page):
    return page.get_by_role("heading", level=1)


@pytest.mark.shares_the_solver
def test_choosing_dropping_and_pasting_keep_all_that_the_file_holds(page, tmp_path):
    player = Player.open(page, puzzle_from_picture(BOAT))
    buoy = BUOY._replace(title="浮標", author="Tests", copyright="CC0")
    saved = write(Document(buoy, ((1, 2, 7), (7, 7, 4))), "non")
    (tmp_path / "buoy.txt").write_bytes(saved.encode("utf-16"))
    player.press("Open")
    assert_accessible(page)
    choose_file(page, tmp_path / "buoy.txt")
    expect(title(page)).to_have_text("浮標")
    assert read(page.url)[0].puzzle == buoy
    assert player.marks() == [".r?", "??b"]

    # An encoding that is never guessed. The game is saved by now, and still takes the new title.
    (tmp_path / "buoy.txt").write_bytes(saved.replace("浮標", "Bója łąk").encode("cp1250"))
    player.press("Open")
    choose_file(page, tmp_path / "buoy.txt")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(title(page)).not_to_have_text(re.compile("浮標|łąk"))
    expect(page.get_by_role("alert")).to_contain_text("not UTF-8, and was read as")
    page.evaluate(_SEND, ["paste", "", "rows\n1 !"])  # the note is still about the file
    expect(page.get_by_role("dialog")).to_contain_text("could not be opened")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Change encoding").click()
    page.get_by_label("Garbled letters?").select_option("Windows-1250")
    expect(title(page)).to_have_text("Bója łąk")
    expect(page.get_by_text("not UTF-8")).to_have_count(0)

    page.evaluate(_SEND, ["dragover", "key.xml", ""])
    expect(page.get_by_text("Drop to open")).to_be_visible()
    browser_would_leave = page.evaluate(_SEND, ["drop", "key.xml", xml("<title>Dropped</title>")])
    assert not browser_would_leave
    expect(title(page)).to_have_text("Dropped")

    page.evaluate(_SEND, ["paste", "", f"title Pasted\n{NON}"])
    expect(title(page)).to_have_text("Pasted")

    pack = "====\n".join(write(Document(each), "non") for each in (KEY, buoy))
    page.evaluate(_SEND, ["drop", "two.nonpack", pack])
    expect(title(page)).to_have_text("two")
    page.get_by_role("button", name="No. 2 3 × 2").click()
    assert player.marks() == [".r?", "??b"]

    page.evaluate(_SEND, ["drop", "many.nonpack", "====\n".join([pack] * 251)])
    expect(page.get_by_role("dialog")).to_contain_text("502 puzzles in many.nonpack")
    expect(page.get_by_role("alert")).to_contain_text("A set holds at most 500 puzzles")
    page.locator(".open-list button").nth(1).click()
    expect(title(page)).to_have_text("浮標")
    player.press("Open")
    player.press("Back to the 502 puzzles")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_url(lambda url: clues(read(url)[0].puzzle) == clues(KEY))


@pytest.mark.shares_the_solver
def test_bad_input_names_its_cause_and_the_board_stays(page, tmp_path):
    player = Player.open(page, puzzle_from_picture(BOAT, title="Boat"), MARKS)
    page.wait_for_url(lambda url: read(url)[0].marks is None)  # once they are saved
    player.press("Open")
    address, problem = page.url, page.get_by_role("dialog").get_by_role("alert")

    submit(page, f"https://example.org/{fragment_of(KEY)[:-12]}")
    expect(problem).to_contain_text("link has been cut short")
    (tmp_path / "key.non").write_text(NON.replace("1 4", "1 four"))
    choose_file(page, tmp_path / "key.non")
    expect(problem).to_have_text(
        '“key.non” could not be opened. Line 6: cannot read "1 four" as a clue.'
    )
    assert_accessible(page)
    with (tmp_path / "large.non").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    choose_file(page, tmp_path / "large.non")
    expect(problem).to_contain_text(f"the limit is {MAX_BYTES >> 20} MB")
    submit(page, xml(attributes=' type="triddler"'))
    expect(problem).to_contain_text("triddlers")
    unequal = NON.replace("1 4", "1 5")
    submit(page, unequal)
    expect(problem).to_contain_text("add up to 13, but the column clues add up to 12")

    player.press("Back")
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(unequal)
    page.keyboard.press("Escape")
    assert (page.url, player.marks()) == (address, MARKS)

    player.press("Open")
    submit(page, unequal)
    player.press("Find the typo")
    expect(player.status).to_contain_text("row 2")


def test_a_refusal_in_japanese(new_page):
    page = new_page(locale="ja-JP")
    Player.open(page, KEY)
    page.evaluate(_SEND, ["paste", "", NON.replace("1 4", "1 よん")])
    expect(page.get_by_role("alert")).to_contain_text(
        "6行目：「1 よん」を手がかりとして読めません。"
    )


@pytest.mark.shares_the_solver
def test_an_awkward_title_stays_text_in_the_page_and_in_every_download(page):
    puzzle = KEY._replace(title=AWKWARD, author=AWKWARD)
    player = Player.open(page, puzzle_from_picture(BOAT))
    page.evaluate(_SEND, ["drop", "<b>.json", write(Document(puzzle), "json")])
    expect(title(page)).to_have_text(AWKWARD)
    expect(page.locator("img[src=x]")).to_have_count(0)

    player.press("Share")
    for format in sorted(set(FORMATS) - {"link"}):
        page.get_by_label("Format").select_option(format)
        with page.expect_download() as download:
            player.press("Download")
        assert download.value.path().read_text("utf-8") == write(Document(puzzle), format)


@pytest.mark.shares_the_solver
def test_a_format_that_cannot_hold_the_puzzle_says_so(page):
    player = Player.open(page, BUOY)
    player.press("Share")
    page.get_by_label("Format").select_option("nin")
    player.press("Download")
    expect(page.get_by_role("alert")).to_contain_text("nin format cannot hold a colour puzzle")


@pytest.mark.shares_the_solver
def test_a_download_that_drops_given_cells_says_so(page):
    (document,) = read("2x2:1/1/1/1,Ad")
    player = Player.open(page, document.puzzle)
    player.press("Share")
    assert read(page.get_by_role("textbox", name="Link").input_value()) == [document]
    for format, warnings in (("xml", 1), ("pattern", 0)):
        page.get_by_label("Format").select_option(format)
        with page.expect_download() as download:
            player.press("Download")
        assert download.value.path().read_text("utf-8") == write(document, format)
        expect(page.get_by_role("alert").filter(has_text="given cells")).to_have_count(warnings)


@pytest.mark.shares_the_solver
def test_a_guess_can_be_swapped_and_refused_numbers_can_be_carried(page):
    player = Player.open(page, puzzle_from_picture(BOAT))
    page.evaluate(_SEND, ["paste", "", f"The key\n{COLUMNS}&\n{ROWS}"])
    first, swapped = (page.get_by_role("radio", name=size) for size in ("4 by 7", "7 by 4"))
    expect(first).to_be_checked()
    expect(page.get_by_role("dialog")).to_contain_text("first list was taken as the rows")
    expect(page.locator("dialog canvas")).to_have_count(0)
    page.get_by_label("Show the picture").check()
    expect(page.locator("dialog canvas")).to_have_count(2)
    assert_accessible(page)
    swapped.check()
    player.press("Use this reading")
    expect(title(page)).to_have_text("The key")
    assert clues(read(page.url)[0].puzzle) == clues(KEY)

    page.evaluate(_SEND, ["paste", "", NON.replace("1 4", "1 four")])
    player.press("Fix the numbers in clue entry")
    expect(page.locator(".enter textarea").first).to_have_value("3\n1 four\n0\n3 1")
    expect(page.get_by_text("first list was taken as the rows")).to_have_count(0)


@pytest.mark.shares_the_solver
def test_a_blank_line_can_be_kept_as_an_empty_row(page):
    player = Player.open(page, puzzle_from_picture(BOAT))
    page.evaluate(_SEND, ["paste", "", "Rows\n1 1\n2\n\nColumns\n2\n1\n1\n"])
    expect(page.get_by_role("radio", name="3 by 2")).to_be_checked()
    page.get_by_role("radio", name="taken for empty clues").check()
    player.press("Use this reading")
    page.wait_for_url(lambda url: [len(clue) for clue in read(url)[0].puzzle.rows] == [2, 1, 0])
    expect(page.get_by_text("Blanks at the ends")).to_have_count(0)


@pytest.mark.shares_the_solver
def test_a_workbook_opens_once_its_reading_is_accepted(page, tmp_path):
    player = Player.open(page, puzzle_from_picture(BOAT))
    (tmp_path / "key.xlsx").write_bytes(workbook(Key=cells(KEY_FILES["paper.csv"])))
    player.press("Open")
    for answer in ("Cancel", "Use this reading"):
        choose_file(page, tmp_path / "key.xlsx")
        expect(page.get_by_role("dialog")).to_contain_text("Read as clues round a grid, 7 by 4")
        player.press(answer)
    page.wait_for_url(lambda url: clues(read(url)[0].puzzle) == clues(KEY))


@pytest.mark.before_the_solver
def test_going_back_closes_the_dialog(page):
    page.goto("#/learn")
    Player(page).geometry()
    Player.open(page, puzzle_from_picture(BOAT)).press("Open")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.shares_the_solver
def test_a_file_of_saves_is_offered_for_import(page):
    Player.open(page, puzzle_from_picture(BOAT))
    saves = {"format": "nonogram-saves", "version": 1, "records": {"later:1": {"rows": [[1]]}}}
    page.evaluate(_SEND, ["drop", "nonogram-saves.json", json.dumps(saves)])
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("exported saves, not a puzzle")
    dialog.get_by_role("button", name="Import saves").click()
    expect(dialog).to_contain_text(": 1")
    dialog.get_by_role("button", name="Done").click()
    expect(dialog).to_have_count(0)
