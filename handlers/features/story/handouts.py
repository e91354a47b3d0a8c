"""/handout: the GM shows a text or a picture, and its readers find it again."""

from functools import partial

from game.access import require_master
from game.operations import story
from handlers.features.story.readers import (
    chosen_readers,
    message_text,
    typed_readers,
    undelivered_note,
)
from handlers.framework.buttons import Page, Row, Run, button, grid
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import BadInput, Stale
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import joined, lines
from handlers.framework.view import Personal, Screen, View
from handlers.parsing.keywords import everyone_words
from handlers.presentation.reports import campaign_line, console_row
from handlers.presentation.story import title_of
from handlers.presentation.story_messages import deliver, retract_row, screens
from locales import N_, _
from rules.table import Player

_A_PAGE = 8


@command(
    "handout",
    topic=Topic.OTHER,
    summary=N_("what the GM has shown; the GM shows more"),
    examples=N_("/handout"),
    needs_campaign=True,
)
async def handout(request: Request, call: Call) -> Replies:
    if not call.bare:
        return await hand_out(request, call)
    found, campaign = await _visible(request), request.view.campaign
    page = Page.of(found, call.ref_number(), _A_PAGE)
    keys = (
        button(title_of(e.text, 40), Run(campaign, "reread", str(e.id), fresh=True))
        for e in page.items
    )
    new = button(_("➕ Show"), Run(campaign, "hand-out"), "primary")
    more = None if request.is_private else _("What was shown to you alone is in our private chat.")
    heading = lines(campaign_line(request.view), _("📜 <b>Handouts</b>"))
    return Screen(
        lines(heading, None if found else _("Nothing here yet."), more),
        [
            *grid(keys, 1),
            page.turner(lambda number: Run(campaign, "handout", str(number))),
            [new if request.player.is_master else None],
        ],
        Personal.IN_THE_GROUP,
    )


@command("hand-out", needs_campaign=True)
async def hand_out(request: Request, call: Call) -> Replies:
    require_master(request.game)
    readers = _readers(request, call)
    text, photo = message_text(call), ""
    if not text:
        text, photo = call.ask_text_or_photo("what", _("Send the text, or a photo."))
    if photo:
        text = call.caption_of("what") or call.ask_text(
            "caption", _("What is it called?"), str, {"": _("No caption")}
        )
    if not (text.strip() or photo):
        raise BadInput(_("There are no words here."))
    story.hand_out(request.game, text, photo, [each.id for each in readers])
    chats = [request.private_chat_of(each.id) for each in readers] or [request.group]
    names = joined(map(request.table.name_of, readers)) or _("everyone")
    told = lines(_("📜 The GM shows → {name}", name=names), undelivered_note(request, readers))
    messages = [await deliver(request, chat, partial(_drawn, text, photo)) for chat in chats]
    rows: list[Row] = [[*retract_row(request), *console_row(request.view)]]
    return messages, Screen(told, rows) if request.is_private else None


@command("reread", needs_campaign=True)
async def reread(request: Request, call: Call) -> Replies:
    wanted = next((each for each in await _visible(request) if each.id == call.ref_number()), None)
    if wanted is None:
        raise Stale
    drawn = _drawn(wanted.text, wanted.photo, request.view)
    return [Send(partial(_as_it_is, each), fresh=True) for each in drawn]


def _readers(request: Request, call: Call) -> list[Player]:
    """Empty for everyone. What is typed in the group has been seen by everyone already."""
    if call.keyword(everyone_words()) or not request.is_private:
        return []
    if typed := typed_readers(request, call):
        return typed
    options = {True: _("👥 Everyone"), False: _("Only some…")}
    return [] if call.choose("all", _("For whom?"), options) else chosen_readers(request, call)


async def _visible(request: Request) -> list[story.Handout]:
    return await story.handouts(request.game, request.user.id if request.is_private else None)


def _drawn(text: str, photo: str, view: View) -> list[Screen]:
    return screens(lines(campaign_line(view), _("📜 <b>The GM shows</b>")), text, photo)


def _as_it_is(screen: Screen, _view: View) -> Screen:
    return screen
