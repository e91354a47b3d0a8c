"""The text of a Word, RTF or PDF file, read by a process of its own that can be stopped."""

import logging
import subprocess
import sys
from pathlib import Path

from db.transfer.files import MEGABYTE
from handlers.features.transfer import document_worker
from handlers.features.transfer.document_worker import MEMORY_MEGABYTES, PAGES, SECONDS, Failure
from handlers.parsing.flaws import Flaw
from locales import N_

log = logging.getLogger(__name__)

DOCUMENT_BYTES = 10 * MEGABYTE
# Without -P the modules beside the script would hide those of the standard library.
_WORKER = (sys.executable, "-P", str(Path(document_worker.__file__)))
_SIGNATURES = {b"PK\x03\x04": "zip", b"%PDF-": "pdf", b"{\\rtf": "rtf"}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_CAUSES = {
    Failure.DAMAGED: N_(
        "The file is damaged, and I cannot open it. Save it again, or paste its text."
    ),
    Failure.TOO_HEAVY: N_(
        "The file is too heavy to read: the limit is {seconds} seconds and {memory} MB of memory. "
        "Paste its text instead."
    ),
    Failure.TOO_LONG: N_(
        "The document is too long for a sheet: the limit is {pages} pages. Send only the sheet."
    ),
    Failure.LOCKED: N_(
        "The file is protected by a password. Save it without one, or paste its text."
    ),
    Failure.NO_TEXT: N_(
        "There is no text in this file. I cannot read scans or pictures: send the sheet as text."
    ),
    Failure.SPREADSHEET: N_(
        "I do not read spreadsheets (.xlsx, .xls, .ods). Save it as .csv, or copy the cells and "
        "paste them here."
    ),
    Failure.OPEN_DOCUMENT: N_("I do not read .odt. Save it as .docx, or paste its text."),
    Failure.ARCHIVE: N_("This is an archive. Send the sheet itself, unpacked."),
    Failure.OWN_PRINTOUT: N_(
        "This PDF is my own sheet for printing, and I cannot read it back. Send the file from "
        "/export, or paste the text of /sheet."
    ),
}


def kind_of(data: bytes) -> str | None:
    """By the content, whatever the name says. None may be plain text."""
    if data.startswith(_OLD_OFFICE):
        # A .docx with a password is kept in the old container.
        streams = {
            "EncryptedPackage": Failure.LOCKED,
            "WordDocument": None,
            "Workbook": Failure.SPREADSHEET,
        }
        failure = next(
            (streams[name] for name in streams if name.encode("utf-16-le") in data), None
        )
        if failure:
            raise _flaw(failure)
        raise Flaw(N_("This is the old Word format, .doc. Save it as .docx, or paste its text."))
    start = data[:64].lstrip(b"\xef\xbb\xbf \r\n")
    return next((kind for mark, kind in _SIGNATURES.items() if start.startswith(mark)), None)


def is_a_document(start: bytes) -> bool:
    return start.startswith(_OLD_OFFICE) or kind_of(start) is not None


def check_size(data: bytes) -> None:
    if len(data) > DOCUMENT_BYTES:
        raise Flaw(
            N_("The document is too large: the limit is {limit} MB. Take its pictures out."),
            limit=DOCUMENT_BYTES // MEGABYTE,
        )


def text_of(kind: str, data: bytes) -> str:
    """Waits for the process, so it is called from a thread."""
    try:
        done = subprocess.run((*_WORKER, kind), input=data, capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise _flaw(Failure.TOO_HEAVY) from None
    if done.returncode in list(Failure):
        raise _flaw(Failure(done.returncode))
    if done.returncode:
        log.warning("Reading a %s file ended with code %d", kind, done.returncode)
        # A limit kills it with a signal.
        raise _flaw(Failure.TOO_HEAVY if done.returncode < 0 else Failure.DAMAGED)
    return done.stdout.decode()


def _flaw(failure: Failure) -> Flaw:
    return Flaw(_CAUSES[failure], seconds=SECONDS, memory=MEMORY_MEGABYTES, pages=PAGES)
