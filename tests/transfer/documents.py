"""Word, RTF and PDF files, made on the spot."""

import zipfile
import zlib
from io import BytesIO

import docx
import typst


def word(*blocks):
    """A block is a paragraph, a paragraph with its style, or a table's list of rows."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(len(block), len(block[0]))
            for row, texts in zip(table.rows, block, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
        else:
            document.add_paragraph(*([block] if isinstance(block, str) else block))
    document.save(saved := BytesIO())
    return saved.getvalue()


def rich_text(text):
    escaped = "".join(chr(n) if n < 128 else f"\\'{n:x}" for n in text.encode("cp1251"))
    return ("{\\rtf1\\ansi\\ansicpg1251 " + escaped.replace("\n", "\\par\n") + "}").encode()


def pdf(source):
    """From Typst's markup."""
    fonts = typst.Fonts(include_system_fonts=False)
    return typst.compile(source.encode(), font_paths=fonts, format="pdf")


def archive(files):
    with zipfile.ZipFile(saved := BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return saved.getvalue()


def pdf_that_draws(operators):
    stream = zlib.compress(operators, 1)
    return b"".join(
        [
            b"%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n",
            b"2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n",
            b"3 0 obj <</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</Font<</F1",
            b"<</Type/Font/Subtype/Type1/BaseFont/Courier>> >> >> >> endobj\n",
            b"4 0 obj <</Filter/FlateDecode/Length %d>> stream\n" % len(stream),
            stream,
            b"\nendstream endobj\ntrailer <</Root 1 0 R>>\nstartxref\n0\n%%EOF",
        ]
    )
