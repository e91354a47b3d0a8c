"""Edits to a sheet: checked against the limits, and recorded as what changed."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from msgspec.structs import replace

from rules import counters
from rules.character import Character, Role
from rules.documents import clone
from rules.entries import Entry, Item, Secret, Section, Shell
from rules.errors import Denied, Reason
from rules.events import EntryChanged, FieldChanged, ItemGiven, Overloaded, SecretShown
from rules.house import HouseRules, RankRule
from rules.limits import Limit
from rules.ranks import Rank, Stat
from rules.sheet import Sheet
from rules.table import Table
from rules.words import fold

_ENDING = re.compile("(?:[ое]в|[ыи]х|[аеиоуыэюяйь]{1,2}|e?s|e)$")
_SHORTEST_STEM = 4


class Field(StrEnum):
    NAME = "name"
    ARCHETYPE = "archetype"
    DESCRIPTION = "description"
    BACKSTORY = "backstory"
    PORTRAIT = "portrait"
    HEALTH_DIE = "health_die"
    HP = "hp"
    MAX_HP = "max_hp"
    DEFENCE = "defence"
    SPEED = "speed"
    RANK = "rank"
    EXHAUSTION = "exhaustion"
    EXHAUSTION_STEP = "step"
    STAGES = "stages"
    TURNS_LEFT = "turns_left"


def figures(sheet: Sheet, rules: HouseRules) -> dict[str, int | str]:
    health = sheet.health
    return {
        **{stat: sheet.ranks[stat] for stat in Stat},
        Field.NAME: sheet.name,
        Field.ARCHETYPE: sheet.archetype,
        Field.DESCRIPTION: sheet.description,
        Field.BACKSTORY: sheet.backstory,
        Field.PORTRAIT: sheet.portrait,
        Field.HEALTH_DIE: f"{health.die_count if health.die_count > 1 else ''}d{health.die_sides}",
        Field.MAX_HP: sheet.max_hp,
        Field.HP: sheet.hp,
        Field.DEFENCE: sheet.defence,
        Field.SPEED: sheet.speed,
        Field.RANK: sheet.rank,
        Field.EXHAUSTION: sheet.exhaustion,
        Field.EXHAUSTION_STEP: sheet.fatigue(rules).step,
        Field.TURNS_LEFT: health.turns_left,
    }


@contextmanager
def editing(table: Table, character: Character) -> Iterator[Sheet]:
    old = clone(character.sheet)
    yield character.sheet
    new, who = character.sheet, character.who
    new.check_limits()
    new.health.roll_missing(new.ranks[Stat.BODY], table.dice)

    old_entries = {entry.id: entry for entry in old.entries()}
    new_entries = {entry.id: entry for entry in new.entries()}
    secret = None
    for entry_id in old_entries | new_entries:
        before, after = old_entries.get(entry_id), new_entries.get(entry_id)
        if before and after and _is_shown(before, after):
            table.record(SecretShown(who, after))
        elif before != after:
            table.record(change := EntryChanged(who, before, after))
            secret = secret or change.secret
    old_figures = figures(old, table.rules)
    if old.health.life is not new.health.life:
        old_figures[Field.TURNS_LEFT] = new.health.turns_left
    for name, value in figures(new, table.rules).items():
        if value != old_figures[name]:
            table.record(FieldChanged(who, name, old_figures[name], value, secret))
    if old.scale.stages != new.scale.stages:
        table.record(FieldChanged(who, Field.STAGES, "", ""))
    if new.load > old.load and not secret:
        _warn_of_load(table, character)


def _is_shown(before: Entry, after: Entry) -> bool:
    depths = (None, Secret.PLAYER, Secret.MASTER)
    return depths.index(after.secret) < depths.index(before.secret)


def choose_rank(sheet: Sheet, stat: Stat, rank: Rank, rules: HouseRules) -> None:
    """A player's choice. From a fixed set, a rank is taken from another characteristic."""
    if rules.rank_rule is RankRule.SET and sheet.ranks[stat] is not rank:
        # Later characteristics give way first, so a player can go down the list.
        order = list(Stat)
        others = order[order.index(stat) + 1 :] + order[: order.index(stat)]
        if donor := next((other for other in others if sheet.ranks[other] is rank), None):
            sheet.ranks[donor] = sheet.ranks[stat]
    sheet.ranks[stat] = rank
    if not rules.allows(rank):
        rules.check_ranks(sheet.ranks.values())


def put_on(character: Character, new: Shell) -> Shell:
    """One of the same name is renewed: it keeps what it was given, and is the newest again."""
    shells = character.sheet.shells
    held: Shell | None = character.sheet.namesake(Section.SHELLS, new.name, new.secret)
    if held is None:
        return character.add(new)
    shells.append(shells.pop(shells.index(held)))
    held.current, held.maximum = new.current, new.maximum
    held.text, held.rank = new.text or held.text, new.rank or held.rank
    held.mechanics = character.adopt(new).mechanics or held.mechanics
    return held


def give(table: Table, giver: Character, item: Item, receiver: Character, count: int) -> None:
    table.record(ItemGiven(giver.who, receiver.who, item.name, count, item.secret))
    transfer(table, giver, item, receiver, count, item.secret)


def transfer(
    table: Table,
    giver: Character,
    item: Item,
    receiver: Character,
    count: int,
    secret: Secret | None,
) -> None:
    if not 0 < count <= item.count:
        raise Denied(Reason.NOT_ENOUGH, item.name, have=item.count, need=count)
    item.count -= count
    if not item.count:
        giver.sheet.items.remove(item)
    receive(table, receiver, replace(item, secret=secret), count)


def receive(table: Table, receiver: Character, item: Item, count: int) -> None:
    """Money goes into the counter of its name, for someone who keeps it so."""
    alike = (each for each in receiver.sheet.counters if each.secret is item.secret)
    purse = receiver.sheet.namesake(Section.COUNTERS, item.name, item.secret) or next(
        (each for each in alike if _is_one_word(each.name, item.name)), None
    )
    is_plain = not (item.weapon or item.ability or item.mechanics)
    if purse and is_plain and purse.current + count <= (purse.maximum or Limit.NUMBER.maximum):
        counters.change(table, receiver, purse, count)
        return
    stack = next((held for held in receiver.sheet.items if is_alike(held, item)), None)
    if stack is None:
        stack = receiver.add(item)
        stack.count = 0
    stack.count += count
    Limit.NUMBER.check(stack.count)
    if item.weight and not (item.secret or receiver.place.role is Role.STASH):
        _warn_of_load(table, receiver)


def _is_one_word(first: str, second: str) -> bool:
    """As «Золото» and «золотой» are, or «Кредиты» and «кредит», but not «Стрелы» and «Стресс»."""
    stem, other = (_ENDING.sub("", fold(each)) for each in (first, second))
    return stem == other and len(stem) >= _SHORTEST_STEM and " " not in stem


def is_alike(first: Item, second: Item) -> bool:
    def essence(item: Item) -> Item:
        item = clone(item)
        item.count, item.worn = 1, True
        for part in item.numbered():
            part.id = 0
        for entry in item.walk():
            entry.name = fold(entry.name)
        return item

    return fold(first.name) == fold(second.name) and essence(first) == essence(second)


def _warn_of_load(table: Table, character: Character) -> None:
    limit = table.rules.weight_limit
    if limit is not None and character.sheet.load > limit:
        table.record(Overloaded(character.who, character.sheet.load, limit))
