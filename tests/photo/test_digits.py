"""The number reader, on strips set in Pillow's own font, which it was not trained on."""

import math
from importlib.resources import files
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from nonogram._photo.digits import ACROSS, PITCH, read_strips, readings_of
from nonogram._task import finish

AXES = ["row", "column"]
LENGTH = 6 * PITCH
FONT = ImageFont.load_default(16)
CLUES = [(1, 1), (11,), (1, 11, 1), (2, 3, 4, 5), (6, 7, 8, 9), (10, 23), (), (0,), (45, 1, 12)]


def centres(clue):
    return [LENGTH - PITCH * (len(clue) - index - 0.5) for index in range(len(clue))]


def boxed(clue, axis, paper="white", ink="black"):
    def at(along, across):
        return (along, across) if axis == "row" else (across, along)

    image = Image.new("RGB", at(LENGTH, ACROSS), paper)
    draw = ImageDraw.Draw(image)
    for start in range(0, LENGTH, PITCH):
        draw.rectangle([at(start, 4), at(start + PITCH, 4 + PITCH)], outline=ink)
    for value, centre in zip(clue, centres(clue), strict=True):
        draw.text(at(centre, ACROSS / 2), str(value), ink, FONT, anchor="mm")
    return image


def read(images, axis):
    return finish(read_strips([np.asarray(image) for image in images], axis))


def likeliest(strips):
    return [strip.readings[0].values for strip in strips]


@pytest.mark.parametrize("axis", AXES)
@pytest.mark.parametrize("colours", [("white", "black"), ("#102030", "#e0d060")])
def test_boxed_numbers_are_read_and_placed(axis, colours):
    strips = read([boxed(clue, axis, *colours) for clue in CLUES], axis)
    # The solver mends a rare slip, provided that the truth is close behind.
    assert sum(values != clue for values, clue in zip(likeliest(strips), CLUES, strict=True)) <= 1
    for strip, clue in zip(strips, CLUES, strict=True):
        [right] = [reading for reading in strip.readings[:3] if reading.values == clue]
        assert right.log_chance > strip.readings[0].log_chance - 2
        positions = [place.position for place in right.places]
        assert positions == pytest.approx(centres(clue), abs=2.5)


def test_spacing_alone_tells_two_ones_from_eleven():
    images = [Image.new("RGB", (LENGTH, ACROSS), "white") for _ in CLUES]
    for image, clue in zip(images, CLUES, strict=True):
        text = "  ".join(map(str, clue))
        ImageDraw.Draw(image).text((LENGTH - 5, ACROSS / 2), text, "black", FONT, anchor="rm")
    assert likeliest(read(images, "row")) == CLUES


@pytest.mark.parametrize("axis", AXES)
def test_turned_numbers_are_not_legible(axis):
    def legibility(drawn_as, degrees):
        images = [boxed(clue, drawn_as).rotate(degrees, expand=True) for clue in CLUES]
        return sum(strip.legibility for strip in read(images, axis))

    other = "row" if axis == "column" else "column"
    assert legibility(axis, 0) > 0.8 * sum(map(len, CLUES))
    assert max(legibility(axis, 180), legibility(other, 90), legibility(other, 270)) < 0


@pytest.mark.parametrize("axis", AXES)
def test_a_smudged_number_is_doubted_and_its_neighbours_are_not(axis):
    images = [boxed(clue, axis) for clue in CLUES]
    box = (LENGTH - PITCH + 2, 6, LENGTH - 2, 26)
    box = box if axis == "row" else (box[1], box[0], box[3], box[2])
    images[4].paste(images[4].crop(box).filter(ImageFilter.GaussianBlur(3.5)), box)
    readings = read(images, axis)[4].readings
    chances = [math.exp(reading.log_chance) for reading in readings]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] < 0.9 and sum(chances) <= 1.001
    assert {reading.values[:3] for reading in readings[:3]} == {(6, 7, 8)}


def test_clutter_can_be_left_out_of_the_readings():
    strip = read([boxed(clue, "row") for clue in CLUES], "row")[-1]
    near = [number for number in strip.numbers if number.position > LENGTH - 2 * PITCH]
    assert readings_of(near)[0].values == (1, 12)


@pytest.mark.parametrize("length", [0, 1, 2, 7, 33, 101])
def test_strips_of_any_length_without_numbers_read_as_empty(length):
    blank = np.full((ACROSS, length, 3), 200, np.uint8)
    noise = np.frombuffer(Random(length).randbytes(blank.size), np.uint8).reshape(blank.shape)
    assert likeliest(read([blank], "row")) == [()]
    assert likeliest(read([blank, blank + noise // 16], "row")) == [(), ()]


def test_a_strip_of_the_wrong_thickness_is_refused():
    with pytest.raises(ValueError, match="column strip"):
        read([boxed((1,), "row")], "column")


def test_the_weights_are_under_a_megabyte():
    folder = files("nonogram._photo")
    assert sum(len((folder / f"{axis}.npz").read_bytes()) for axis in AXES) < 1_000_000
