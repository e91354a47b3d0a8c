"""/session: opening and closing a game session."""

from collections.abc import AsyncIterator, Callable
from dataclasses import replace

from game.operations import campaigns, health
from handlers.features.journal.reading import Record, read_through
from handlers.features.journal.recap import recap
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import bold, lines, some
from handlers.framework.view import Screen, View
from handlers.presentation.events import tell
from handlers.presentation.party_list import roll_call
from handlers.presentation.reports import console_row, report
from locales import N_, _, words

_MOST_IN_A_RECAP = 5000


@command(
    "session",
    topic=Topic.MASTER,
    summary=N_("open or close a game session"),
    examples=N_("/session\n/session close without rest"),
    needs_campaign=True,
    master_only=True,
)
async def session(request: Request, call: Call) -> Replies:
    campaign = request.campaign
    wishes = {
        True: words("open, start, begin"),
        False: words("close, end, finish"),
    }
    # A button says which it means, so a double tap cannot open and close.
    wants_open = call.ref == "open" if call.ref else call.one_of(wishes)
    resting = not call.keyword(words("without rest, no rest"))
    call.finish()
    if wants_open is not None:
        campaigns.check_session(request.game, opening=wants_open)
    if not campaign.session_open:
        return await _open(request)
    # One bare /session too many must not end the evening.
    if call.ref or call.bare:
        dying = [each.name for each in request.table.dying if not each.is_npc]
        call.spends = True
        options = {True: _("Close, with a long rest"), False: _("Close, with no rest")}
        warning = _(
            "⚠️ Dying: {names}. A rest will not help until somebody does.", names=some(dying, 6)
        )
        prompt = lines(
            _("Close session {number}?", number=campaign.session), warning if dying else None
        )
        resting = call.choose("close", prompt, options, 1)
    return await _close(request, resting=resting)


async def _open(request: Request) -> Replies:
    event = await campaigns.mark_session(request.game, opening=True)

    def draw(view: View) -> Screen:
        listing, rows = roll_call(view, 0, "party", with_unclaimed=not view.table.party)
        return Screen(lines(bold(tell(view, [event])[0]), "", listing), [*rows, console_row(view)])

    return _to_everyone(request, draw)


async def _close(request: Request, *, resting: bool) -> Replies:
    campaign, table = request.campaign, request.table
    # The whole table reads the recap, so even the GM's copy has only what the group may know.
    sight = request.view_for(request.group).sight

    async def seen(records: AsyncIterator[Record]) -> list[Record]:
        return [replace(each, events=sight.events(each.events)) async for each in records]

    records = await read_through(seen, campaign.id, _MOST_IN_A_RECAP, session=campaign.session)
    event = await campaigns.mark_session(request.game, opening=False)
    interrupted = resting and table.in_fight

    def draw(view: View) -> Screen:
        note = _("The fight is not over, so there is no rest. It will wait for you.")
        return Screen(
            lines(
                bold(tell(view, [event])[0]),
                "",
                recap(records),
                *(["", note] if interrupted else []),
            )
        )

    if interrupted or not (resting and table.party):
        return _to_everyone(request, draw)
    health.rest(request.game, [], None)
    return _to_everyone(request, draw), report(request)


def _to_everyone(request: Request, draw: Callable[[View], Screen]) -> Replies:
    return Send(draw), Send(draw, request.group) if request.is_private else None
