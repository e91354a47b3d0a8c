import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from db.outgoing import Drawing
from handlers.presentation.pictures.sheet import sheet_drawing
from pictures.renderer import DrawingFailed
from rules.house import HouseRules
from tests.pictures.samples import mira, pages_of, photo, size_of

# In an interpreter of its own, where no other test can have imported anything.
DRAWS_A_SHEET = """
import asyncio, sys
import bot.cli
from tests.support.stage import Stage

async def play():
    async with Stage(sys.argv[1]) as stage:
        table = await stage.table()
        anya = await table.player("Мира")
        await anya.presses("Картинкой", on=await anya.whispers("/sheet"))
        assert anya.last.file.data.startswith(b"\\x89PNG")

asyncio.run(play())
assert "typst" not in sys.modules, "Typst is loaded"
"""


def drawing(printable=False):
    return sheet_drawing(mira(), HouseRules(), printable=printable)


async def test_a_portrait_is_drawn(renderer):
    without = await renderer.draw(drawing(), b"", pdf=False)

    assert await renderer.draw(drawing(), photo(), pdf=False) != without


@pytest.mark.parametrize("pdf", [False, True])
@pytest.mark.parametrize(
    "portrait",
    [
        pytest.param(b"not a picture", id="text"),
        pytest.param(photo()[:100], id="cut short"),
        pytest.param(b"\xff\xd8\xff" + bytes(500), id="broken JPEG"),
        pytest.param(b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', id="SVG"),
    ],
)
async def test_a_bad_portrait_is_left_out(renderer, portrait, pdf):
    result = await renderer.draw(drawing(pdf), portrait, pdf=pdf)

    if pdf:
        assert not pages_of(result)[0].images
    else:
        assert result == await renderer.draw(drawing(), b"", pdf=False)


async def test_a_picture_does_not_wait_behind_documents(renderer):
    documents = [
        asyncio.create_task(renderer.draw(drawing(True), b"", pdf=True)) for _ in range(100)
    ]
    await asyncio.sleep(0)

    assert size_of(await renderer.draw(drawing(), b"", pdf=False))
    assert not documents[-1].done()
    renderer.close()
    await asyncio.gather(*documents, return_exceptions=True)


async def test_closing_stops_what_is_being_drawn(renderer):
    task = asyncio.create_task(renderer.draw(drawing(), photo(), pdf=False))
    await asyncio.sleep(0)

    renderer.close()

    with pytest.raises(DrawingFailed):
        await task


async def test_a_failure_says_why_and_spoils_nothing(renderer):
    with pytest.raises(DrawingFailed, match="players"):
        await renderer.draw(Drawing("chart", {}), b"", pdf=False)

    assert size_of(await renderer.draw(drawing(), b"", pdf=False))


def test_the_bot_itself_never_loads_typst(tmp_path):
    subprocess.run(
        [sys.executable, "-c", DRAWS_A_SHEET, f"sqlite://{tmp_path}/game.sqlite3"],
        cwd=Path(__file__).parents[2],
        check=True,
    )
