"""Netpbm bitmaps: `P1` in digits, and `P4` in bits with each row padded to a whole byte."""

import re
from collections.abc import Iterator

from nonogram._errors import NonogramError
from nonogram._formats.document import Document
from nonogram._formats.raw_puzzle import RawPuzzle
from nonogram._model.limits import check_size

_GAP = r"(?:\s++|#[^\n\r]*+)++"
_HEADER = re.compile(
    rf"\s*+P([14]){_GAP}(\d{{1,18}}){_GAP}(\d{{1,18}})(?:#[^\n\r]*+)?\s", re.I | re.A
)


def read(text: str) -> Iterator[Document]:
    """A `P4` file's text is its bytes, one a character."""
    if not (header := _HEADER.match(text)):
        raise NonogramError("cut-short")
    width, height, raster = int(header[2]), int(header[3]), text[header.end() :]
    check_size(width, height)
    if header[1] == "1":
        stride, bits = width, _plain_bits(raster)
    else:
        stride = (width + 7) // 8 * 8
        bits = _packed_bits(raster, stride * height // 8, after_return=header[0].endswith("\r"))
    if len(bits) != stride * height:
        raise NonogramError("picture-size", width=width, height=height)
    rows = (bits[start : start + width] for start in range(0, len(bits), stride))
    yield RawPuzzle().document_of([[bit.strip("1") for bit in row] for row in rows], "0")


def _plain_bits(raster: str) -> str:
    bits = re.sub(r"#[^\n]*+", "", raster, count=1000).translate(dict.fromkeys(b" \t\n"))
    if stranger := re.search("[^01]", bits):
        raise NonogramError("bad-cell", symbol=stranger[0], symbols="0 1")
    return bits


def _packed_bits(raster: str, size: int, after_return: bool) -> str:
    if after_return and len(raster) > size:  # the header was written with Windows line ends
        raster = raster.removeprefix("\n")
    if raster[size:].strip("\r\n"):
        return ""
    return "".join(f"{ord(byte):08b}" for byte in raster[:size])
