"""Remembering sheets before a deed, so that it can be taken back after the turn has passed.

Passing turns wear down timed effects and the dying clock. That neither closes a roll nor is
undone by taking it back, so both are left out of the fingerprint and carried over on restoring.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from rules.character import Character
from rules.digests import digest_of
from rules.documents import clone
from rules.entries import Duration
from rules.health import Life
from rules.plays import Deed, Reworked, Trace
from rules.sheet import Sheet
from rules.table import Table


def fingerprint(character: Character) -> str:
    sheet = character.sheet
    timeless = replace(
        sheet,
        effects=[effect for effect in sheet.effects if effect.duration is not Duration.ROUNDS],
        health=replace(sheet.health, turns_left=0),
    )
    return digest_of(timeless)


@contextmanager
def tracing(deed: Deed, characters: Iterable[Character]) -> Iterator[None]:
    before = {character.id: (character, clone(character.sheet)) for character in characters}
    yield
    deed.traces = {
        character.id: Trace(sheet, fingerprint(character), [e.id for e in character.sheet.effects])
        for character, sheet in before.values()
        if character.sheet != sheet
    }


def is_intact(table: Table, deed: Deed) -> bool:
    """Whether nothing else has changed anyone whom the deed changed, or felled one it missed."""
    if deed.is_recounted:
        return False
    for target in deed.targets:
        missed = None if target.who.id in deed.traces else table.find(target.who.id)
        if missed and missed.sheet.health.life is not target.life:
            return False
    for character_id, trace in deed.traces.items():
        character = table.find(character_id)
        if character is None or fingerprint(character) != trace.fingerprint:
            return False
        if any(effect.id not in trace.effects_after for effect in character.sheet.effects):
            return False
        if (window := table.window_of(character)) and window.is_followed(deed.serial):
            return False
    return True


def sheet_before(deed: Deed, character: Character) -> Sheet:
    trace = deed.traces.get(character.id)
    return trace.before if trace else character.sheet


def take_back(table: Table, deed: Deed) -> None:
    for character_id, trace in deed.traces.items():
        character = table.character(character_id)
        now, sheet = character.sheet, clone(trace.before)
        current = {effect.id: effect for effect in now.effects}
        sheet.effects = [
            current.get(effect.id, effect)
            for effect in sheet.effects
            if effect.id in current or effect.id not in trace.effects_after
        ]
        if sheet.health.life is now.health.life is Life.DYING:
            sheet.health.turns_left = now.health.turns_left + now.health.blows - sheet.health.blows
        character.sheet = sheet
        if deed.serial and (window := table.window_of(character)):
            window.catch_up(now)
            window.withdraw(deed.serial, sheet)
    if deed.consequences:
        table.record(Reworked())
    deed.traces, deed.consequences = {}, []
