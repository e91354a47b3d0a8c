"""The party's stash and the gear of the fallen."""

from collections.abc import Sequence

from rules import editing
from rules.character import Character, Role, Standing, Who
from rules.entries import Item, Secret
from rules.errors import Denied, Reason
from rules.events import ItemMoved, LootLeft
from rules.health import Life
from rules.limits import Limit
from rules.table import Table

# An item, after whoever or whatever holds it.
Thing = tuple[Character, Item]

# Of earlier fights. The oldest are left behind.
_MOST_BODIES = 30


def stash_of(table: Table) -> Character | None:
    return next(iter(table.cast(Role.STASH)), None)


def is_a_body(character: Character) -> bool:
    place = character.place
    if place.standing is Standing.FALLEN:
        return True
    is_on_the_scene = place.standing is Standing.ACTIVE and place.role in (Role.PLAYER, Role.NPC)
    return is_on_the_scene and character.sheet.health.life in (Life.OUT, Life.DEAD)


def gear(character: Character) -> list[Item]:
    """What can be taken from it."""
    return [item for item in character.sheet.items if not (item.natural and is_a_body(character))]


def bodies(table: Table) -> list[Character]:
    return [each for each in table.characters.values() if is_a_body(each) and gear(each)]


def piles(table: Table) -> list[Character]:
    """Whatever has something to take."""
    stash = stash_of(table)
    return [*bodies(table), *([stash] if stash and stash.sheet.items else [])]


def things_at(table: Table) -> list[Thing]:
    return [(pile, item) for pile in piles(table) for item in gear(pile)]


def clear_the_field(table: Table, beaten: Sequence[Character]) -> None:
    """After a fight, its beaten NPCs go, and leave what they carried."""
    earlier = table.cast(Role.NPC, Standing.FALLEN)
    for character in earlier[:-_MOST_BODIES]:
        character.place.standing = Standing.REMOVED
    for character in beaten:
        character.sheet.items = [item for item in character.sheet.items if not item.natural]
        character.place.standing = Standing.FALLEN if character.sheet.items else Standing.REMOVED


def make_room(table: Table) -> None:
    """Refuses a table of too many characters, unless leaving old bodies behind will do."""
    kept = sum(each.place.standing is not Standing.REMOVED for each in table.characters.values())
    spare = table.cast(Role.NPC, Standing.FALLEN)[: max(0, kept - Limit.CHARACTERS.maximum)]
    Limit.CHARACTERS.check(kept - len(spare))
    for character in spare:
        character.place.standing = Standing.REMOVED


def move(table: Table, source: Character, item: Item, target: Character, count: int) -> None:
    # The stash is in plain sight, and has no player to keep a secret.
    is_shown = target.place.role is Role.STASH and item.secret is Secret.PLAYER
    secret = None if is_shown else item.secret
    table.record(ItemMoved(_who(source), _who(target), item.name, count, secret))
    editing.transfer(table, source, item, target, count, secret)
    _tidy(source)


def split(
    table: Table, source: Character, item: Item, receivers: Sequence[Character], count: int
) -> None:
    """What will not divide stays where it was."""
    if count > item.count:
        raise Denied(Reason.NOT_ENOUGH, item.name, have=item.count, need=count)
    share = count // len(receivers)
    if not share:
        raise Denied(Reason.TOO_FEW_TO_SPLIT, item.name, have=count, need=len(receivers))
    for receiver in receivers:
        if receiver is not source:
            move(table, source, item, receiver, share)


def leave_behind(table: Table, source: Character, item: Item) -> None:
    source.sheet.items.remove(item)
    table.record(LootLeft(_who(source), item.name, item.count, item.secret))
    _tidy(source)


def _tidy(source: Character) -> None:
    if source.place.standing is Standing.FALLEN and not source.sheet.items:
        source.place.standing = Standing.REMOVED


def _who(character: Character) -> Who | None:
    return None if character.place.role is Role.STASH else character.who
