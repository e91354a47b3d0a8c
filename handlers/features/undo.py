"""/undo, and the «Отменить» buttons."""

from functools import partial

from db import journal
from game.operations import scenes, story, undo
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.replies import Redraw, Replies, Send, Toast
from handlers.framework.request import Request
from handlers.framework.text import lines, short_name
from handlers.framework.view import Screen, View
from handlers.presentation import notices, story_messages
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
from handlers.presentation.scenes import scene_screen
from locales import N_, _
from rules import plays
from rules.events import EntryChanged, Event, FieldChanged, FightStarted
from rules.journal import secret_of
from rules.scenes import SceneBegan


@command(
    "undo",
    topic=Topic.MASTER,
    summary=N_("take back the last change"),
    examples="/undo",
    needs_campaign=True,
    master_only=True,
)
async def undo_last(request: Request, call: Call) -> Replies:
    call.finish()
    if call.ref:
        return await _tell(request, await undo.undo_entry(request.game, call.ref_number()))
    if outside := await _outside_the_game(request, call):
        return outside
    entry = await undo.last_change(request.game)
    if request.origin.pressed_id:
        # A double tap would take back two changes, so a button first says which one it is.
        told = tell(request.view, journal.read_events(entry.id, entry.events))
        prompt = lines(_("Take this back?"), digest(told) or _hidden_change())
        call.choose("sure", prompt, {entry.id: _("↩️ Undo")})
    return await _tell(request, await undo.undo_entry(request.game, entry.id))


@on_button(UndoEntry, master_only=True, spends=True)
async def undo_entry(request: Request, press: UndoEntry) -> Replies:
    return await _tell(request, await undo.undo_entry(request.game, press.entry))


@on_button(notices.UndoChange, master_only=True, private_only=True, spends=True)
async def undo_change(request: Request, press: notices.UndoChange) -> Replies:
    undone = await undo.undo_entry(request.game, press.entry)
    return Toast(_("Taken back.")), await _tell(request, undone, here=False)


@on_button(story_messages.Retract, spends=True)
async def retract(request: Request, press: story_messages.Retract) -> Replies:
    return await story_messages.retract(request, press.entry)


@on_button(UndoPlay, master_only=True, spends=True)
async def undo_roll(request: Request, press: UndoPlay) -> Replies:
    return await _tell(request, await undo.undo_roll(request.game, press.card))


async def _outside_the_game(request: Request, call: Call) -> Replies:
    """A scene's edit or a line that has been told changes no table, but may be what is meant."""
    game = request.game
    if (
        request.origin.is_private
        and (edited := await scenes.being_edited(game))
        and edited.can_revert
    ):
        options = {True: _("🎬 The edit of “{name}”", name=short_name(edited.scene.name))}
        options[False] = _("🎲 The last change in the game")
        if call.choose("scene", _("What shall I take back?"), options, columns=1):
            return scene_screen(request.view, await scenes.revert(game, edited.id, edited.revision))
    if told := await story.just_told(game):
        options = {True: _("💬 My last message"), False: _("🎲 The last change in the game")}
        if call.choose(f"told{told.id}", _("What shall I take back?"), options, columns=1):
            return await story_messages.retract(request, told.id)
    return None


async def _tell(request: Request, undone: undo.TakenBack, *, here: bool = True) -> Replies:
    request.take_unshown()
    told = Send(partial(_announcement, undone.events), fresh=bool(undone.cards))
    replies = [told] if here else []
    if request.is_private:
        replies += _tell_the_others(request, undone.events, undone.author)
    struck = await notices.strike_out(request, undone.author, undone.entry_ids)
    was_told = any(isinstance(event, SceneBegan) for event in undone.events)
    gone = await story_messages.take_down(request, undone.entry_ids) if was_told else None
    return replies, [Redraw(card) for card in undone.cards], struck, gone


def _tell_the_others(request: Request, events: list[Event], actor_id: int | None) -> list[Send]:
    """The group hears what it may have seen, and a player hears of their own edit in private."""
    public = [event for event in events if request.is_in_the_open or _was_public(event)]
    actor = request.table.players.get(actor_id or 0)
    if actor is None or actor.is_master:
        return [Send(partial(_announcement, public, may_be_silent=True), request.group)]
    whole, sends = partial(_announcement, events), []
    if public:
        sends.append(Send(partial(whole, may_be_silent=True), request.group))
    is_private = any(isinstance(e, EntryChanged | FieldChanged) or secret_of(e) for e in events)
    if is_private or not public:
        sends.append(Send(whole, request.private_chat_of(actor.id)))
    return sends


def _was_public(event: Event) -> bool:
    played = isinstance(
        event, plays.Used | plays.Rolled | plays.Rerolled | plays.Corrected | plays.Cancelled
    )
    played |= isinstance(event, SceneBegan)
    return played or isinstance(event, FIGHT_FLOW) or is_news(event, by_master=True)


def _announcement(events: list[Event], view: View, *, may_be_silent: bool = False) -> Screen | None:
    started = [event for event in events if isinstance(event, FightStarted | SceneBegan)]
    # The start of a fight stands for all its initiative rolls.
    told = tell(view, [_by_name(each) for each in started] or events)
    if may_be_silent and not told:
        return None
    heading = _("↩️ <b>The GM takes back:</b>")
    return Screen(
        lines(campaign_line(view), heading, digest(told) or _hidden_change()), [console_row(view)]
    )


def _by_name(event: Event) -> Event:
    """A scene that was started by mistake is not to be read once more."""
    return SceneBegan(event.name) if isinstance(event, SceneBegan) else event


def _hidden_change() -> str:
    return _("a change behind the GM's screen")
