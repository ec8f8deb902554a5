"""The shapes of digits: from fonts, and from pen strokes for hands and games that no font has."""

import subprocess
import tarfile
import tempfile
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

# Gives a character's mask. The masks of one face share their height and baseline.
Face = Callable[[str], Image.Image]

FONTS = Path(__file__).parents[2] / ".build" / "fonts"

# Most puzzles are set in something like these.
COMMON = ("arimo", "roboto", "dejavu", "tinos", "open-sans", "carlito", "pt-sans", "inter", "m-pl")

# Each word is a way to write the digit. "/" lifts the pen; a point is x (0-4), then y (0-8).
ANGULAR = [
    "0040480800 103041473818070110",
    "2028 2028 102028 112028 102028/0848 022028/1838",
    "004044040848 01103041430848 0040430848 003041433414050848 0200404404084846",
    "00404808/0444 00404808/1444 01103041433414/344547381807 004023434808",
    "000444/4048 000545/3038 38300545 10050646/3238 000646/4048",
    "400004444808 4000033344473808 400004344547381807",
    "400008484404 300008484404 0008484404 30100107183847453404 200408484404",
    "004048 004018 0200404228 0040432528 02004048",
    "0040480800/0444 103041433414030110/1405071838474534 14103034/0444480804",
    "440400404808 4404004048 44140301103041473818 440400404428",
]
ROUND = [
    "20010407284744412010 301003071838454120",
    "2028 2028 3018 13303028 12202028/0848",
    "021030424408080848 01204144280806163848 01204143080848",
    "0120404224141444473807 004040232344473807",
    "10050545/3238 30050545/3038 00041444/4048",
    "40101004042344472807 1004042344472807/1040",
    "301105082847452405 40200307284846341406",
    "00404018 00404028/1444 020000404028",
    "412000024548280805424020 20000224464828080624424020",
    "412001032443414148 4120010324434141473807",
]


def fetch_fonts(folder: Path) -> list[Path]:
    """Unpacks the Latin faces of the packages in fonts.txt into `folder`, unless it exists."""
    if not folder.exists():
        packages = Path(__file__).with_name("fonts.txt").read_text().split()
        with tempfile.TemporaryDirectory() as archives:
            subprocess.run(["npm", "pack", "--silent", *packages], cwd=archives, check=True)
            unpack_fonts(Path(archives), folder)
    return sorted(folder.glob("*.woff"))


def unpack_fonts(archives: Path, folder: Path) -> None:
    endings = tuple(f"-latin-{weight}-normal.woff" for weight in (300, 400, 700, 900))
    folder.mkdir(parents=True)
    for path in archives.glob("*.tgz"):
        with tarfile.open(path) as archive:
            for member in archive:
                if member.name.endswith(endings) and (file := archive.extractfile(member)):
                    (folder / Path(member.name).name).write_bytes(file.read())


def choose_face(random: Random, fonts: list[Path], height: int) -> Face:
    """A face whose digits are about `height` pixels tall."""
    kind = random.random()
    if kind < 0.07 and height >= 12:
        return _pen_face(random, height, by_hand=True)
    if kind < 0.17:
        return _pen_face(random, height, by_hand=False)
    if kind < 0.42:
        fonts = [font for font in fonts if font.name.startswith(COMMON)]
    return font_face(random.choice(fonts), height, smooth=random.random() < 0.88)


def font_face(path: Path, height: int, smooth: bool = True) -> Face:
    font = ImageFont.truetype(path, 64, layout_engine=ImageFont.Layout.BASIC)
    _, top, _, bottom = font.getbbox("2358")
    font = font.font_variant(size=max(7, round(64 * height / (bottom - top))))
    _, top, _, bottom = font.getbbox("0123456789")
    masks: dict[str, Image.Image] = {}

    def face(text: str) -> Image.Image:
        if text not in masks:
            left, _, right, _ = font.getbbox(text)
            spare = 0 if text.isdigit() else height // 3
            masks[text] = Image.new("L", (max(1, right - left), bottom - top + 2 * spare))
            draw = ImageDraw.Draw(masks[text])
            draw.fontmode = "L" if smooth or height < 8 else "1"
            draw.text((-left, spare - top), text, 255, font)
        return masks[text]

    return face


def _pen_face(random: Random, height: int, by_hand: bool) -> Face:
    ways = [random.choice(ways.split()) for ways in (ROUND if by_hand else ANGULAR)]
    blocky = not by_hand and random.random() < 0.45
    tall = random.choice([5, 7, 7, 9, 11]) if blocky else 40
    wide = max(3, round(tall * random.uniform(0.45, 0.95)))
    pen_y = random.randint(1, 2 if tall == 11 else 1) if blocky else random.randint(3, 8)
    pen_x = pen_y
    if not by_hand and random.random() < 0.4:
        pen_x = min(wide // 3, 2 * pen_y) or 1
    side = 1 if blocky else random.randint(1, 5)
    narrow_one = random.random() < 0.5
    masks: dict[str, Image.Image] = {}

    def face(digit: str) -> Image.Image:
        if not digit.isdigit():
            return Image.new("L", (1, height))
        if digit in masks and not by_hand:
            return masks[digit]
        mask = Image.new("L", (wide + side, tall))
        draw = ImageDraw.Draw(mask)
        shake = 0.25 if by_hand else 0
        for stroke in ways[int(digit)].split("/"):
            points = [
                (
                    min(4, max(0, random.gauss(int(x), shake))) / 4 * (wide - pen_x) + side // 2,
                    min(8, max(0, random.gauss(int(y), shake))) / 8 * (tall - pen_y),
                )
                for x, y in zip(stroke[::2], stroke[1::2], strict=True)
            ]
            for (x0, y0), (x1, y1) in pairwise(_rounded(points) if by_hand else points):
                steps = int(max(abs(x1 - x0), abs(y1 - y0)) / max(1, pen_y / 3)) + 1
                for step in range(steps + 1):
                    x, y = (round(a + (b - a) * step / steps) for a, b in ((x0, x1), (y0, y1)))
                    nib = draw.ellipse if by_hand else draw.rectangle
                    nib((x, y, x + pen_x - 1, y + pen_y - 1), 255)
        if digit == "1" and narrow_one and (box := mask.getbbox()):
            mask = mask.crop((box[0] - side, 0, box[2] + side, tall))
        size = (max(1, round(mask.width * height / tall)), height)
        masks[digit] = mask.resize(size, Image.Resampling.BOX)
        return masks[digit]

    return face


def _rounded(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """Cuts the corners twice. A repeated point keeps its corner."""
    for _ in range(2):
        cuts = [
            (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
            for (x0, y0), (x1, y1) in pairwise(points)
            for part in (0.25, 0.75)
        ]
        points = [points[0], *cuts, points[-1]]
    return points
