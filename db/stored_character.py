"""A character whose sheet is decoded when it is first read, and compared only if it was."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, Self

from msgspec.structs import replace

from db import sql, statements
from db.entry_ids import highest_entry_id
from db.models import CharacterRow
from rules.character import Character, Place, Role, Standing
from rules.documents import dump, load
from rules.entries import Secret
from rules.sheet import Sheet
from rules.snapshots import Snapshot

# Postgres refuses an index entry of more than 2,700 bytes.
_LONGEST_COPY = 250


class SheetNotLoaded(Exception):
    """The work has to be rolled back and done again with this sheet: see `db/wanted_sheets.py`."""

    def __init__(self, character_id: int) -> None:
        self.character_id = character_id


class StoredCharacter(Character):
    # As the database has them. The text is None while it has not been loaded.
    text: str | None = None
    _name: str | None = None
    _types: str | None = None
    _secrecy: str = ""
    _place: Place
    _counters: tuple[int, int, bool]

    @classmethod
    def of_record(cls, record: Sequence[Any]) -> Self:
        """From the values of `sql.CHARACTER_COLUMNS`. It runs for everyone at the table."""
        self = cls.__new__(cls)
        self.id, self._name, self._types = record[:3]
        self._place = _shared_place(*record[3:9])
        self.place = replace(self._place)
        self._counters = (record[9], record[10], bool(record[11]))
        self._secrecy, self.text = record[12:]
        self.checks_made, self.last_entry_id, self.is_awaited = self._counters
        return self

    @classmethod
    def of_row(cls, row: CharacterRow) -> Self:
        return cls.of_record([getattr(row, name) for name in sql.CHARACTER_COLUMNS])

    @cached_property
    def sheet(self) -> Sheet:  # type: ignore[override]
        return self.saved_sheet()

    @property
    def is_decoded(self) -> bool:
        return "sheet" in self.__dict__

    @property
    def name(self) -> str:
        return self.sheet.name if self._name is None or "sheet" in self.__dict__ else self._name

    @property
    def damage_types(self) -> list[str]:
        if self._types is None or self.is_decoded:
            return self.sheet.damage_types
        return load(self._types, list[str])

    @property
    def secrecy(self) -> Secret | None:
        if self._name is None or "sheet" in self.__dict__:
            return self.sheet.secrecy
        return Secret(self._secrecy) if self._secrecy else None

    @property
    def may_have_changed(self) -> bool:
        return (
            self.place != self._place
            or self._counters != (self.checks_made, self.last_entry_id, self.is_awaited)
            or self._name is None
            or self.is_decoded
        )

    @property
    def looks_changed(self) -> bool:
        """In its sheet or its place. It may be so only because an older release wrote the sheet."""
        return self.place != self._place or (self.is_decoded and dump(self.sheet) != self.text)

    def saved_sheet(self) -> Sheet:
        if self.text is None:
            raise SheetNotLoaded(self.id)
        return load(self.text, Sheet)

    def take_change(self, **columns: object) -> tuple[statements.Change, Snapshot]:
        """What must now be written, and how the sheet and the place were before."""
        before = {}
        if self.is_decoded and (text := dump(self.sheet)) != self.text:
            # An older release wrote the same sheet with fewer fields.
            if (old := dump(self.saved_sheet())) != text:
                before[f"sheet:{self.id}"] = old
            columns["sheet"] = self.text = text
        if "sheet" in columns or self._name is None:
            copied = _copied(self.sheet)
            if tuple(copied.values()) != (self._name, self._types, self._secrecy):
                columns |= copied
                self._name, self._types, self._secrecy = copied.values()
        if self.place != self._place:
            before[f"place:{self.id}"] = dump(self._place)
        counters = self.checks_made, self.last_entry_id, self.is_awaited
        was, now = _columns(self._place, *self._counters), _columns(self.place, *counters)
        columns |= {name: value for name, value in now.items() if value != was[name]}
        self._place, self._counters = replace(self.place), counters
        return statements.Change(CharacterRow, self.id, columns), before


def new_row(
    campaign_id: int | None, sheet: Sheet, place: Place, last_entry_id: int = 0
) -> CharacterRow:
    """Ids that it gives out later come after `last_entry_id`, and after all those on the sheet."""
    last_entry_id = max(last_entry_id, highest_entry_id(sheet))
    return CharacterRow(
        campaign_id=campaign_id,
        **_copied(sheet),
        sheet=dump(sheet),
        **_columns(place, 0, last_entry_id, False),
    )


def _copied(sheet: Sheet) -> dict[str, Any]:
    """What Postgres would refuse is left to be read from the sheet."""
    texts = {"name": sheet.name, "damage_types": dump(sheet.damage_types)}
    return {
        column: text if len(text) <= _LONGEST_COPY and "\0" not in text else None
        for column, text in texts.items()
    } | {"secrecy": str(sheet.secrecy or "")}


@lru_cache(maxsize=1024)
def _shared_place(
    owner: int | None, role: str, standing: str, important: int, shown: int, leader: int | None
) -> Place:
    # SQLite returns a boolean as a number.
    return Place(
        owner=owner,
        role=Role(role),
        standing=Standing(standing),
        important=bool(important),
        revealed=bool(shown),
        leader=leader,
    )


def _columns(place: Place, checks_made: int, last_entry_id: int, awaited: bool) -> dict[str, Any]:
    return {
        "owner_id": place.owner,
        "role": place.role.value,
        "standing": place.standing.value,
        "important": place.important,
        "revealed": place.revealed,
        "leader_id": place.leader,
        "checks_made": checks_made,
        "last_entry_id": last_entry_id,
        "is_awaited": awaited,
    }
