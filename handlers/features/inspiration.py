"""/inspire and /anti."""

import re

from game.operations import points
from game.records import RollRecord
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.error_texts import explain
from handlers.framework.refusals import BadInput, Refusal
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import abridged
from handlers.parsing import choosing
from handlers.parsing.grants import Grant, Reason, Share, everyone, read_grant, refuse_a_name
from handlers.parsing.players import as_player, is_no_name, player_options
from handlers.parsing.reader import read
from handlers.presentation.reports import report
from locales import N_, _, words

_FRACTION = re.compile(r"[-+−]?[0-9]+[.,][0-9]")


@command(
    "inspire",
    topic=Topic.MASTER,
    summary=N_("grant Inspiration"),
    examples=N_("/inspire Mira\n/inspire Mira 2 for the joke\n/inspire all\n/inspire Mira -1"),
    needs_campaign=True,
    master_only=True,
)
async def inspire(request: Request, call: Call) -> Replies:
    return await _grant(request, call, anti=False)


@command(
    "anti",
    topic=Topic.MASTER,
    summary=N_("grant Anti-Inspiration, if it is on"),
    examples=N_("/anti Mira"),
    needs_campaign=True,
    master_only=True,
)
async def anti(request: Request, call: Call) -> Replies:
    points.check_in_play(request.game, anti=True)
    return await _grant(request, call, anti=True)


async def _grant(request: Request, call: Call, *, anti: bool) -> Replies:
    grant = await read_grant(request, call)
    await _heed_the_reply(request, call, grant)
    if _FRACTION.match(call.ahead) or call.fork().keyword(words("one and a half")):
        raise BadInput(_("I need a whole number here, such as 7."))
    start = call.position
    reason = read(call, Reason(request, grant).take).text()
    if not grant.shares:
        if grant.change is None:
            call.position = start
            refuse_a_name(request, call)
        grant.shares = _choose(request, call, everyone(request), _("👥 The whole party"))
        if grant.change is None:
            grant.change = call.ask_number("change", _("How many?"), (1, 2, 3, -1), negative=True)
    if 0 in (grant.change, *(share.change for share in grant.shares)):
        raise BadInput(_("Zero would change nothing."))
    grants = [
        points.Grant(
            share.player.id,
            _change_for(share, grant),
            share.character.id if share.character else None,
        )
        for share in grant.shares
    ]
    passed_over = [*map(explain, points.grant(request.game, grants, reason, anti=anti))]
    if not request.game.events:
        raise Refusal(abridged(passed_over))
    return report(request, note=abridged(passed_over, 400))


def _change_for(share: Share, grant: Grant) -> int:
    change = share.change or grant.change or 1
    return -abs(change) if grant.is_taken_back else change


async def _heed_the_reply(request: Request, call: Call, grant: Grant) -> None:
    """A reply points at someone too. Where the words point elsewhere, the GM says which holds."""
    person, rollers = call.invocation.replied_to, await _rollers(request, call)
    if not grant.shares:
        if person:
            grant.shares = [Share(await as_player(request, person))]
        elif rollers:
            grant.shares = (
                rollers if len(rollers) == 1 else _choose(request, call, rollers, _("All"))
            )
        return
    named = {request.game.users[share.player.id].telegram_id for share in grant.shares}
    meant = {request.game.users[share.player.id].telegram_id for share in rollers}
    # A GM who answers their own message points at nobody.
    meant |= {person.telegram_id} - {request.user.telegram_id} if person else set()
    if not meant or named == meant or (named & meant and not grant.to_everyone):
        return
    known = request.game.user_with(person.telegram_id) if person else None
    replied = [Share(request.table.players[known.id])] if known else rollers
    options = {
        "reply": _listed(request, replied) or (person.name if person else ""),
        "words": _("👥 The whole party") if grant.to_everyone else _listed(request, grant.shares),
    }
    prompt = _("The reply points at one, and the words at another. To whom?")
    if call.choose("reading", prompt, options, columns=1) == "words":
        return
    typed_change = next((each.change for each in grant.shares if each.change is not None), None)
    if typed_change is not None:
        grant.change = typed_change
    elif not (call.done or is_no_name(call.next_word())):
        call.position = grant.start
    grant.shares = [Share(await as_player(request, person))] if person else rollers


async def _rollers(request: Request, call: Call) -> list[Share]:
    """The players whose rolls are on the card that was replied to."""
    message_id, table = call.invocation.replied_to_card, request.table
    card = await request.cards.shown_in(request.origin.chat_id, message_id, RollRecord)
    if card is None or card.row.campaign_id != request.game.campaign_id:
        return []
    rolls = card.state.play.rolls
    shares = {
        roll.player: Share(table.players[roll.player], table.find(roll.who.id if roll.who else 0))
        for roll in [roll for roll in rolls if roll.made] or rolls
        if roll.player is not None and roll.player in table.players
    }
    return list(shares.values())


def _listed(request: Request, shares: list[Share]) -> str:
    names = (s.character.name if s.character else request.table.name_of(s.player) for s in shares)
    return ", ".join(names)


def _choose(request: Request, call: Call, shares: list[Share], all_of_them: str) -> list[Share]:
    if not shares:
        raise choosing.nobody()
    options = player_options(request, [share.player for share in shares])
    chosen = call.choose("who", _("To whom?"), options | ({0: all_of_them} if shares[1:] else {}))
    return [share for share in shares if chosen in (0, share.player.id)]
