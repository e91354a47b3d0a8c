"""The process that runs Typst: a line of JSON and a photo come in, and the file goes out.

It starts anew for every drawing, so it imports as little as it can.
"""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, cast

import typst

from pictures.text_cleanup import clean_strings

_HERE = Path(__file__).parent
_PIXELS_PER_INCH = 144
# Twice what the fullest sheet takes on paper.
_MEMORY_BYTES = 256 * 2**20
# Typst would also take an SVG or a PDF, which is no portrait.
_PHOTO_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF")


def render(template: str, data: dict[str, Any], photo: bytes, *, pdf: bool) -> bytes:
    sources = {path.name: path.read_bytes() for path in _HERE.glob("*.typ")}
    sources["main.typ"] = sources[f"{template}.typ"]
    sources["data.json"] = json.dumps(clean_strings(data)).encode()
    if not photo.startswith(_PHOTO_SIGNATURES):
        return _compile(sources | {"photo": b""}, _HERE, pdf)
    # Only text can be handed to Typst in memory.
    with TemporaryDirectory(prefix="rankroll-") as folder:
        Path(folder, "photo").write_bytes(photo)
        return _compile(sources, Path(folder), pdf)


def _compile(sources: dict[str, bytes], root: Path, pdf: bool) -> bytes:
    # The package's stubs do not know that it takes a dictionary of files.
    result: bytes = typst.compile(
        cast(Any, sources),
        root=root,
        font_paths=typst.Fonts(include_system_fonts=False),
        format="pdf" if pdf else "png",
        ppi=_PIXELS_PER_INCH,
    )
    return result


def _limit_resources() -> None:
    # Each thread's stack counts as memory, and a host may show dozens of cores.
    os.environ["RAYON_NUM_THREADS"] = "2"
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_DATA, _MEMORY_BYTES), (resource.RLIMIT_CORE, 0)):
            # macOS refuses to limit memory.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def main() -> None:
    _limit_resources()
    request = json.loads(sys.stdin.buffer.readline())
    photo = sys.stdin.buffer.read()
    try:
        result = render(request["template"], request["data"], photo, pdf=request["pdf"])
    except typst.TypstError as error:
        sys.exit(error.diagnostic)
    sys.stdout.buffer.write(result)


if __name__ == "__main__":
    main()
