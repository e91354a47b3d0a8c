"""Characters joining a table, changing their place at it and leaving."""

from rules import companions, loot
from rules.character import Character, Role, Standing
from rules.documents import clone
from rules.errors import Denied, Reason
from rules.events import MasterChanged, Move, Moved
from rules.health import Method
from rules.limits import Limit
from rules.ranks import Stat
from rules.sheet import Sheet
from rules.table import Player, Table
from rules.words import fold


def admit(table: Table, character: Character, by: Player) -> None:
    """Seats a character who is already in `table.characters`, under the house rules."""
    sheet, place = character.sheet, character.place
    loot.make_room(table)
    if place.standing is not Standing.OFFSTAGE:
        place.standing = Standing.ACTIVE
    if place.role is Role.PLAYER:
        if not by.is_master:
            table.rules.check_ranks(sheet.ranks.values())
        if table.rules.approval and not by.is_master:
            place.standing = Standing.PENDING
        place.owner, by.chosen_character = by.id, character.id
    else:
        place.owner = None
    # NPCs are spared the dice, but a game of three wounds each has no place for 47 points.
    if place.role is not Role.NPC or table.rules.health_method is Method.FIXED:
        table.rules.impose_health(sheet.health)
        sheet.health.roll_missing(sheet.ranks[Stat.BODY], table.dice)
    companions.follow(table, character)
    arrival = {Role.PLAYER: Move.JOINED, Role.NPC: Move.ENTERED, Role.PREPARED: Move.PREPARED}
    pending = place.standing is Standing.PENDING
    table.record(Moved(character.who, Move.APPLIED if pending else arrival[place.role]))


def approve(table: Table, character: Character) -> None:
    if character.place.standing is not Standing.PENDING:
        raise Denied(Reason.GONE)
    character.place.standing = Standing.ACTIVE
    table.record(Moved(character.who, Move.JOINED))


def claim(table: Table, character: Character, player: Player) -> None:
    if character.place.role is not Role.PREPARED or character.place.leader:
        raise Denied(Reason.ALREADY_CLAIMED, character.name)
    character.place.role, character.place.owner = Role.PLAYER, player.id
    player.chosen_character = character.id
    companions.follow(table, character)
    table.record(Moved(character.who, Move.JOINED))


def appoint(table: Table, player: Player, *, is_master: bool) -> None:
    if player.is_master != is_master:
        player.is_master = is_master
        table.record(MasterChanged(player.id, player.name, is_master))


def rearrange(table: Table, character: Character, move: Move) -> None:
    """The GM's switches on an NPC, and removing a character whom no player owns."""
    place = character.place
    was_offstage = place.standing is Standing.OFFSTAGE
    if not character.is_npc and not (move is Move.LEFT and place.role is Role.PREPARED):
        raise Denied(Reason.GONE)
    match move:
        case Move.ENTERED:
            place.standing = Standing.ACTIVE
        case Move.WENT_OFFSTAGE if was_offstage:
            # Everyone is told of this move, which would name someone they may never have seen.
            return
        case Move.WENT_OFFSTAGE:
            place.standing = Standing.OFFSTAGE
        case Move.LEFT:
            place.standing = Standing.REMOVED
            companions.follow(table, character)
        case Move.REVEALED | Move.CONCEALED:
            place.revealed = move is Move.REVEALED
        case Move.MADE_IMPORTANT | Move.MADE_ORDINARY:
            place.important = move is Move.MADE_IMPORTANT
        case _:
            raise Denied(Reason.GONE)
    who = character.who
    table.record(Moved(who.as_offstage() if was_offstage and move is Move.LEFT else who, move))


def copies(table: Table, sheet: Sheet, count: int) -> list[Sheet]:
    """Sheets named so that none shares a name with anyone at the table."""
    Limit.CHARACTERS.check(count)
    taken = {fold(c.name) for c in table.characters.values() if table.find(c.id)}
    numbered = count > 1 or fold(sheet.name) in taken or fold(f"{sheet.name}-1") in taken
    sheets: list[Sheet] = []
    number = 0
    while len(sheets) < count:
        number += 1
        suffix = f"-{number}" if numbered else ""
        name = sheet.name[: Limit.NAME.maximum - len(suffix)] + suffix
        if fold(name) not in taken:
            sheets.append(clone(sheet))
            sheets[-1].name = name
    return sheets
