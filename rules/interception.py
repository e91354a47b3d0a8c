"""Taking a blow meant for an ally. It is a Reaction, made once the blow is known to land."""

from rules import budget, consequences, deeds, lost_turns, reactions, traces
from rules.character import Character
from rules.entries import Ability, Entry, Timing
from rules.errors import Denied, Reason
from rules.mechanics import Kind
from rules.plays import Deed, Play, Target
from rules.table import Table


def means_of(character: Character) -> Entry | None:
    """What lets them do it now: something free if they have it, or an ability they can pay for."""
    held = [entry for entry, each in character.sheet.mechanics() if each.kind is Kind.GUARD]
    means = [each.inner if isinstance(each.inner, Ability) else each for each in held]
    free = [each for each in means if not isinstance(each, Ability)]
    paid = [e for e in means if isinstance(e, Ability) and deeds.can_pay(character, e)]
    return next(iter([*free, *paid]), None)


def who_can(table: Table, play: Play) -> list[Character]:
    deed = play.deed
    if deed is None or play.cancelled or deed.interception or not _is_a_blow(deed):
        return []
    target = table.find(deed.targets[0].who.id)
    pool = table.fighting if target and table.fighter(target) else table.scene
    guards = [
        each
        for each in pool
        if target
        and each.id not in (target.id, deed.actor)
        and table.are_allies(each, target)
        and means_of(each)
        and each.sheet.can_act(table.rules)
        and _has_the_time(table, deed, each)
    ]
    return guards if guards and traces.is_intact(table, deed) else []


def intercept(table: Table, play: Play, guard: Character) -> None:
    """The blow has hit already, so the guard's own Defence has no say."""
    deed, means = play.deed, means_of(guard)
    if not (deed and means) or guard not in who_can(table, play):
        raise Denied(Reason.NO_BLOW_TO_TAKE, guard.name)
    spared = deed.targets[0]
    ally = table.character(spared.who.id)
    with consequences.set_aside(table, play):
        budget.count(table, guard, Timing.REACTION, deed.round)
        life = guard.sheet.health.life
        deed.targets = [Target(guard.who, spared.defence, life=life, instead_of=spared.who)]
        deed.interception = deeds.as_a_guard(guard, means)
        consequences.close_chance(table, deed, ally)
        if spared.effect:
            lost_turns.forget_effect(table, ally, spared.effect.id)


def _is_a_blow(deed: Deed) -> bool:
    is_single = len(deed.targets) == 1 and not (deed.area or deed.targets[0].warded)
    return is_single and deed.landed and deed.expression is not None and not deed.heals


def _has_the_time(table: Table, deed: Deed, guard: Character) -> bool:
    fight, fighter = table.fight, table.fighter(guard)
    if not (fight and fighter):
        return deed.round is None
    return (
        deed.round is not None
        and reactions.is_in_time(table, fight, fighter, deed)
        and budget.reactions_left(table, guard, guard.sheet, deed.round) > 0
    )
