"""Answering an area attack or an effect. Each target's chance is their own."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from msgspec.structs import replace

from rules import ability_parts, budget, consequences, harm, lost_turns, recounting, rolling, traces
from rules.character import Character
from rules.documents import clone
from rules.entries import Effect, Section, Timing
from rules.errors import Denied, Reason
from rules.events import Consequence, Damaged, EffectGained, LifeChanged, Recounted
from rules.fight import Fight, Fighter, Status
from rules.plans import Plan
from rules.plays import Deed, Play, Reworked, Target
from rules.table import Table
from rules.wounds import Blow, Chance, ReactionWindow, Vitals

# Far more than two rounds bring. Only someone who never acts could gather so many.
_MOST_WOUNDS = 200


def open_chances(table: Table, deed: Deed) -> None:
    """Call before the deed lands. A miss gets one too, since a reroll may turn it into a hit."""
    if not (table.fight and deed.can_be_answered):
        return
    for character in (table.character(target.who.id) for target in deed.targets):
        fighter, sheet = table.fighter(character), character.sheet
        if fighter is None or fighter.status is Status.ACTING or not sheet.can_act(table.rules):
            continue
        if fighter.window is None or len(fighter.window.wounds) > _MOST_WOUNDS:
            fighter.window = ReactionWindow(Vitals.of(sheet), Vitals.of(sheet))
        fighter.window.chances.append(Chance(deed.serial, table.fight.round))


def chance_of(table: Table, deed: Deed, character_id: int) -> Chance | None:
    fighter = table.fight.find(character_id) if table.fight else None
    return fighter.window.chance_at(deed.serial) if fighter and fighter.window else None


def who_can(table: Table, play: Play) -> list[Character]:
    deed = play.deed
    if deed is None or play.cancelled or not (table.fight and deed.can_be_answered):
        return []
    reacted = {roll.who.id for roll in play.rolls if roll.who}
    able = []
    for target in deed.targets:
        character, fighter = table.find(target.who.id), table.fight.find(target.who.id)
        if not (target.hit and character and fighter) or character.id in reacted:
            continue
        # A Reaction comes before the blow lands, so being felled by it is no obstacle.
        sheet = traces.part_before(deed, character)
        in_time = (
            chance_of(table, deed, character.id) is not None
            if deed.serial
            else is_in_time(table, table.fight, fighter, deed) and sheet.can_act(table.rules)
        )
        if in_time and budget.reactions_left(table, character, sheet, deed.round):
            able.append(character)
    return able


def react(table: Table, play: Play, character: Character) -> None:
    deed = play.deed
    assert deed
    if character not in who_can(table, play):
        raise Denied(Reason.CANNOT_REACT, character.name)
    is_late = not traces.is_intact(table, deed)
    target = next(each for each in deed.targets if each.who.id == character.id)
    with _unafflicted(character, target) if is_late else consequences.set_aside(table, play):
        budget.count(table, character, Timing.REACTION, deed.round)
        plan = Plan(stat=deed.resisted_with, difficulty=consequences.total_to_resist(play))
        play.rolls.append(rolling.seat(table, character, plan))
        play.rolls[-1].shown_to_player = True
        rolling.make_check(table, play, play.rolls[-1])
    if is_late:
        settle_late(table, play)


def can_recount(table: Table, deed: Deed) -> bool:
    """Whether every blow of it can still be changed by itself."""
    hit = [target for target in deed.targets if target.hit]
    return bool(hit) and all(chance_of(table, deed, target.who.id) for target in hit)


def settle_late(table: Table, play: Play) -> None:
    """Changes the blow for each whose Reaction or damage is now another, and for nobody else."""
    deed = play.deed
    assert deed
    start, changed = len(table.events), False
    for target in deed.targets:
        character = table.find(target.who.id)
        window = table.window_of(character) if character else None
        place = window.place_of(deed.serial) if window else None
        if window is None or place is None:
            continue
        dealt, was_warded = window.wounds[place], target.warded
        target.warded = consequences.resisted(play, target)
        blow = consequences.blow_of(play, target)
        if target.warded != was_warded or replace(blow, max_hp=dealt.max_hp) != dealt:
            deed.is_recounted = changed = True
            _strike_again(table, deed, target, blow, was_warded=was_warded)
    table.events[start:start] = [Reworked(), *deed.consequences] if changed else []


def _strike_again(
    table: Table, deed: Deed, target: Target, blow: Blow, *, was_warded: bool
) -> None:
    character = table.character(target.who.id)
    window = table.window_of(character)
    assert window
    if target.warded != was_warded:
        _settle_effect(table, deed, target, window)
        ability_parts.settle_late(table, deed, character, is_spared=target.warded)
    gained = (
        [EffectGained(target.who, target.effect)] if target.effect and not target.warded else []
    )
    recount = recounting.change_blow(table, character, window, blow)

    def is_the_old_blow(event: Consequence) -> bool:
        of_a_blow = isinstance(event, Damaged | LifeChanged | EffectGained)
        return of_a_blow and event.who.id == character.id

    old = deed.consequences
    place = next((i for i, event in enumerate(old) if is_the_old_blow(event)), 0)
    others = [event for event in old[place:] if not is_the_old_blow(event)]
    deed.consequences = [*old[:place], *cast(list[Consequence], recount.events), *gained, *others]
    if recount.was_followed:
        sheet, health = character.sheet, character.sheet.health
        table.record(
            Recounted(character.who, sheet.hp, sheet.max_hp, health.life, health.turns_left)
        )
    if recount.stood_for_the_turn:
        lost_turns.give_back(table, character, deed)
    else:
        lost_turns.take_away(table, character, deed)


def _settle_effect(table: Table, deed: Deed, target: Target, window: ReactionWindow) -> None:
    character = table.character(target.who.id)
    if deed.effect is None:
        return
    if not target.warded:
        target.effect = target.effect or consequences.effect_for(character, deed)
        window.cancelled = [each for each in window.cancelled if each != target.effect.id]
        harm.afflict(table, character, clone(target.effect))
        # It is told with the rest of the blow.
        table.events.pop()
        return
    if target.effect is None:
        return
    lost_turns.forget_effect(table, character, target.effect.id)
    before = traces.part_before(deed, character)
    displaced = before.namesake(Section.EFFECTS, deed.effect.name, target.effect.secret)
    held = _lift(character, target)
    if displaced is None:
        window.cancelled.append(target.effect.id)
    elif held:
        # It had only renewed an older one, which would have ticked in its place.
        character.sheet.effects.append(clone(displaced))


@contextmanager
def _unafflicted(character: Character, target: Target) -> Iterator[None]:
    """The effect that is being dodged has no say in the dodge."""
    held = _lift(character, target)
    yield
    character.sheet.effects += [held] if held else []


def _lift(character: Character, target: Target) -> Effect | None:
    effects = character.sheet.effects
    held = next((each for each in effects if target.effect and each.id == target.effect.id), None)
    if held:
        effects.remove(held)
    return held


def is_in_time(table: Table, fight: Fight, fighter: Fighter, deed: Deed) -> bool:
    """For someone with no chance noted: a guard, or the target of a deed with no serial."""
    just_ended = deed.actor is not None and deed.actor == fight.previous != fighter.id
    if not (deed.round == fight.round or (just_ended and deed.round == fight.round - 1)):
        return False
    unmoved = fighter.status is not Status.ACTING or (just_ended and not fighter.spent.has_acted)
    return unmoved and traces.is_intact(table, deed)
