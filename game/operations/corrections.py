"""The GM's hand on a roll: correcting its numbers, and showing a hidden one."""

from enum import StrEnum

from db.cards import Card
from game import roll_records
from game.access import operation
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from rules import conflict, reactions, rerolls
from rules.documents import clone
from rules.on_use import Resistance, first
from rules.plays import Revealed, Secrecy
from rules.ranks import Stat


class Part(StrEnum):
    MODIFIER = "modifier"
    DIFFICULTY = "difficulty"
    AMOUNT = "amount"
    REACTION = "reaction"


def parts_of(game: Game, card: Card[RollRecord], index: int) -> list[Part]:
    """What can still be corrected."""
    table, play = game.table, card.state.play
    roll, deed = play.rolls[index], play.deed if index == 0 else None
    is_open = not deed or rerolls.is_open(table, play, roll, for_master=True)
    is_a_reaction = play.deed and index and not first(play.deed.on_use, Resistance)
    has_own_difficulty = not (play.contest or play.initiative or is_a_reaction)
    has_an_amount = deed and deed.targets and (deed.expression or not deed.on_use)
    parts = {
        Part.MODIFIER: is_open and (roll.check or play.contest),
        Part.DIFFICULTY: is_open and roll.check and has_own_difficulty,
        Part.AMOUNT: deed and has_an_amount and (is_open or reactions.can_recount(table, deed)),
        Part.REACTION: deed and rerolls.can_react(table, play),
    }
    return [part for part, applies in parts.items() if applies]


def is_correctable(game: Game, card: Card[RollRecord], index: int) -> bool:
    play = card.state.play
    roll = play.rolls[index]
    if card.state.undone:
        return False
    if play.contest and not roll.made:
        return True
    if play.deed and index == 0:
        return bool(parts_of(game, card, 0)) and not play.cancelled
    has_numbers = roll.check is not None or bool(play.deed and play.deed.targets)
    return has_numbers and rerolls.is_open(game.table, play, roll, for_master=True)


@operation(master_only=True)
async def correct(game: Game, card_id: int, index: int, values: dict[Part, int]) -> None:
    card = await roll_records.find(game, card_id)
    play = card.state.play
    if not 0 <= index < len(play.rolls):
        raise Refused(Why.STALE)
    roll, before = play.rolls[index], clone(play)
    if values.keys() - set(parts_of(game, card, index)):
        if roll.made:
            rerolls.check_open(game.table, play, roll, for_master=True)
        raise Refused(Why.NO_SUCH_NUMBER)
    if not (roll.made or play.deed):
        conflict.set_modifier(roll, values[Part.MODIFIER])
    else:
        rerolls.correct(game.table, play, roll, **{part.value: n for part, n in values.items()})
        # Undo would pass over such an entry, and take back whatever came before it.
        if play == before:
            raise Refused(Why.NO_CHANGE)


@operation(master_only=True)
async def set_reaction_stat(game: Game, card_id: int, stat: Stat) -> None:
    card = await roll_records.find(game, card_id)
    deed = card.state.play.deed
    if deed is None or Part.REACTION not in parts_of(game, card, 0):
        raise Refused(Why.NO_SUCH_NUMBER)
    deed.resisted_with = stat


@operation(master_only=True)
async def reveal(game: Game, card_id: int) -> Card[RollRecord]:
    card = await roll_records.find(game, card_id)
    play = card.state.play
    if play.secrecy not in (Secrecy.HIDDEN, Secrecy.SECRET) or game.campaign is None:
        raise Refused(Why.STALE)
    play.secrecy = Secrecy.OPEN
    for roll in (roll for roll in play.rolls if roll.made):
        game.table.record(Revealed(roll.label or play.label, clone(roll)))
    return card
