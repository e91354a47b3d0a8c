import struct
import sys
import zlib

import pytest

from handlers.presentation.pictures.sheet import sheet_drawing
from pictures.renderer import Renderer
from rules.house import HouseRules
from rules.sheet import Sheet


def black_square(side):
    """A PNG that is small until it is decoded."""

    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    packer, row = zlib.compressobj(1), bytes(1 + 3 * side)
    pixels = b"".join(packer.compress(row) for _ in range(side)) + packer.flush()
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited only there")
async def test_a_portrait_too_large_for_the_memory_is_left_out():
    drawing = sheet_drawing(Sheet(name="Мира", portrait="x"), HouseRules(), printable=False)
    bare, largest_photo, bomb = [
        await Renderer().draw(drawing, photo, pdf=False)
        for photo in (b"", black_square(2560), black_square(10_000))
    ]

    assert largest_photo != bare
    assert bomb == bare
