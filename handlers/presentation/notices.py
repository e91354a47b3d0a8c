"""One notice for the GM of a player's run of changes, with a button to undo each."""

from typing import cast

from markupsafe import Markup
from msgspec import Struct
from tortoise.expressions import Q

from db.cards import Card, CardState
from handlers.framework.buttons import OnCard, button, grid
from handlers.framework.cards import draws
from handlers.framework.declarations import after_every_update
from handlers.framework.replies import Post, Redraw, Replies
from handlers.framework.request import Request
from handlers.framework.text import abridged, bold, clip, lines, plain, spaced
from handlers.framework.view import Screen, View
from handlers.presentation.events import tell
from handlers.presentation.reports import campaign_line
from locales import _
from rules.documents import dump
from rules.journal import AnyEvent

# A longer pause, or a fuller notice, starts another.
_RUN_SECONDS = 10 * 60
_MOST_CHANGES = 8
_MOST_STORED = 50_000
_ROOM = 3400


class Change(Struct):
    # The id of its entry in the journal.
    entry: int
    events: list[AnyEvent]
    undone: bool = False


class NoticeCard(CardState, tag="notice"):
    player: str
    changes: list[Change]
    last_at: float


class UndoChange(OnCard, frozen=True, tag="un"):
    entry: int


@after_every_update(order=90)
async def notify_the_masters(request: Request) -> Replies:
    """It goes last, because it saves the game to learn the entry's id."""
    events, now = cast(list[AnyEvent], request.changes_to_report), request.origin.now
    if not events:
        return None
    await request.game.commit()
    entry = request.game.entry
    # Not this chat's view: a group's lacks the change to a secret counter.
    own_view = request.view_for(request.private_chat_of(request.user.id))
    if not (entry and entry.undoable and tell(own_view, events)):
        return None
    change = Change(entry.id, events)
    for card in await _latest_notices(request, request.user.id, 1):
        state = card.state
        has_room = len(state.changes) < _MOST_CHANGES and len(dump(state)) < _MOST_STORED
        if has_room and now - state.last_at < _RUN_SECONDS:
            state.changes.append(change)
            state.last_at = now
            return Redraw(card)
    card = await request.game.new_card(NoticeCard(request.user.name, [change], now))
    return [Post(card, console, silent=True) for console in request.consoles]


async def strike_out(request: Request, author: int | None, entry_ids: list[int]) -> Replies:
    """Marks undone changes in the GM's notices, whether a notice's button or /undo was used."""
    await _latest_notices(request, author or 0, 3)
    redrawn = []
    for card in request.cards.loaded(NoticeCard):
        for change in (each for each in card.state.changes if each.entry in entry_ids):
            change.undone = True
            redrawn.append(Redraw(card))
    return redrawn


@draws(NoticeCard)
def draw_notice(view: View, card: Card[NoticeCard]) -> Screen:
    changes = card.state.changes
    room, blocks, keys = _ROOM // len(changes), [], []
    for number, change in enumerate(changes, 1):
        # As plain text, or eight changes could have more formatting than a message may.
        told: str = plain(abridged(tell(view, change.events), room))
        if change.undone:
            told = Markup("↩️ <s>{}</s>").format(clip(told, 100))
        else:
            label = spaced(_("↩️ Undo"), str(number) if changes[1:] else None)
            keys.append(button(label, UndoChange(card.id, change.entry)))
        blocks.append(spaced(bold(f"{number}.") if changes[1:] else None, told))
    heading = _("{player} changes their sheet:", player=card.state.player)
    return Screen(lines(campaign_line(view), heading, *blocks), grid(keys, 2))


async def _latest_notices(request: Request, user_id: int, count: int) -> list[Card[NoticeCard]]:
    return await request.cards.recent(request.campaign.id, NoticeCard, count, Q(owner_id=user_id))
