"""The entries of a sheet: adding, changing and removing them, and giving an item."""

from msgspec.structs import asdict

from db import journal
from game.access import controlled, editable, held_entry, known, knows_secret, operation
from game.refusals import Refused, Why
from game.transaction import Game
from rules import dice, harm
from rules.character import Character
from rules.editing import editing, give, put_on
from rules.entries import (
    Ability,
    AnyEntry,
    Counter,
    Effect,
    Entry,
    Gauge,
    Item,
    Secret,
    Section,
    Shell,
)
from rules.errors import Denied, Reason


@operation()
def add(game: Game, character_id: int, new: AnyEntry) -> Entry:
    """An effect replaces its namesake, and a shell renews its own."""
    character = _bearer(game, character_id, new)
    with editing(game.table, character) as sheet:
        if isinstance(new, Effect) and (old := sheet.namesake(new.section, new.name, new.secret)):
            sheet.remove(old)
        return put_on(character, new) if isinstance(new, Shell) else character.add(new)


@operation()
def put_on_shell(game: Game, character_id: int, new: Shell, stops: list[str]) -> Shell:
    """`stops`, if any, holds even for a shell that is only renewed."""
    character = _bearer(game, character_id, new)
    with editing(game.table, character):
        worn = put_on(character, new)
        worn.stops = stops.copy() or worn.stops
    return worn


@operation()
def revise(game: Game, character_id: int, revised: Entry, change: int = 0) -> Entry:
    """Takes an edited copy of an entry. `change` is added to its count, or to what is left."""
    character = _bearer(game, character_id, revised)
    entry = held_entry(game, character, revised.id, type(revised))
    if revised.secret is not entry.secret:
        raise Refused(Why.STALE)
    have = entry.count if isinstance(entry, Item) else getattr(entry, "current", 0)
    if have + change < 0 and not (game.actor.is_master or isinstance(entry, Counter)):
        raise Denied(Reason.NOT_ENOUGH, entry.name, have=have, need=-change)
    with editing(game.table, character) as sheet:
        if revised.name != entry.name:
            sheet.rename(entry, revised.name)
        for field, value in asdict(revised).items():
            setattr(entry, field, value)
        for part in entry.numbered():
            part.id = part.id or character.new_id()
        if isinstance(entry, Gauge | Counter) and change:
            entry.fill(entry.current + change)
        if isinstance(entry, Item):
            entry.count += change
            if entry.count < 1:
                sheet.remove(entry)
    return entry


@operation()
async def set_secret(game: Game, character_id: int, entry_id: int, secret: Secret | None) -> Entry:
    """With None it is shown to everyone, which even the dying may do."""
    character = controlled(game, character_id)
    entry = character.sheet.holder_of(held_entry(game, character, entry_id, Entry).id)
    if not knows_secret(game, character, secret):
        raise Denied(Reason.MASTER_ONLY)
    is_hidden_further = secret not in (None, entry.secret) and entry.secret is not Secret.MASTER
    with editing(game.table, character):
        entry.secret = secret
    if is_hidden_further and game.campaign:
        await journal.conceal(game.campaign.id, character.id, entry)
    return entry


@operation()
def set_inner(game: Game, character_id: int, entry_id: int, inner: Entry) -> Entry:
    """The ability that an item grants, or the effect that an ability puts on its target."""
    character = editable(game, character_id)
    entry = held_entry(game, character, entry_id, Entry)
    inner.secret = None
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
        sheet.remove(entry := held_entry(game, character, entry_id, Entry))
        if isinstance(entry, Effect):
            harm.let_go(game.table, character, entry)


@operation()
def afflict(game: Game, character_id: int, new: Effect) -> Effect:
    """Renewing an effect keeps the mechanics that it has been given."""
    bearer = _bearer(game, character_id, new)
    copy: Effect = bearer.adopt(bearer.sheet.namesake(Section.EFFECTS, new.name, new.secret) or new)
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
    game.table.check_able(giver, game.actor)
    game.table.check_reach(giver, [receiver], game.actor)


@operation()
def give_item(game: Game, giver_id: int, item_id: int, receiver_id: int, count: int = 1) -> None:
    check_reach(game, giver_id, receiver_id)
    table, giver = game.table, game.table.character(giver_id)
    give(table, giver, held_entry(game, giver, item_id, Item), table.character(receiver_id), count)


def _bearer(game: Game, character_id: int, entry: Entry) -> Character:
    """Nobody may write a secret that they could not then read."""
    character = editable(game, character_id)
    if not knows_secret(game, character, entry.secret):
        raise Denied(Reason.MASTER_ONLY)
    return character
