"""Taking changes back."""

from dataclasses import dataclass

from db import journal
from db.cards import Card
from db.models import JournalEntry
from game.access import operation
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from game.undo_capture import DID_NOT_EXIST, play_key
from game.visibility.sight import Sight
from rules import conflict, snapshots
from rules.documents import load
from rules.events import Event, Undone
from rules.plays import Play, Roll


@dataclass(frozen=True)
class TakenBack:
    events: list[Event]
    cards: list[Card[RollRecord]]
    # Who had made the latest of the changes.
    author: int | None


async def last_change(game: Game) -> JournalEntry:
    entry = await journal.undoable(game.the_campaign().id).first()
    if entry is None:
        raise Refused(Why.NOTHING_TO_UNDO)
    return entry


@operation(master_only=True)
async def undo_entry(game: Game, entry_id: int) -> TakenBack:
    entries = await journal.undoable(game.the_campaign().id).filter(id__gte=entry_id)
    return await _take_back(game, _independent(entries, {entry_id}))


@operation(master_only=True)
async def undo_roll(game: Game, card_id: int) -> TakenBack:
    """A deed goes together with its rerolls and Reactions."""
    entries = await journal.undoable(game.the_campaign().id)
    own = [entry for entry in entries if entry.card_id == card_id]
    whole = own and journal.snapshot_of(own[-1]).get(play_key(card_id)) == DID_NOT_EXIST
    return await _take_back(game, _independent(entries, {e.id for e in own} if whole else set()))


def _independent(entries: list[JournalEntry], wanted: set[int]) -> list[JournalEntry]:
    """The wanted entries, newest first, if no later one has changed the same things."""
    changed_since: set[str] = set()
    found = []
    for entry in entries:
        parts = journal.snapshot_of(entry).keys()
        touched = {f"sheet:{number}" for number in snapshots.characters_in(parts)} | parts
        if entry.id not in wanted:
            changed_since |= touched
        elif touched & changed_since:
            raise Refused(Why.UNDO_IS_BLOCKED)
        else:
            found.append(entry)
    if not found:
        raise Refused(Why.UNDONE_ALREADY)
    return found


async def _take_back(game: Game, entries: list[JournalEntry]) -> TakenBack:
    events: list[Event] = []
    cards: dict[int, Card[RollRecord]] = {}
    for entry in entries:
        parts = journal.snapshot_of(entry)
        await game.stored.recall(snapshots.characters_in(parts))
        snapshots.restore(game.table, parts)
        if card := await game.cards.find(entry.card_id, RollRecord):
            _restore_play(card.state, parts)
            if card.state.play.contest:
                conflict.decide(card.state.play, game.table.dice)
            cards[card.id] = card
        events[:0] = journal.read_events(entry.id, entry.events)
        await journal.mark_undone(entry)
    game.table.record(Undone(secret=not Sight(game.table, None).events(events)))
    game.undoable = False
    return TakenBack(events, list(cards.values()), entries[0].actor_id)


def _restore_play(state: RollRecord, parts: dict[str, str]) -> None:
    state.picking = None
    for key, document in parts.items():
        match key.split(":"):
            case ["play", _card] if document == DID_NOT_EXIST:
                state.undone = True
            case ["play", _card]:
                earlier = load(document, Play)
                # A side of a Conflict that has rolled since keeps its dice.
                for index, roll in enumerate(state.play.rolls if earlier.contest else []):
                    if not earlier.rolls[index].made:
                        earlier.rolls[index] = roll
                earlier.secrecy, state.play = state.play.secrecy, earlier
            case ["roll", _card, index_text]:
                state.play.rolls[int(index_text)] = load(document, Roll)
