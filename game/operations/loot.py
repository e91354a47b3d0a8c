"""Taking from the stash and from the fallen, putting in the stash, and splitting."""

from game.access import editable, held_entry, knows_secret, operation, own_character
from game.refusals import Refused, Why
from game.transaction import Game
from rules import counters, editing, loot
from rules.character import Character, Place, Role
from rules.entries import Counter, Entry, Item, Secret
from rules.errors import Denied, Reason
from rules.events import ItemMoved, LootStocked
from rules.health import Life
from rules.sheet import Sheet


def find(game: Game, pile_id: int, item_id: int) -> tuple[Character, Item]:
    """Whoever comes second for the last of something is told so."""
    pile = game.table.characters.get(pile_id)
    if pile and (pile.place.role is Role.STASH or loot.is_a_body(pile)):
        for item in loot.gear(pile):
            if item.id == item_id and knows_secret(game, pile, item.secret):
                return pile, item
    raise Refused(Why.TAKEN_ALREADY)


@operation()
def take(game: Game, pile_id: int, item_id: int, taker_id: int, count: int) -> None:
    taker, (pile, item) = editable(game, taker_id), find(game, pile_id, item_id)
    if taker is pile:
        raise Refused(Why.NOBODY)
    _check_hands(game, taker, pile)
    loot.move(game.table, pile, item, taker, count)


@operation()
async def put(game: Game, giver_id: int, entry_id: int, count: int) -> None:
    """An item, or some of a counter, which in the stash becomes an item."""
    table, giver = game.table, editable(game, giver_id)
    entry, stash = held_entry(game, giver, entry_id, Entry), await _stash(game)
    table.check_able(giver, game.actor)
    if isinstance(entry, Item):
        loot.move(table, giver, entry, stash, count)
    elif not isinstance(entry, Counter):
        raise Refused(Why.STALE)
    elif not 0 < count <= entry.current:
        raise Denied(Reason.NOT_ENOUGH, entry.name, have=entry.current, need=count)
    else:
        secret = entry.secret if entry.secret is Secret.MASTER else None
        table.record(ItemMoved(giver.who, None, entry.name, count, secret))
        counters.change(table, giver, entry, -count)
        editing.receive(table, stash, Item(name=entry.name, secret=secret), count)


@operation()
async def gather(game: Game, things: list[tuple[int, int]]) -> None:
    """Puts in the stash all there is of each. They are named by their pile's id and their own."""
    stash = await _stash(game)
    for pile, item in [find(game, *each) for each in dict.fromkeys(things)]:
        _check_hands(game, None, pile)
        if pile is not stash:
            loot.move(game.table, pile, item, stash, item.count)


@operation()
def split(
    game: Game, source_id: int, item_id: int, count: int, among: list[int] | None = None
) -> None:
    """Some loot, or an item of one's own. With nobody named it is for the party's living."""
    table, holder = game.table, game.table.find(source_id)
    if holder and holder.place.role is not Role.STASH and not loot.is_a_body(holder):
        giver = source = editable(game, source_id)
        item = held_entry(game, source, item_id, Item)
    else:
        giver, (source, item) = None, find(game, source_id, item_id)
    living = [each for each in table.scene if each.sheet.health.life is not Life.DEAD]
    wanted = among or [each.id for each in table.party]
    if not (receivers := [each for each in living if each.id in wanted]):
        raise Refused(Why.NOBODY)
    _check_hands(game, giver, source, *receivers)
    loot.split(table, source, item, receivers, count)


@operation(master_only=True)
async def stock(game: Game, item: Item) -> tuple[Character, Item]:
    """Returns the stash, and the stack that the item is now in."""
    stash = await _stash(game)
    item.secret = item.secret and Secret.MASTER
    game.table.record(LootStocked(item.name, item.count, item.secret))
    editing.receive(game.table, stash, item, item.count)
    return stash, next(each for each in stash.sheet.items if editing.is_alike(each, item))


@operation(master_only=True)
def leave_behind(game: Game, things: list[tuple[int, int]]) -> None:
    for pile, item in [find(game, *each) for each in dict.fromkeys(things)]:
        loot.leave_behind(game.table, pile, item)


def _check_hands(game: Game, character: Character | None, *touched: Character) -> None:
    """Whether a player's character, by default the current one, can act and reach these."""
    if not game.actor.is_master:
        character = character or own_character(game)
        game.table.check_able(character, game.actor)
        game.table.check_reach(character, touched, game.actor)


async def _stash(game: Game) -> Character:
    game.the_campaign()
    stash = loot.stash_of(game.table)
    if stash is None:
        stash = await game.stored.create(Sheet(name=Role.STASH.value), Place(role=Role.STASH))
        loot.make_room(game.table)
    return stash
