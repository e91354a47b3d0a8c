"""A campaign's file that has been checked, in pieces that are each quick to decode and store."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from db.journal_pages import PAGE_CHARACTERS
from db.transfer.files import CampaignFile, Record
from rules.journal import AnyEvent
from rules.sheet import Sheet

_PAGE_ROWS = 200
_encode = msgspec.json.encode


@dataclass(frozen=True)
class PackedCampaign:
    # With no journal, and with only the names on its sheets.
    head: CampaignFile
    # JSON, in the order of the head's characters.
    sheets: list[bytes]
    # JSON lists of records.
    pages: list[bytes]
    entries: int

    def each_sheet(self) -> Iterator[Sheet]:
        return (msgspec.json.decode(each, type=Sheet) for each in self.sheets)

    def each_page(self) -> Iterator[list[Record]]:
        return (msgspec.json.decode(each, type=list[Record]) for each in self.pages)


def paged(records: Iterable[Record]) -> Iterator[bytes]:
    page: list[bytes] = []
    used = 0
    for encoded in (each for record in records for each in _encoded(record)):
        if page and (used + len(encoded) > PAGE_CHARACTERS or len(page) == _PAGE_ROWS):
            yield b"[%b]" % b",".join(page)
            page, used = [], 0
        page.append(encoded)
        used += len(encoded)
    if page:
        yield b"[%b]" % b",".join(page)


def _encoded(record: Record) -> Iterator[bytes]:
    """One that is larger than a page becomes several, since /log reads an entry whole."""
    if len(whole := _encode(record)) <= PAGE_CHARACTERS:
        yield whole
        return
    events: list[AnyEvent] = []
    used = 0
    for event in record.events:
        size = len(_encode(event))
        if events and used + size > PAGE_CHARACTERS:
            yield _encode(replace(record, events=events))
            events, used = [], 0
        events.append(event)
        used += size
    yield _encode(replace(record, events=events))
