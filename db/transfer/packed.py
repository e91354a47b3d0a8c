"""A campaign's file that has been checked, in pieces that are each quick to decode and store."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from db.batches import PAGE_CHARACTERS, PAGE_ROWS, in_pages
from db.transfer.files import CampaignFile, Record
from rules.sheet import Sheet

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
    encoded = (each for record in records for each in _encoded(record))
    return (b"[%b]" % b",".join(page) for page in in_pages(encoded, len, PAGE_ROWS))


def _encoded(record: Record) -> Iterator[bytes]:
    """One that is larger than a page becomes several, since /log reads an entry whole."""
    if len(whole := _encode(record)) <= PAGE_CHARACTERS:
        yield whole
        return
    for events in in_pages(record.events, lambda event: len(_encode(event))):
        yield _encode(replace(record, events=events))
