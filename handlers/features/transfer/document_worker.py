"""The process that reads a Word, RTF or PDF file: bytes come in, and UTF-8 text goes out.

The libraries are imported inside the functions, because the bot imports this module too.
"""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import IntEnum
from io import BytesIO
from typing import Any
from zipfile import ZipFile

MEMORY_MEGABYTES = 256
SECONDS = 10
PAGES = 50
_UNPACKED_BYTES = 50 * 2**20
_CHARACTERS = 400_000
_LXML_NO_MEMORY = 2
_BULLETS = "-•*"
# A shorter line was not wrapped by the width of the page.
_FULL_LINE = 55


class Failure(IntEnum):
    """The process's exit codes."""

    DAMAGED = 10
    TOO_HEAVY = 11
    TOO_LONG = 12
    LOCKED = 13
    NO_TEXT = 14
    SPREADSHEET = 15
    OPEN_DOCUMENT = 16
    ARCHIVE = 17
    OWN_PRINTOUT = 18


class Unreadable(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def _word(data: bytes) -> str:
    with ZipFile(BytesIO(data)) as archive:
        names = archive.namelist()
        if sum(each.file_size for each in archive.infolist()) > _UNPACKED_BYTES:
            raise Unreadable(Failure.TOO_HEAVY)
        if "content.xml" in names:
            is_table = b"spreadsheet" in archive.read("mimetype")
            raise Unreadable(Failure.SPREADSHEET if is_table else Failure.OPEN_DOCUMENT)
    if any(name.startswith("xl/") for name in names):
        raise Unreadable(Failure.SPREADSHEET)
    if not any(name.startswith("word/") for name in names):
        raise Unreadable(Failure.ARCHIVE)
    import docx

    document = docx.Document(BytesIO(data))
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    return "\n".join(_blocks(document.element.body, styles))


def _inside(element: Any, *tags: str) -> Iterator[tuple[str, Any]]:
    """The nearest of these, through wrappers such as form fields, links and tracked changes."""
    for child in element:
        tag = str(child.tag).rpartition("}")[2]
        if tag in tags:
            yield tag, child
        elif tag not in ("Fallback", "del", "moveFrom", "pPr"):
            yield from _inside(child, *tags)


def _blocks(container: Any, styles: dict[str, str]) -> Iterator[str]:
    for tag, block in _inside(container, "p", "tbl"):
        if tag == "p":
            yield _paragraph(block, styles)
            for _tag, box in _inside(block, "txbxContent"):
                yield from _blocks(box, styles)
            continue
        for _tag, row in _inside(block, "tr"):
            cells = ["\n".join(_blocks(cell, styles)).strip() for _tag, cell in _inside(row, "tc")]
            if any("|" in cell for cell in cells):
                # A table that only lays out other tables.
                yield from cells
            else:
                yield "| " + " | ".join(cell.replace("\n", "<br>") for cell in cells) + " |"
        yield ""


def _paragraph(paragraph: Any, styles: dict[str, str]) -> str:
    """Headings and lists are marked as in Markdown."""
    marks = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-", "txbxContent": ""}
    text = "".join(marks.get(tag, each.text or "") for tag, each in _inside(paragraph, "t", *marks))
    style = styles.get(paragraph.style, "")
    level = int(style[-1]) if style[-1:].isdecimal() else 1
    if text.strip() and style.startswith(("heading", "title")):
        return f"{'#' * level} {text}"
    numbering = int(next(iter(paragraph.xpath("w:pPr/w:numPr/w:numId/@w:val")), 0))
    if text.strip() and (numbering or style.startswith(("list bullet", "list number"))):
        depth = int(next(iter(paragraph.xpath("w:pPr/w:numPr/w:ilvl/@w:val")), level - 1))
        bullet = _BULLETS[(numbering or "number" in style) % len(_BULLETS)]
        return f"{'  ' * depth}{bullet} {text}"
    return text


def _rich_text(data: bytes) -> str:
    from striprtf.striprtf import rtf_to_text

    text: str = rtf_to_text(data.decode(), errors="replace")  # type: ignore[no-untyped-call]
    # RTF writes an emoji as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _pdf(data: bytes) -> str:
    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError

    try:
        reader = PdfReader(BytesIO(data))
        if len(reader.pages) > PAGES:
            raise Unreadable(Failure.TOO_LONG)
        pages = [page.extract_text() for page in reader.pages]
    except (DependencyError, FileNotDecryptedError):
        raise Unreadable(Failure.LOCKED) from None
    except LimitReachedError:
        raise Unreadable(Failure.TOO_HEAVY) from None
    # Its columns and tiles come out of order.
    by_typst = reader.metadata and str(reader.metadata.creator).startswith("Typst")
    if by_typst and pages and re.search(rf"\b1 / {len(pages)}\s*$", pages[0]):
        raise Unreadable(Failure.OWN_PRINTOUT)
    return "".join(_unwrapped("\n".join(pages).splitlines()))


def _unwrapped(lines: list[str]) -> Iterator[str]:
    """A PDF keeps lines, not paragraphs."""
    full, previous = max(_FULL_LINE, 0.75 * max(map(len, lines), default=0)), ""
    for line in map(str.rstrip, lines):
        is_broken = line[:1].islower() or previous.endswith((",", "—"))
        yield (" " if len(previous) >= full and is_broken else "\n") + line
        previous = line


_READERS: dict[str, Callable[[bytes], str]] = {"zip": _word, "rtf": _rich_text, "pdf": _pdf}


def limit_resources(seconds: int) -> None:
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_AS: MEMORY_MEGABYTES * 2**20,
            resource.RLIMIT_CPU: seconds,
            resource.RLIMIT_CORE: 0,
        }
        for kind, most in limits.items():
            # macOS refuses to limit memory.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def main() -> None:
    limit_resources(SECONDS)
    try:
        text = _READERS[sys.argv[1]](sys.stdin.buffer.read())
    except Unreadable as error:
        sys.exit(error.failure)
    except (MemoryError, RecursionError):
        sys.exit(Failure.TOO_HEAVY)
    except ImportError:
        raise
    except Exception as error:
        # On a damaged file these libraries raise errors of every kind.
        is_out_of_memory = getattr(error, "code", None) == _LXML_NO_MEMORY
        sys.exit(Failure.TOO_HEAVY if is_out_of_memory else Failure.DAMAGED)
    if len(text) > _CHARACTERS:
        sys.exit(Failure.TOO_LONG)
    if not any(map(str.isalpha, text.replace("<br>", ""))):
        sys.exit(Failure.NO_TEXT)
    sys.stdout.buffer.write(text.encode(errors="replace"))


if __name__ == "__main__":
    main()
