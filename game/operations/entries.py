"""The entries of a sheet: adding, changing and removing them, and giving an item."""

from msgspec.structs import asdict

from game.access import editable, held_entry, known, operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules import dice, harm
from rules.editing import editing, give, put_on
from rules.entries import Ability, AnyEntry, Effect, Entry, Gauge, Item, Section, Shell
from rules.errors import Denied, Reason


@operation()
def add(game: Game, character_id: int, new: AnyEntry) -> Entry:
    """An effect replaces its namesake, and a shell renews its own."""
    character = editable(game, character_id)
    with editing(game.table, character) as sheet:
        if isinstance(new, Effect) and (old := sheet.named(Section.EFFECTS, new.name)):
            sheet.remove(old)
        return put_on(character, new) if isinstance(new, Shell) else character.add(new)


@operation()
def put_on_shell(game: Game, character_id: int, new: Shell, stops: list[str]) -> Shell:
    """`stops`, if any, holds even for a shell that is only renewed."""
    character = editable(game, character_id)
    with editing(game.table, character):
        worn = put_on(character, new)
        worn.stops = stops.copy() or worn.stops
    return worn


@operation()
def revise(game: Game, character_id: int, revised: Entry, change: int = 0) -> Entry:
    """Takes an edited copy of an entry. `change` is added to its count, or to what is left."""
    character = editable(game, character_id)
    entry = held_entry(game, character, revised.id, type(revised))
    have = entry.count if isinstance(entry, Item) else getattr(entry, "current", 0)
    if change and have + change < 0 and not game.actor.is_master:
        raise Denied(Reason.NOT_ENOUGH, entry.name, have=have, need=-change)
    with editing(game.table, character) as sheet:
        if revised.name != entry.name:
            sheet.rename(entry, revised.name)
        for field, value in asdict(revised).items():
            setattr(entry, field, value)
        for part in entry.walk():
            part.id = part.id or character.new_id()
            for mechanic in part.mechanics:
                mechanic.id = mechanic.id or character.new_id()
        if isinstance(entry, Gauge) and change:
            entry.fill(entry.current + change)
        if isinstance(entry, Item):
            entry.count += change
            if entry.count < 1:
                sheet.remove(entry)
    return entry


@operation()
def set_inner(game: Game, character_id: int, entry_id: int, inner: Entry) -> Entry:
    """The ability that an item grants, or the effect that an ability puts on its target."""
    character = editable(game, character_id)
    entry = held_entry(game, character, entry_id, Entry)
    with editing(game.table, character):
        if isinstance(entry, Item) and isinstance(inner, Ability):
            entry.ability = character.adopt(inner)
        elif isinstance(entry, Ability) and isinstance(inner, Effect):
            entry.effect = character.adopt(inner)
    return entry.inner or entry


@operation()
def remove(game: Game, character_id: int, entry_id: int) -> None:
    character = editable(game, character_id)
    with editing(game.table, character) as sheet:
        sheet.remove(held_entry(game, character, entry_id, Entry))


@operation()
def afflict(game: Game, character_id: int, new: Effect) -> Effect:
    """Renewing an effect keeps the mechanics that it has been given."""
    bearer = editable(game, character_id)
    copy: Effect = bearer.adopt(bearer.sheet.named(Section.EFFECTS, new.name) or new)
    copy.duration, copy.rounds, copy.text = new.duration, new.rounds, new.text or copy.text
    harm.afflict(game.table, bearer, copy)
    return copy


@operation()
def roll_rounds(game: Game, character_id: int, expression: dice.Expression) -> dice.DiceRoll:
    """For an effect on this character that lasts a rolled number of rounds."""
    return dice.roll(expression, game.table.dice, editable(game, character_id).sheet.dice_values())


@operation()
def end_effect(game: Game, character_id: int, effect_id: int) -> None:
    bearer = editable(game, character_id)
    harm.end_effect(game.table, bearer, held_entry(game, bearer, effect_id, Effect))


def check_reach(game: Game, giver_id: int, receiver_id: int) -> None:
    giver, receiver = editable(game, giver_id), known(game, receiver_id)
    if receiver is giver:
        raise Refused(Why.NOBODY)
    game.table.check_reach(giver, [receiver], game.actor)


@operation()
def give_item(game: Game, giver_id: int, item_id: int, receiver_id: int, count: int = 1) -> None:
    check_reach(game, giver_id, receiver_id)
    table, giver = game.table, game.table.character(giver_id)
    give(table, giver, held_entry(game, giver, item_id, Item), table.character(receiver_id), count)
