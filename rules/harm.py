"""Damage, healing, dying and exhaustion."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from rules import companions
from rules.character import Character
from rules.documents import clone
from rules.entries import PHYSICAL, Effect, Section, Shell, Sustained
from rules.errors import Denied, Reason
from rules.events import (
    Aided,
    Damaged,
    EffectEnded,
    EffectGained,
    Exhausted,
    Healed,
    Layer,
    LifeChanged,
)
from rules.health import Life
from rules.limits import Limit
from rules.table import Table
from rules.wounds import Aid, AnyWound, Blow, TurnStart

DYING_TURNS = 3


def damage(
    table: Table,
    target: Character,
    amount: int,
    damage_type: str = PHYSICAL,
    *,
    pierces: Collection[str] = (),
    source: str = "",
    other_types: Collection[tuple[int, str]] = (),
) -> None:
    """Deals damage through the shells, newest first, to the hit points."""
    blow = Blow(
        amount=amount,
        damage_type=damage_type,
        pierces=[*pierces],
        source=source,
        other_types=[*other_types],
    )
    with _noting(table, target, blow):
        _damage(table, target, blow)


def land(table: Table, target: Character, blow: Blow) -> None:
    """Applies a blow's damage, healing or miss. It does nothing to the dead."""
    life = target.sheet.health.life
    with _noting(table, target, blow):
        if life is Life.DEAD:
            return
        if blow.amount is not None and blow.heals:
            _heal(table, target, blow)
        elif blow.amount is not None:
            _damage(table, target, blow)
        # Damage has already moved the clock; an attack that did none moves it too.
        if blow.attack and life is Life.DYING and not (blow.heals or blow.amount):
            hasten_death(table, target)


def start_turn(table: Table, character: Character, ticks: list[Blow]) -> None:
    """The turn's ticks, and one turn off the clock of someone who was dying before them."""
    health = character.sheet.health
    was_dying = health.life is Life.DYING
    with _noting(table, character, TurnStart(ticks=ticks)):
        for tick in ticks:
            if health.life is not Life.OUT:
                land(table, character, tick)
        if was_dying and health.life is Life.DYING:
            hasten_death(table, character, blow=False)


@contextmanager
def _noting(table: Table, target: Character, wound: AnyWound) -> Iterator[None]:
    """Keeps the wound for a late Reaction. Whatever the block does is part of that one wound."""
    fighter, window = table.fighter(target), table.window_of(target)
    if not (fighter and window):
        yield
        return
    window.catch_up(target.sheet)
    fighter.window = None
    try:
        yield
    finally:
        fighter.window = window
    window.add(wound, target.sheet)


def _damage(table: Table, target: Character, blow: Blow) -> None:
    """However many types it has, it is one blow to someone who is dying."""
    life, hp, fatal = target.sheet.health.life, target.sheet.hp, False
    for amount, damage_type in blow.parts():
        hp, broke_a_vital_shell = _damage_of_a_type(table, target, blow, amount, damage_type, hp)
        fatal |= broke_a_vital_shell
    if fatal:
        set_life(table, target, Life.DEAD)
    elif life is Life.DYING and (blow.amount or 0) > 0:
        hasten_death(table, target)
    elif life is Life.ALIVE and not hp:
        bring_down(table, target)


def _damage_of_a_type(
    table: Table, target: Character, blow: Blow, amount: int, damage_type: str, hp: int
) -> tuple[int, bool]:
    """The hit points left, and whether a vital shell has broken."""
    sheet, rest = target.sheet, amount
    layers: list[Layer] = []
    pierced: list[str] = []
    fatal = False
    for shell in reversed(sheet.shells.copy()):
        if not rest or not _stops(shell, damage_type):
            continue
        if set(blow.pierces) & set(shell.stops or (damage_type,)):
            pierced += [] if shell.secret else [shell.name]
            continue
        absorbed = min(rest, shell.current)
        shell.current -= absorbed
        rest = 0 if shell.swallows else rest - absorbed
        layers.append(
            Layer(shell.name, absorbed, shell.current, shell.maximum, shell.vital, shell.secret)
        )
        if not shell.current:
            fatal |= shell.vital
            if shell.temporary:
                sheet.shells.remove(shell)
    # A broken shell may have taken its bonus to the maximum with it.
    hp = min(hp, sheet.max_hp)
    lost = min(rest, hp)
    if lost:
        sheet.health.damage = sheet.max_hp - (hp - lost)
    table.record(
        Damaged(
            target.who,
            amount,
            damage_type,
            layers,
            pierced,
            lost,
            hp - lost,
            sheet.max_hp,
            blow.source,
            blow.innate,
            blow.source_secret,
        )
    )
    return hp - lost, fatal


def _stops(shell: Shell, damage_type: str) -> bool:
    return shell.current > 0 and (not shell.stops or damage_type in shell.stops)


