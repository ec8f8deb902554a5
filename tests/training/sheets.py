"""Synthetic clue areas, each in one random style, with the truth about every digit.

Everything is drawn as rows with the grid on the right. For columns the glyphs are transposed, as
the reader transposes a column's strip.
"""

import io
import math
import string
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from nonogram._photo.digits import ACROSS, PITCH
from tests.training.glyphs import choose_face, font_face

STRIPS = 8
LENGTH = 128
MOST_GLYPHS = 24
NOWHERE = -99.0  # the position of a label that is only padding

Colour = tuple[int, ...]
Box = tuple[float, float, float, float]
# A row's glyph is a digit, and `lead` is 1 if it continues a number. A column's glyph is a whole
# number, and `lead` is its tens.
Label = tuple[float, float, int, int, int]  # position, extent, digit, lead, upright


def make_sheet(seed: str, fonts: list[Path], column: bool) -> tuple[np.ndarray, np.ndarray]:
    """Strips, as (STRIPS, ACROSS, LENGTH, 3), and their labels, as (STRIPS, MOST_GLYPHS, 5)."""
    sheet = _Sheet(Random(seed), fonts, column)
    sheet.draw_paper()
    if sheet.board:
        sheet.draw_board(round(sheet.edge), sheet.width, sheet.pitch)
    sheet.draw_rules()
    labels = [sheet.draw_clue(line) for line in range(STRIPS + 2)]
    sheet.draw_clutter(labels)
    return sheet.cut(sheet.photograph(), labels)


def _mix(a: Colour, b: Colour, part: float) -> Colour:
    return tuple(round(x + (y - x) * part) for x, y in zip(a, b, strict=True))


