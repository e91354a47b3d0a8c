"""Taking changes back."""

from collections.abc import Sequence
from dataclasses import dataclass

from db import journal
from db.cards import Card
from db.models import JournalEntry
from game.access import controlled, operation
from game.records import RollRecord
from game.refusals import Refused, Why
from game.transaction import Game
from game.undo_capture import DID_NOT_EXIST, play_key
from game.visibility.sight import Sight
from rules import conflict, snapshots, turns
from rules.documents import dump, load
from rules.events import Event, Undone, Walked
from rules.fight import Status
from rules.plays import Play, Roll
from rules.reverting import Entangled, reverted
from rules.sheet import Sheet
from rules.snapshots import Snapshot
from rules.table import Table


@dataclass(frozen=True)
class TakenBack:
    events: list[Event]
    cards: list[Card[RollRecord]]
    # Who had made the latest of the changes.
    author: int | None
    entry_ids: list[int]


async def last_change(game: Game) -> JournalEntry:
    entry = await journal.undoable(game.the_campaign().id).first()
    if entry is None:
        raise Refused(Why.NOTHING_TO_UNDO)
    return entry


@operation(master_only=True)
async def undo_entry(game: Game, entry_id: int) -> TakenBack:
    """An edit of sheets can go even from under later ones, unless they changed the same thing."""
    entries = await journal.undoable(game.the_campaign().id).filter(id__gte=entry_id)
    if entries[1:] and entries[-1].id == entry_id and _is_an_edit(entries[-1]):
        await _lift_out(game, entries[-1], entries[-2::-1])
        entries = entries[-1:]
    return await _take_back(game, _independent(entries, {entry_id}))


def _is_an_edit(entry: JournalEntry) -> bool:
    keys = journal.snapshot_of(entry)
    return entry.card_id is None and all(key.startswith("sheet:") for key in keys)


async def _lift_out(game: Game, entry: JournalEntry, later: list[JournalEntry]) -> None:
    """Rewrites the snapshots as if it had been the last change. `later` is oldest first."""
    own: Snapshot = journal.snapshot_of(entry)
    await game.stored.recall(snapshots.characters_in(own))
    kept = [(each, journal.snapshot_of(each)) for each in later]
    for character_id in snapshots.characters_in(own):
        key, character = f"sheet:{character_id}", game.table.find(character_id)
        holding = [parts for _entry, parts in kept if key in parts]
        if character is None:
            raise Refused(Why.UNDO_IS_BLOCKED)
        if not holding:
            continue
        before, after = load(own[key], Sheet), load(holding[0][key], Sheet)
        try:
            own[key] = dump(reverted(before, after, character.sheet))
            for parts in holding:
                parts[key] = dump(reverted(before, after, load(parts[key], Sheet)))
        except Entangled:
            raise Refused(Why.UNDO_IS_BLOCKED) from None
    for each, parts in [(entry, own), *kept]:
        await journal.replace_snapshot(each, parts)


@operation(master_only=True)
async def undo_roll(game: Game, card_id: int) -> TakenBack:
    """A deed goes together with its rerolls and Reactions."""
    entries = await journal.undoable(game.the_campaign().id)
    own = [entry for entry in entries if entry.card_id == card_id]
    whole = own and journal.snapshot_of(own[-1]).get(play_key(card_id)) == DID_NOT_EXIST
    return await _take_back(game, _independent(entries, {e.id for e in own} if whole else set()))


def mover_in(table: Table, events: Sequence[Event]) -> int | None:
    """Whose move these events are, if they are nothing else and that turn is still going."""
    match events:
        case [Walked(who=who)] if table.fight and (fighter := table.fight.find(who.id)):
            return who.id if fighter.status is Status.ACTING and fighter.spent.metres else None
    return None


@operation()
async def undo_own_move(game: Game, entry_id: int) -> None:
    """A slip of the finger on a map is mended without the GM, until something builds on it."""
    entries = await journal.undoable(game.the_campaign().id).filter(id__gte=entry_id)
    own = next((e for e in entries if e.id == entry_id and e.actor_id == game.user.id), None)
    mover = own and mover_in(game.table, [*journal.read_events(own.id, own.events)])
    if not mover:
        raise Refused(Why.STALE)
    controlled(game, mover)
    try:
        alone = _independent(entries, {entry_id})
    except Refused:
        raise Refused(Why.MOVE_STANDS) from None
    timer = turns.current_fight(game.table).timer
    await _take_back(game, alone)
    # The GM's undo winds the timer up again. A player's must not.
    turns.current_fight(game.table).timer = timer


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
    return TakenBack(events, [*cards.values()], entries[0].actor_id, [each.id for each in entries])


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