def bring_down(table: Table, target: Character) -> None:
    is_summoned = target.place.leader is not None and target.sheet.summoned
    ordinary = is_summoned or (target.is_npc and not target.place.important)
    set_life(table, target, Life.OUT if ordinary else Life.DYING)


def hasten_death(table: Table, target: Character, *, blow: bool = True) -> None:
    """An attack or a lost turn: one off the clock in a fight, the end of it outside one."""
    health = target.sheet.health
    if table.fighter(target) and health.turns_left > 1:
        health.turns_left -= 1
        health.blows += blow
        table.record(LifeChanged(target.who, Life.DYING, health.turns_left))
    else:
        set_life(table, target, Life.DEAD)


def set_life(table: Table, target: Character, life: Life) -> None:
    health = target.sheet.health
    if health.life is life:
        return
    health.falls += health.life is Life.ALIVE
    health.life, health.blows = life, 0
    health.turns_left = DYING_TURNS if life is Life.DYING else 0
    if life is not Life.ALIVE:
        health.damage = target.sheet.max_hp
    turns_left = table.clock_of(target) if life is Life.DYING else None
    table.record(LifeChanged(target.who, life, turns_left))


def set_hp(table: Table, target: Character, hp: int) -> None:
    """Sets the points outright, which may bring a character down or back."""
    sheet = target.sheet
    if hp > 0:
        sheet.health.damage = max(0, sheet.max_hp - hp)
        set_life(table, target, Life.ALIVE)
    elif sheet.health.life is Life.ALIVE:
        bring_down(table, target)
    if window := table.window_of(target):
        window.catch_up(sheet)


def heal(table: Table, target: Character, amount: int, source: str = "") -> None:
    if target.sheet.health.life is Life.DEAD:
        raise Denied(Reason.IS_DEAD, target.name)
    land(table, target, Blow(amount=amount, heals=True, source=source))


def _heal(table: Table, target: Character, blow: Blow) -> None:
    sheet = target.sheet
    gained = max(0, min(blow.amount or 0, sheet.max_hp - sheet.hp))
    hp = sheet.hp + gained
    table.record(
        Healed(target.who, gained, hp, sheet.max_hp, blow.source, blow.innate, blow.source_secret)
    )
    if gained:
        set_hp(table, target, hp)


def aid(table: Table, target: Character, helper: str) -> None:
    if target.sheet.health.life is Life.DEAD:
        raise Denied(Reason.IS_DEAD, target.name)
    if target.sheet.health.life is Life.ALIVE:
        raise Denied(Reason.NOT_DYING, target.name)
    table.record(Aided(target.who, helper))
    with _noting(table, target, Aid()):
        set_hp(table, target, 1)


def let_die(table: Table, target: Character) -> None:
    """The minute that a dying character has outside a fight is over."""
    if target.sheet.health.life is not Life.DYING:
        raise Denied(Reason.NOT_DYING, target.name)
    set_life(table, target, Life.DEAD)


def revive(table: Table, target: Character) -> None:
    if target.sheet.health.life is Life.ALIVE:
        raise Denied(Reason.NOT_DYING, target.name)
    set_hp(table, target, 1)
    for shell in target.sheet.shells:
        if shell.vital:
            shell.fill(max(1, shell.current))


def set_exhaustion(table: Table, target: Character, points: int) -> None:
    """The GM's word, which is no strain however large the change."""
    if change := max(0, points) - target.sheet.exhaustion:
        exhaust(table, target, change, spent=False)


def exhaust(table: Table, target: Character, change: int, *, spent: bool = True) -> None:
    sheet = target.sheet
    old = sheet.fatigue(table.rules)
    sheet.exhaustion = min(max(0, sheet.exhaustion + change), Limit.NUMBER.maximum)
    new = sheet.fatigue(table.rules)
    table.record(
        Exhausted(
            target.who,
            new.points - old.points,
            new.points,
            new.next_threshold,
            old.stage,
            new.stage,
            new.reached,
            overstrain=spent and change >= new.step,
        )
    )


def afflict(table: Table, target: Character, effect: Effect) -> None:
    """Puts on an effect that the character has adopted, in place of any of the same name."""
    if old := target.sheet.namesake(Section.EFFECTS, effect.name, effect.secret):
        target.sheet.effects.remove(old)
    target.sheet.effects.append(effect)
    target.sheet.check_limits()
    table.record(EffectGained(target.who, clone(effect)))


def end_effect(table: Table, target: Character, effect: Effect) -> None:
    target.sheet.effects.remove(effect)
    if effect.sustains is not Sustained.BEARER:
        table.record(EffectEnded(target.who, effect.name, effect.secret))
    let_go(table, target, effect)


def let_go(table: Table, bearer: Character, ended: Effect) -> None:
    """What an effect sustained goes with it."""
    if ended.sustains is Sustained.BEARER:
        companions.settle(table, [bearer])
    shell = bearer.sheet.namesake(Section.SHELLS, ended.name, ended.secret)
    if ended.sustains is Sustained.SHELL and shell:
        bearer.sheet.shells.remove(shell)
