"""Remembering sheets before a deed, so that it can be taken back after the turn has passed.

Passing turns wear down timed effects and the dying clock. That neither closes a roll nor is
undone by taking it back, so both are left out of the fingerprint and carried over on restoring.

A trace keeps only what the deed changed. While it is intact, the sheet itself has all the rest.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from rules import sheet_parts
from rules.character import Character
from rules.digests import digest_of
from rules.documents import clone
from rules.entries import Duration, Effect, Entry, Section
from rules.events import ShellGained
from rules.health import Life
from rules.mechanics import Kind
from rules.plays import Deed, Reworked, Trace
from rules.sheet import Sheet
from rules.table import Table
from rules.words import fold
from rules.wounds import Override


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
    deed.traces = {}
    for character, sheet in before.values():
        if (after := character.sheet) != sheet:
            whole = Trace(sheet, fingerprint(character), [effect.id for effect in after.effects])
            deed.traces[character.id] = shrunk(deed, whole, after)


def shrunk(deed: Deed, whole: Trace, after: Sheet | None) -> Trace:
    """`after` is a sheet with the trace's fingerprint. With none, it is never intact again."""
    before = whole.before
    renewed = fold(deed.effect.name) if deed.effect else None

    def is_needed(entry: Entry) -> bool:
        was_ended = isinstance(entry, Effect) and entry.id not in whole.effects_after
        gives_reactions = any(each.kind is Kind.REACTIONS for each in entry.mechanics)
        is_renewed = isinstance(entry, Effect) and fold(entry.name) == renewed
        return was_ended or gives_reactions or is_renewed

    part, order = sheet_parts.difference(before, after or before, is_needed)
    if after is None:
        return replace(whole, before=part, order=order, fingerprint="")
    # Effects come and go under one fingerprint, so the sheet cannot tell their order.
    order[Section.EFFECTS] = [effect.id for effect in before.effects]
    # They differ if entries share an id.
    fits = sheet_parts.completed(part, order, after) == before
    return replace(whole, before=part, order=order) if fits else whole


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
    """Whatever the deed left alone is in it as it is now."""
    trace = deed.traces.get(character.id)
    if trace is None or trace.order is None:
        return part_before(deed, character)
    return sheet_parts.completed(trace.before, trace.order, character.sheet)


def part_before(deed: Deed, character: Character) -> Sheet:
    """Enough to judge a Reaction by, whatever has changed since.

    That is whether they could act, how many Reactions they had, and the effect that was renewed.
    """
    trace = deed.traces.get(character.id)
    return trace.before if trace else character.sheet


def take_back(table: Table, deed: Deed) -> None:
    for character_id, trace in deed.traces.items():
        character = table.character(character_id)
        now, sheet = character.sheet, clone(sheet_before(deed, character))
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
            window.wounds += _shells_taken_back(deed, now, sheet)
    if deed.consequences:
        table.record(Reworked())
    deed.traces, deed.consequences = {}, []


def _shells_taken_back(deed: Deed, now: Sheet, before: Sheet) -> list[Override]:
    """A shell that a deed gives is noted as set by hand, so its going has to be noted too."""
    names = {each.name for each in deed.consequences if isinstance(each, ShellGained)}
    given, earlier = ({e.id: e for e in each.shells if e.name in names} for each in (now, before))
    if given.keys() == earlier.keys():
        return []
    restored = [clone(earlier[each]) for each in earlier.keys() - given.keys()]
    return [Override(changed_shells=restored, removed_shells=[*given.keys() - earlier.keys()])]
