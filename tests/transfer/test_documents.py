"""Word, RTF and PDF files. Each is read by a process of its own."""

import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
from pypdf import PdfWriter

from handlers.features.transfer import documents
from handlers.features.transfer.decoding import read_upload
from handlers.parsing.flaws import Flaw
from handlers.parsing.sheets.text_sheet import read_sheet
from tests.transfer.documents import archive, pdf, pdf_that_draws, rich_text, word

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
STORY = "Она выросла на маяке и с детства знала каждую мель на много миль вокруг, " * 3 + "да."
FILES = {
    "docx": lambda: word(
        ("Лист персонажа", "Title"),
        [["Имя", "Ия"], ["Биография", STORY]],
        [["Тело", "Ловкость", "Воля"], ["B", "A", "D"]],
        ("Вещи", "Heading 1"),
        ("Фонарь x2", "List Bullet"),
        ("Долги", "Heading 1"),
        ("смотрителю", "List Bullet"),
    ),
    "rtf": lambda: rich_text(
        f"Имя: Ия\nБиография: {STORY}\n\\trowd Тело\\cell B\\cell\\row Ловкость A, Воля D\n"
        "Вещи: Фонарь x2"
    ),
    "pdf": lambda: pdf(
        f"#table(columns: 2, [Имя], [Ия], [Тело], [B], [Ловкость], [A], [Воля], [D])\n"
        f"Биография: {STORY}\n= Вещи\n- Фонарь x2"
    ),
}


def with_a_password():
    writer = PdfWriter(clone_from=BytesIO(pdf("Name: Ia")))
    writer.encrypt("secret", algorithm="RC4-128")
    writer.write(saved := BytesIO())
    return saved.getvalue()


def refusal_of(content):
    with pytest.raises(Flaw) as flaw:
        read_upload(content)
    return flaw.value.refusal().text


@pytest.mark.parametrize("kind", FILES)
def test_paragraphs_and_tables_are_read_in_order(kind):
    reading = read_sheet(read_upload(FILES[kind]()))

    sheet = reading.sheet
    assert (sheet.name, sheet.backstory, reading.unread) == ("Ия", STORY, [])
    assert reading.ranks == {"body": "B", "agility": "A", "will": "D"}
    assert [(item.name, item.count) for item in sheet.items] == [("Фонарь", 2)]


def test_an_emoji_in_rich_text_is_whole():
    assert read_upload(rich_text("Имя: Ия \\u-10179?\\u-8704?")) == "Имя: Ия 😀"


async def test_a_file_is_known_by_its_content_and_not_its_name(stage):
    account = await stage.person("Аня").sends_file(FILES["rtf"](), "лист.doc")
    assert "Фонарь ×2" in account.text


REFUSED = {
    "старый формат": lambda: OLD_OFFICE + "WordDocument".encode("utf-16-le"),
    "защищён паролем": lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"),
    "паролем": with_a_password,
    "нет текста": lambda: pdf_that_draws(b"0 0 9 9 re f"),
    ".xlsx": lambda: archive({"xl/workbook.xml": ""}),
    ".odt": lambda: archive({"mimetype": "opendocument.text", "content.xml": ""}),
    "архив": lambda: archive({"лист.txt": "Имя: Ия"}),
    "повреждён": lambda: archive({"word/document.xml": "<w"})[:-30],
    "10 МБ": lambda: b"%PDF-1.4" + bytes(10 * 2**20),
    "50 стр": lambda: pdf("a #pagebreak()" * 50),
    "слишком длинный": lambda: rich_text("слово " * 70_000),
    "256 МБ": lambda: archive({"word/document.xml": bytes(51 * 2**20)}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    assert cause in refusal_of(REFUSED[cause]())


async def test_the_bots_own_pdf_is_refused_and_not_misread(stage):
    anya = stage.person("Аня")
    await anya.taps("PDF", on=await anya.whispers("/new Мира C B A C B E"))

    assert "/export" in (await anya.sends_file(anya.last.document, "Мира.pdf")).text
    assert "для печати" in anya.last.text


def test_a_reader_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(documents, "SECONDS", 0.2)
    assert "тяжёлый" in refusal_of(pdf_that_draws(b"BT /F1 9 Tf (a) Tj ET " * 100_000))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_small_file_that_needs_too_much_memory_is_refused():
    with zipfile.ZipFile(BytesIO(word("Имя: Ия"))) as plain:
        parts = {name: plain.read(name) for name in plain.namelist()}
    # Deleted text is loaded but not walked, so the limit on time does not stop it first.
    crowded = b"<w:body><w:del>" + b"<w:x/>" * 4_000_000 + b"</w:del>"
    parts["word/document.xml"] = parts["word/document.xml"].replace(b"<w:body>", crowded)
    assert "тяжёлый" in refusal_of(archive(parts))


def test_the_bot_itself_loads_none_of_the_readers():
    script = (
        "import sys, handlers.features as f; f.load_features();"
        "print({'docx', 'lxml', 'pypdf', 'striprtf'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