def _grey(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


class _Sheet:
    def __init__(self, random: Random, fonts: list[Path], column: bool) -> None:
        self.random, self.fonts, self.column = random, fonts, column
        chance, uniform = self.chance, random.uniform
        self.size = size = random.triangular(0.25, 0.95, 0.52)  # a digit's height, in pitches
        # The pixels per cell that the camera or the screen had.
        self.native = max(6 / size, 9 * 5 ** random.random())
        self.pitch = pitch = round(self.native) if chance(0.4) else 40
        self.stretch = uniform(0.75, 1.3) if chance(0.2) else uniform(0.96, 1.04)
        self.width = round(LENGTH / PITCH * pitch / self.stretch)
        self.height = height = round(size * pitch)
        self.face = choose_face(random, fonts, height)
        self.widen = uniform(0.65, 1.4) if chance(0.35) else 1
        self.tracking = height * (uniform(-0.12, 0.1) if chance(0.4) else 0)
        self.slant = uniform(-0.1, 0.3) if chance(0.08) else 0
        self.turn = random.randint(1, 3) if chance(0.07) else 0
        self.shake = pitch * (0.07 if chance(0.1) else 0.008)
        self.lift = random.gauss(0, 0.05) * pitch

        digit = self.face("8").width * self.widen
        if digit > 0.9 * pitch:
            self.widen *= 0.9 * pitch / digit
            digit = 0.9 * pitch
        least = height * 1.05 if column else max(digit * 1.1, 0.3 * pitch)
        self.slotted = chance(0.65)
        self.slot = max(least, pitch * (1 if chance(0.6) else uniform(0.4, 1.3)))
        self.space = height * (
            random.triangular(0.05, 1.1, 0.3) if column else random.triangular(0.14, 1.2, 0.3)
        )
        self.separator = random.choice(",,,-.·") if not column and chance(0.1) else ""
        self.room = uniform(0.72, 1.02) * (pitch if column else self.slot)
        self.shrinks = chance(0.3)  # long numbers are set smaller, rather than narrower
        self.flush = uniform(0.5, 0.9) if chance(0.1) else 0
        self.long = random.choice([0, 0, 0.08, 0.15, 0.3, 0.5])
        self.ones = random.choice([0.05, 0.2, 0.2, 0.5])
        self.most = random.choice([3, 5, 8, 12, 16])
        self.edge = self.width - pitch * (uniform(0, 1.3) if chance(0.25) else uniform(-0.05, 0.12))
        self.board = chance(0.1)  # the strip runs on into the grid
        if self.board:
            self.edge = self.width * uniform(0.35, 0.9)
        self.margin = pitch * uniform(0, 0.4) if chance(0.3) or not self.slotted else 0
        self.from_left = chance(0.08)
        self.start = uniform(0, 0.75) * self.edge if chance(0.35) else 0

        self.paper = self.colour()
        if chance(0.85):
            self.paper = _mix(self.paper, random.choice([(255,) * 3] * 3 + [(0,) * 3]), 0.85)
        self.ink = self.colour_on(self.paper)
        self.inks = [self.colour_on(self.paper, 35) for _ in range(4)] if chance(0.14) else []
        self.fills = [self.colour() for _ in range(4)] if self.slotted and chance(0.14) else []
        self.long_ink = self.colour_on(self.paper) if chance(0.06) else None
        self.outline = self.colour_on(self.ink) if chance(0.08) and height > 11 else None
        self.faded = uniform(0.1, 0.7) if chance(0.25) else 0
        self.struck = uniform(0.1, 0.7) if chance(0.2) else 0
        self.strike = random.randrange(6)
        self.pen = self.ink if chance(0.5) else self.colour_on(self.paper, 40)
        self.image = Image.new("RGB", (self.width, (STRIPS + 2) * pitch), self.paper)
        self.draw = ImageDraw.Draw(self.image)

    def chance(self, chance: float) -> bool:
        return self.random.random() < chance

    def colour(self) -> Colour:
        return tuple(self.random.choice([0, 255, *self.random.randbytes(4)]) for _ in range(3))

    def colour_on(self, ground: Colour, contrast: float = 70) -> Colour:
        while True:
            colour = self.colour()
            if contrast == 70 and self.chance(0.65):
                colour = _mix(colour, (0 if _grey(ground) > 110 else 255,) * 3, 0.85)
            if abs(_grey(colour) - _grey(ground)) > contrast:
                return colour

    def thickness(self, most: float) -> int:
        return max(1, round(self.pitch * self.random.uniform(0.02, most)))

    def texture(self, cell: float) -> Image.Image:
        size = [max(2, round(side / cell)) for side in self.image.size]
        noise = Image.frombytes("L", size, self.random.randbytes(size[0] * size[1]))
        return noise.resize(self.image.size, self.random.choice([0, 2, 2]))

    def draw_paper(self) -> None:
        random, pitch = self.random, self.pitch
        if self.chance(0.15):
            tint = _mix(self.paper, self.colour(), random.uniform(0.1, 0.35))
            self.image.paste(tint, mask=self.texture(pitch * random.uniform(0.15, 3)))
        tint = _mix(self.paper, self.colour(), random.uniform(0.05, 0.4))
        kind = random.random()
        inset = pitch * random.uniform(0.02, 0.1)
        for line in range(STRIPS + 2):
            top, bottom = line * pitch, (line + 1) * pitch - 1
            if self.chance(0.04):
                band = _mix(self.paper, self.colour(), 0.5)
                if abs(_grey(band) - _grey(self.ink)) > 45:
                    self.draw.rectangle((0, top, self.width, bottom), band)
            elif kind < 0.18 and line % 2:
                self.draw.rectangle((self.start, top, self.edge, bottom), tint)
            elif 0.18 <= kind < 0.33:
                box = (self.start, top + inset, self.edge - inset, bottom - inset)
                rim = _mix(tint, self.ink, 0.4) if kind < 0.24 else None
                self.draw.rounded_rectangle(box, pitch // 6, tint, rim)

    def draw_rules(self) -> None:
        random, pitch = self.random, self.pitch
        colour = _mix(self.paper, self.ink, min(1, random.uniform(0.15, 1.6)))
        thin = self.thickness(0.2 if self.chance(0.1) and self.size < 0.65 else 0.08)
        bold = max(thin, self.thickness(0.16))
        dash = pitch * random.uniform(0.08, 0.25) if self.chance(0.1) else 0
        kind, phase = random.random(), random.randrange(5)
        bottom = self.image.height
        if kind < 0.62:
            for line in range(STRIPS + 3):
                width = bold if line % 5 == phase else thin
                self.rule((self.start, line * pitch, self.edge, line * pitch), colour, width, dash)
        if kind < 0.48 and self.slotted:
            self.margin, self.from_left = 0, False
            for index in range(1, int((self.edge - self.start) / self.slot) + 1):
                x = self.edge - index * self.slot
                width = bold if kind < 0.06 and index % 5 == phase else thin
                self.rule((x, 0, x, bottom), colour, width, dash)
        if self.chance(0.75):
            x = self.edge if self.chance(0.7) else self.width - 1
            self.rule((x, 0, x, bottom), colour if self.chance(0.7) else self.ink, bold, 0)
        if self.start and self.chance(0.5):
            self.rule((self.start, 0, self.start, bottom), colour, bold, 0)

    def rule(self, ends: Box, colour: Colour, width: int, dash: float) -> None:
        x0, y0, x1, y1 = ends
        parts = round((x1 - x0 + y1 - y0) / max(2, dash)) if dash else 1
        for part in range(0, parts, 2):
            stops = (part / parts, (part + 1) / parts)
            self.draw.line([(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for t in stops], colour, width)

    def value(self) -> int:
        random = self.random
        if self.chance(self.long):
            return random.choice([11, *random.choices(range(10, 20), k=5), random.randint(20, 39),
                                  random.randint(20, 49), random.randint(10, 99)])  # fmt: skip
        return 1 if self.chance(self.ones) else random.choice([2, 2, 3, *range(1, 10)])

    def set_number(self, value: int) -> tuple[Image.Image, list[Label]]:
        """A number's mask as it lies in the strip, and its labels from the mask's left edge."""
        digits = [self.face(digit) for digit in str(value)]
        tracking = round(self.tracking)
        width = sum(digit.width for digit in digits) + tracking * (len(digits) - 1)
        mask = Image.new("L", (max(2, width), digits[0].height))
        spans = []
        for digit, left in zip(digits, (0, digits[0].width + tracking), strict=False):
            mask.paste(255, (left, 0), digit)
            x0, _, x1, _ = digit.getbbox() or (0, 0, 1, 1)
            spans.append((left + (x0 + x1) / 2, x1 - x0))
        scale, tall = self.widen, mask.height
        if value > 9 and (self.slotted or self.column) and mask.width * scale > self.room:
            squeeze = max(0.5, self.room / (mask.width * scale))
            scale *= squeeze
            if self.shrinks and tall * self.native / self.pitch > 9:
                tall = round(tall * max(0.7, squeeze))
        if scale != 1:
            mask = mask.resize((max(2, round(mask.width * scale)), tall), Image.Resampling.BILINEAR)
        if self.slant:
            pad = round(abs(self.slant) * tall / 2)
            shear = (1, self.slant, -pad - self.slant * tall / 2, 0, 1, 0)
            mask = mask.transform((mask.width + 2 * pad, tall), Image.Transform.AFFINE, shear, 2)
            spans = [(centre + pad / scale, extent) for centre, extent in spans]
        if self.turn:
            mask = mask.rotate(90 * self.turn, expand=True)
        if self.column:
            mask = mask.transpose(Image.Transpose.TRANSPOSE)
        if self.column or self.turn:
            return mask, [(mask.width / 2, mask.width, value % 10, value // 10, not self.turn)]
        return mask, [
            (centre * scale, extent * scale, int(digit), lead, 1)
            for lead, (digit, (centre, extent)) in enumerate(zip(str(value), spans, strict=True))
        ]

    def draw_clue(self, line: int) -> list[Label]:
        random, pitch = self.random, self.pitch
        values = [self.value() for _ in range(random.randint(1, self.most))]
        if self.chance(0.06):
            values = random.choice([[], [0]])
        labels: list[Label] = []
        used = self.margin
        for index, value in enumerate(values):
            mask, glyphs = self.set_number(value)
            span = max(self.slot, mask.width) if self.slotted else mask.width
            if used + span > self.edge - self.start:
                break
            left = self.start + used if self.from_left else self.edge - used - span
            used += span if self.slotted else span + self.space
            box = (left, line * pitch, left + span - 1, (line + 1) * pitch - 1)
            x = left + (span - mask.width) * (self.flush or 0.5) + random.gauss(0, self.shake)
            y = (line + 0.5) * pitch - mask.height / 2 + self.lift + random.gauss(0, self.shake)
            if self.column and self.flush:
                y += (self.flush - 0.5) * (pitch - mask.height) * 0.8
            x, y = round(x), round(y)
            ink = self.draw_number(mask, (x, y), box, value)
            labels += [(x + centre, *rest) for centre, *rest in glyphs]
            if self.separator and not self.slotted and not self.from_left:
                mark = self.face(self.separator)
                if index + 1 < len(values):
                    top = y + (mask.height - mark.height) // 2
                    self.image.paste(ink, (round(left - mark.width - self.space / 2), top), mark)
                    used += mark.width - self.space / 2
        return sorted(labels)

    def draw_number(self, mask: Image.Image, at: tuple[int, int], box: Box, value: int) -> Colour:
        random, (x, y) = self.random, at
        ground, ink = self.paper, random.choice(self.inks or [self.ink])
        if value > 9 and self.long_ink:
            ink = self.long_ink
        if self.fills:
            ground = random.choice(self.fills)
            ink = (0 if _grey(ground) > 120 else 255,) * 3
            inner = (box[0] + 1, box[1] + 1, max(box[0] + 1, box[2]), box[3])
            self.draw.rounded_rectangle(inner, self.pitch // 5 if self.strike < 2 else 0, ground)
        if self.chance(self.faded):
            contrast = abs(_grey(ink) - _grey(ground))
            ink = _mix(ground, ink, min(1, max(28 / contrast, random.uniform(0.15, 0.55))))
        if self.outline:
            reach = max(1, self.height // 12)
            ring = [(dx, dy) for dx in (-reach, 0, reach) for dy in (-reach, 0, reach)]
            for dx, dy in ring if self.strike % 2 else ring[-1:]:
                self.image.paste(self.outline, (x + dx, y + dy), mask)
        self.image.paste(ink, at, mask)
        if self.chance(self.struck):
            reach = max(mask.size) * random.uniform(0.45, 0.7)
            self.draw_mark(x + mask.width / 2, y + mask.height / 2, reach, self.strike, self.pen)
        return ink

    def draw_mark(self, x: float, y: float, reach: float, kind: int, colour: Colour) -> None:
        """A slash either way, a cross, a dash, a tick or a ring."""
        slash, back = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)]
        ring = [(1.2 * math.cos(i * 0.6), 1.2 * math.sin(i * 0.6)) for i in range(12)]
        dash, tick = [(-1, 0), (1, 0)], [(-0.6, 0.2), (0, 0.9), (1, -0.8)]
        for stroke in [[slash], [back], [slash, back], [dash], [tick], [ring]][kind]:
            points = [(v, u) if self.column else (u, v) for u, v in stroke]
            shake = self.random.gauss
            points = [(x + reach * shake(u, 0.08), y + reach * shake(v, 0.08)) for u, v in points]
            self.draw.line(points, colour, self.thickness(0.13 * self.size))

    def draw_clutter(self, labels: list[list[Label]]) -> None:
        """Beyond the clues: the table, words, icons, a thumbnail or a board with marks."""
        random, pitch, bottom = self.random, self.pitch, self.image.height
        if self.chance(0.04):
            self.start = self.width + pitch
            for line in labels:
                line.clear()
        end = round(self.start - pitch * random.uniform(0.1, 0.6))
        if end < pitch / 2 or (self.start < self.width and self.chance(0.25)):
            return
        whole = self.image
        self.image = whole.crop((0, 0, end, bottom))
        self.draw = draw = ImageDraw.Draw(self.image)
        if self.chance(0.5) or self.start > self.width:
            draw.rectangle((0, 0, end, bottom), self.colour() if self.chance(0.6) else self.paper)
        kind = random.random() ** (0.5 if self.start > self.width else 1)
        if kind < 0.2:
            self.image.paste(self.colour(), mask=self.texture(pitch * random.uniform(0.1, 1)))
        elif kind < 0.5:
            face = font_face(random.choice(self.fonts), round(pitch * random.uniform(0.3, 1.1)))
            for _ in range(random.randint(3, 12)):
                word = face("".join(random.choices(string.ascii_letters, k=random.randint(3, 9))))
                if self.column:
                    word = word.transpose(Image.Transpose.TRANSPOSE)
                at = (random.randint(-pitch, end), random.randrange(bottom))
                self.image.paste(self.ink, at, word)
        elif kind < 0.7:
            for _ in range(random.randint(4, 25)):
                reach = pitch * random.uniform(0.15, 1.2)
                circle = (random.uniform(0, end), random.uniform(0, bottom), reach)
                fill, rim = random.choice([None, self.colour()]), self.colour()
                sides, angle = random.choice([3, 4, 4, 5, 20]), random.choice([0, 0, 30, 45])
                draw.regular_polygon(circle, sides, angle, fill, rim)
        else:
            self.draw_board(0, end, pitch if self.chance(0.75) else max(3, pitch // 3))
        whole.paste(self.image)
        self.image = whole

    def draw_board(self, start: int, end: int, cell: int) -> None:
        random, draw = self.random, self.draw
        filled, crossed = random.uniform(0, 0.5), random.uniform(0, 0.6) * (cell == self.pitch)
        rule, inset = _mix(self.paper, self.ink, random.random()), random.choice([0, 0, cell // 7])
        scribbled, kind, reach = self.chance(0.2), random.random(), cell * random.uniform(0.2, 0.45)
        for left in range(start, end, cell):
            for top in range(0, self.image.height, cell):
                x, y, half = left + cell / 2, top + cell / 2, cell / 2 - inset
                draw.rectangle((left, top, left + cell, top + cell), None, rule)
                if not self.chance(filled + crossed):
                    continue
                if self.chance(filled / (filled + crossed)):
                    if scribbled:
                        ends = [
                            (x + half * (-1) ** i, y + random.uniform(-half, half))
                            for i in range(12)
                        ]
                        draw.line(ends, self.pen, self.thickness(0.15))
                    else:
                        draw.rounded_rectangle(
                            (x - half, y - half, x + half, y + half), inset, self.ink
                        )
                elif kind < 0.6:
                    self.draw_mark(x, y, reach, 2, self.pen)
                elif kind < 0.9:
                    draw.circle((x, y), reach / (1 if kind < 0.7 else 3), self.pen)
                    if kind < 0.65:
                        self.draw_mark(x, y, reach * 0.7, 3, self.paper)
                else:
                    for angle in (0, 60):
                        draw.regular_polygon((x, y, reach), 3, angle, self.pen)

    def photograph(self) -> Image.Image:
        random, image = self.random, self.image
        if self.native < self.pitch - 1:
            size = [round(side * self.native / self.pitch) for side in image.size]
            image = image.resize(size, random.choice([2, 3, 4]))
        self.image = image
        digit = self.size * image.height / (STRIPS + 2)  # its height now, in pixels
        if self.chance(0.55):
            if self.chance(0.08):
                shift = (round(random.gauss(0, digit / 16)) for _ in range(2))
                image = Image.blend(image, ImageChops.offset(image, *shift), 0.5)
            image = image.filter(ImageFilter.GaussianBlur(digit * random.uniform(0.01, 0.11)))
            if self.chance(0.2):
                image = image.filter(ImageFilter.UnsharpMask(digit / 6, random.randint(50, 250), 0))
            pixels = np.asarray(image, np.float32)
            light = np.asarray(self.texture(digit * random.uniform(3, 14)), np.float32) / 255
            light = random.uniform(0.4, 1.1) * (1 - random.uniform(0, 0.35) * light)
            if self.chance(0.25):
                y, x = np.ogrid[: image.height, : image.width]
                phase = x * random.uniform(-1.5, 1.5) + y * random.uniform(-1.5, 1.5) + 30 * light
                light *= 1 + random.uniform(0.02, 0.12) * np.sin(phase.astype(np.float32))
            grain = np.asarray(self.texture(random.choice([1, 1, 2])), np.float32) / 128 - 1
            pixels = pixels * light[..., None] + (grain * random.uniform(0, 12))[..., None]
            image = Image.fromarray((pixels + random.uniform(0, 30)).clip(0, 255).astype(np.uint8))
        if self.chance(0.55):
            file = io.BytesIO()
            image.save(file, "JPEG", quality=random.randint(25 if digit > 10 else 60, 95))
            image = Image.open(file)
        return image

    def cut(self, image: Image.Image, labels: list[list[Label]]) -> tuple[np.ndarray, np.ndarray]:
        random = self.random
        strips = np.empty((STRIPS, ACROSS, LENGTH, 3), np.uint8)
        truth = np.full((STRIPS, MOST_GLYPHS, 5), NOWHERE, np.float32)
        along = image.width / LENGTH
        across = image.height / (STRIPS + 2) / PITCH
        zoom = random.uniform(0.9, 1.12) if self.chance(0.3) else 1
        shear = random.gauss(0, 0.06) if self.chance(0.4) else 0
        sway = random.choice([0.3, 1, 2.2])
        offset, drift = random.gauss(0, sway), random.gauss(0, sway)
        resample = random.choice([0, 2, 2, 2, 2, 3])
        image = ImageOps.expand(image, 2, image.getpixel((0, 0)))
        for index in range(STRIPS):
            near = max(-5, min(5, offset + random.gauss(0, sway / 3)))
            far = max(-6, min(6, near + drift))
            top = ((index + 1.5) * PITCH + far - zoom * ACROSS / 2) * across
            matrix = (
                *(along, shear * along, 2 - shear * along * ACROSS / 2),
                *((near - far) * across / LENGTH, across * zoom, 2 + top),
            )
            strips[index] = image.transform((LENGTH, ACROSS), 0, matrix, resample)
            if glyphs := labels[index + 1][-MOST_GLYPHS:]:
                truth[index, : len(glyphs)] = glyphs
                truth[index, : len(glyphs), :2] *= LENGTH / self.width
        return strips, truth
