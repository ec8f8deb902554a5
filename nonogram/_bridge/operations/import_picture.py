"""Turns pixels that the browser has decoded into a drawing. Null asks for what suits the image."""

from base64 import b64decode
from collections.abc import Sequence
from typing import TypedDict

from nonogram._create.picture_import import import_picture
from nonogram._create.pixel_art import Bitmap
from nonogram._model.data import CellsData, InkData, palette_to_data
from nonogram._task import Task


class ImportPictureRequest(TypedDict):
    width: int
    height: int
    rgba: str  # base64
    side: int | None  # the drawing's longer side, in cells
    inks: int | None
    threshold: int | None


class ImportPictureAnswer(TypedDict):
    picture: CellsData
    palette: Sequence[InkData]
    threshold: int | None
    exact: bool  # whether each cell is one pixel of pixel art


def run(request: ImportPictureRequest) -> Task[ImportPictureAnswer]:
    bitmap = Bitmap(request["width"], request["height"], b64decode(request["rgba"]))
    found = yield from import_picture(
        bitmap, request["side"], request["inks"], request["threshold"]
    )
    return {
        "picture": found.picture,
        "palette": palette_to_data(found.palette),
        "threshold": found.threshold,
        "exact": found.is_pixel_art,
    }
