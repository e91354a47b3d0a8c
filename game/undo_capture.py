"""What undo has to keep of a roll, found by comparing it with what was loaded."""

from dataclasses import dataclass

from db.cards import Card, Cards
from game.records import RollRecord
from rules.documents import dump, load
from rules.events import Event
from rules.plays import Corrected, Play, Rerolled, Revealed, Rolled
from rules.snapshots import Snapshot

# In a snapshot, for a play that did not exist before.
DID_NOT_EXIST = ""


@dataclass(frozen=True)
class ChangedRoll:
    card_id: int
    before: Snapshot
    # A plain roll can be undone only if it has also changed a sheet or the fight.
    is_a_change: bool


def play_key(card_id: int) -> str:
    return f"play:{card_id}"


def changed_roll(cards: Cards, events: list[Event]) -> ChangedRoll | None:
    """An operation changes one roll's record at most. Call before the cards are saved."""
    for card in cards.loaded(RollRecord) if events else []:
        old = None if card.is_new else load(card.row.state, RollRecord).play
        play = card.state.play
        if card.state.parent is None and old != play:
            only_rolled = all(isinstance(event, Rolled | Revealed) for event in events)
            resisted = play.resisting is not None and play.rolls[0].made
            return ChangedRoll(card.id, _before(card, old, events), resisted or not only_rolled)
    return None


def _before(card: Card[RollRecord], old: Play | None, events: list[Event]) -> Snapshot:
    play = card.state.play
    if old is None or (play.resisting and not old.rolls[0].made):
        return {play_key(card.id): DID_NOT_EXIST}
    revised = any(isinstance(event, Rerolled | Corrected) for event in events)
    if play.deed or (revised and (play.resisting or play.contest)):
        return {play_key(card.id): dump(old)}
    # Others may roll on the same card meanwhile, and undo must leave their rolls alone.
    return {
        f"roll:{card.id}:{index}": dump(was)
        for index, (was, now) in enumerate(zip(old.rolls, play.rolls, strict=True))
        if was != now and (revised or not was.made)
    }
