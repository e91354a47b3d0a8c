"""Sheets, rolls and events without the secret entries that a viewer may not know.

A secret modifier still counts: it stays in every sum, with no name.
"""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, TypeAlias

from msgspec.structs import asdict, replace

from rules import events, plays
from rules.character import Character
from rules.checks import Check, Origin, Term
from rules.entries import AnyEntry, Secret, Trait
from rules.events import Befell, Event
from rules.journal import secret_of
from rules.mechanics import Kind, Mechanic, Scope
from rules.plays import Roll
from rules.sheet import LISTS, Sheet

# Whether the viewer may know a secret of this kind on the sheet of the character with this id.
Knows: TypeAlias = Callable[[Secret | None, int], bool]

# It marks what has lost its name, and does not tell whose secret that was.
_UNTOLD = Secret.MASTER


class SeenSheet(Sheet, kw_only=True):
    unnamed: list[Mechanic] = []  # noqa: RUF012

    def sources(self) -> Iterator[AnyEntry]:
        return chain(self.entries(), [Trait(name="", mechanics=self.unnamed, secret=_UNTOLD)])


class SeenCharacter(Character):
    """Its sheet follows the real one, so it may be held across an operation."""

    def __init__(self, character: Character, knows: Knows) -> None:
        self.id, self.place = character.id, character.place
        self.checks_made, self.last_entry_id = character.checks_made, character.last_entry_id
        self._whole, self._knows = character, knows

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Character) and other.id == self.id

    @property
    def name(self) -> str:
        return self._whole.name

    @property
    def sheet(self) -> Sheet:  # type: ignore[override]
        whole = self._whole.sheet
        unnamed = [
            replace(mechanic, id=0)
            for entry, mechanic in whole.mechanics()
            if mechanic.scope is Scope.AUTOMATIC
            and mechanic.kind is not Kind.GUARD
            and not self._knows(entry.secret, self.id)
        ]
        fields = asdict(whole) | known_lists(self._whole, self._knows)
        return SeenSheet(**fields, unnamed=unnamed)


def known_lists(character: Character, knows: Knows) -> dict[str, Any]:
    sheet, own = character.sheet, character.id
    return {
        name: [
            each for each in sheet.section(section) if not each.secret or knows(each.secret, own)
        ]
        for section, name in LISTS.items()
    }


def terms(whole: list[Term], character_id: int, knows: Knows) -> list[Term]:
    return [
        each if knows(each.secret, character_id) else Term(each.value, Origin.ENTRY, "", _UNTOLD)
        for each in whole
    ]


def check(whole: Check, character_id: int, knows: Knows) -> Check:
    return replace(
        whole,
        terms=terms(whole.terms, character_id, knows),
        edges=terms(whole.edges, character_id, knows),
    )


def roll(whole: Roll, knows: Knows) -> Roll:
    if whole.who is None or whole.check is None:
        return whole
    first, *again = (check(each, whole.who.id, knows) for each in whole.checks)
    return replace(whole, check=first, tie_breaks=again)


def event(whole: Event, knows: Knows) -> Event | None:
    match whole:
        case plays.Rolled() | plays.Rerolled() | plays.Corrected() | plays.Revealed():
            return replace(whole, roll=roll(whole.roll, knows))
        case events.TieBroken():
            return replace(whole, check=check(whole.check, whole.who.id, knows))
        case events.Damaged():
            layers = [_layer(each, whole.who.id, knows) for each in whole.layers]
            return _without_its_source(replace(whole, layers=layers), knows)
        case events.Healed():
            return _without_its_source(whole, knows)
        case events.ItemGiven() if knows(whole.secret, whole.receiver.id):
            return whole
        case events.ItemMoved():
            ends = (who.id if who else 0 for who in (whole.source, whole.target))
            return whole if any(knows(whole.secret, each) for each in ends) else None
        case events.LootStocked() | events.LootLeft():
            return whole if knows(whole.secret, 0) else None
        case Befell() | plays.Cancelled():
            return whole if knows(secret_of(whole), whole.who.id) else None
    return whole


def _layer(whole: events.Layer, character_id: int, knows: Knows) -> events.Layer:
    if knows(whole.secret, character_id):
        return whole
    return events.Layer("", whole.absorbed, 0, 0, secret=_UNTOLD)


def _without_its_source(whole: events.Damaged | events.Healed, knows: Knows) -> Event:
    if knows(whole.source_secret, whole.who.id):
        return whole
    return replace(whole, source="", source_secret=None)
