"""/undo, and the «Отменить» buttons."""

from functools import partial

from db import journal
from db.models import JournalEntry
from game.records import RollRecord
from game.undo_capture import NOT_YET, play_key
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Redraw, Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import lines
from handlers.framework.view import Screen, View
from handlers.presentation.events import tell
from handlers.presentation.reports import (
    FIGHT_FLOW,
    UndoEntry,
    campaign_line,
    console_row,
    digest,
    is_news,
)
from handlers.presentation.rolls.callbacks import UndoPlay
from locales import N_, _
from rules import conflict, plays, snapshots
from rules.documents import load
from rules.events import EntryChanged, Event, FieldChanged, FightStarted, Undone
from rules.plays import Play, Roll


@command(
    "undo",
    topic=Topic.MASTER,
    summary=N_("take back the last change"),
    examples="/undo",
    needs_campaign=True,
    master_only=True,
)
async def undo(request: Request, call: Call) -> Replies:
    call.finish()
    entry = await journal.undoable(request.campaign.id).first()
    if entry is None:
        raise Refusal(_("There is nothing to undo."))
    if request.origin.pressed_id:
        # A double tap would take back two changes, so a button first says which one it is.
        told = tell(request.view, journal.decode_events(entry.events))
        prompt = lines(_("Take this back?"), digest(told) or _hidden_change())
        call.choose("sure", prompt, {entry.id: _("↩️ Undo")})
    return await _take_back(request, [entry])


@on_button(UndoEntry, master_only=True, spends=True)
async def undo_entry(request: Request, press: UndoEntry) -> Replies:
    entries = await journal.undoable(request.campaign.id).filter(id__gte=press.entry)
    return await _take_back(request, _independent(entries, {press.entry}))


@on_button(UndoPlay, master_only=True, spends=True)
async def undo_play(request: Request, press: UndoPlay) -> Replies:
    """A deed goes together with its rerolls and Reactions."""
    entries = await journal.undoable(request.campaign.id)
    own = [entry for entry in entries if entry.card_id == press.card]
    whole = own and journal.snapshot_of(own[-1]).get(play_key(press.card)) == NOT_YET
    return await _take_back(request, _independent(entries, {e.id for e in own} if whole else set()))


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
            raise Refusal(_("Later changes depend on this one. Take those back first, with /undo."))
        else:
            found.append(entry)
    if not found:
        raise Refusal(_("That has been undone already, or is too far back."))
    return found


async def _take_back(request: Request, entries: list[JournalEntry]) -> Replies:
    events: list[Event] = []
    redraws: dict[int, Redraw] = {}
    for entry in entries:
        parts = journal.snapshot_of(entry)
        await request.game.stored.recall(snapshots.characters_in(parts))
        snapshots.restore(request.table, parts)
        if card := await request.cards.find(entry.card_id, RollRecord):
            _restore_play(card.state, parts)
            if card.state.play.contest:
                conflict.decide(card.state.play, request.table.dice)
            redraws[card.id] = Redraw(card)
        events[:0] = journal.decode_events(entry.events)
        await journal.mark_undone(entry)
    request.table.record(Undone(secret=not tell(request.view_for(request.group), events)))
    request.game.undoable = False
    request.take_unshown()
    replies = [Send(partial(_announcement, events), fresh=bool(redraws))]
    if request.is_private:
        replies += _tell_the_others(request, events, entries[0].actor_id)
    return replies, redraws.values()


def _tell_the_others(request: Request, events: list[Event], actor_id: int | None) -> list[Send]:
    """The group hears what it may have seen, and a player hears of their own edit in private."""
    public = [event for event in events if _was_public(event)]
    actor = request.table.players.get(actor_id or 0)
    if actor is None or actor.is_master:
        return [Send(partial(_announcement, public, may_be_silent=True), request.group)]
    whole, sends = partial(_announcement, events), []
    if public:
        sends.append(Send(whole, request.group))
    if not public or any(isinstance(event, EntryChanged | FieldChanged) for event in events):
        sends.append(Send(whole, request.private_chat_of(actor.id)))
    return sends


def _was_public(event: Event) -> bool:
    played = isinstance(
        event, plays.Used | plays.Rolled | plays.Rerolled | plays.Corrected | plays.Cancelled
    )
    return played or isinstance(event, FIGHT_FLOW) or is_news(event, by_master=True)


def _restore_play(state: RollRecord, parts: dict[str, str]) -> None:
    state.picking = None
    for key, document in parts.items():
        match key.split(":"):
            case ["play", _card] if document == NOT_YET:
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


def _announcement(events: list[Event], view: View, *, may_be_silent: bool = False) -> Screen | None:
    started = [event for event in events if isinstance(event, FightStarted)]
    # The start of a fight stands for all its initiative rolls.
    told = tell(view, started or events)
    if may_be_silent and not told:
        return None
    heading = _("↩️ <b>The GM takes back:</b>")
    return Screen(
        lines(campaign_line(view), heading, digest(told) or _hidden_change()), [console_row(view)]
    )


def _hidden_change() -> str:
    return _("a change behind the GM's screen")
