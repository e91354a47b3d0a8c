"""Characters joining a campaign and leaving it."""

from functools import partial

from db.characters import owned_by
from db.models import Campaign
from db.users import running_memberships
from game.operations import party
from handlers.framework.buttons import Row, Run, RunFor, button
from handlers.framework.call import Call
from handlers.framework.declarations import Where, command
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import lines
from handlers.framework.view import Screen, View
from handlers.presentation import sheet_text, wizard
from handlers.presentation.events import tell
from handlers.presentation.reports import bring_in_row
from handlers.presentation.sheet_screen import ShowSheet, approval_row, sheet_screen
from locales import _
from rules.character import Character, Role, Standing
from rules.events import Event, Moved


async def bring(request: Request, character_id: int) -> Replies:
    character, elsewhere = await party.bring(request.game, character_id)
    if not (elsewhere and request.is_private):
        return arrival(request, character)
    note = _(
        "{name} already plays in “{title}”, so this is a copy with a life of its own.",
        name=character.name,
        title=elsewhere.title,
    )
    return arrival(request, character), Send(lambda _view: Screen(note))


def departure(request: Request, event: Moved) -> Replies:
    request.take_unshown()
    return Send(lambda view: Screen(lines(*tell(view, [event]))), request.group)


async def take_out(request: Request, call: Call, character: Character) -> Replies:
    question = _(
        "{name} leaves “{title}”? The sheet stays with its player.",
        name=character.name,
        title=request.campaign.title,
    )
    call.confirm(question, _("🚪 Take out of the campaign"))
    return departure(request, await party.leave(request.game, character.id))


@command("join", where=Where.PRIVATE)
async def join(request: Request, call: Call) -> Replies:
    character = request.controlled(call.character)
    call.back = ShowSheet(character.id)
    memberships = running_memberships(request.user.id)
    campaigns: list[Campaign] = [
        each.campaign for each in await memberships.select_related("campaign")
    ]
    options = {each.id: each.title for each in campaigns if each.id != request.game.campaign_id}
    if not options:
        raise Refusal(
            _("Send /chars in the campaign's group, or tap “Create a character” on its card.")
        )
    await request.game.switch(call.choose("campaign", _("To which campaign?"), options))
    return await bring(request, character.id)


@command("bring", where=Where.PRIVATE, needs_campaign=True)
async def bring_chosen(request: Request, call: Call) -> Replies:
    """From the wizard's first screen: one of one's own, or one that the GM has prepared."""
    own = [
        each
        for each, where in await owned_by(request.user.id)
        if not (each.is_npc or request.table.find(each.id))
    ]
    prepared = request.table.cast(Role.PREPARED)
    options = {each.id: each.name for each in own} | {
        each.id: f"🎭 {each.name}" for each in prepared
    }
    call.back = Run(0, "new")
    chosen = call.choose(
        "who", _("Whom will you play? 🎭 marks those whom the GM has prepared."), options
    )
    await wizard.drop_if_blank(request)
    if request.table.find(chosen):
        return arrival(request, await party.claim(request.game, chosen))
    return await bring(request, chosen)


@command("leave", needs_campaign=True, after_leaving=True)
async def leave(request: Request, call: Call) -> Replies:
    character = party.check_can_leave(request.game, call.character)
    call.back = ShowSheet(character.id)
    return await take_out(request, call, character), _now_outside(request, character.name)


@command("claim", needs_campaign=True)
async def claim(request: Request, call: Call) -> Replies:
    return arrival(request, await party.claim(request.game, call.character))


@command("approve", master_only=True, needs_campaign=True)
async def approve(request: Request, call: Call) -> Replies:
    return arrival(request, party.approve(request.game, call.character))


@command("reject", master_only=True, needs_campaign=True)
async def reject(request: Request, call: Call) -> Replies:
    event = await party.reject(request.game, call.character)
    return departure(request, event), _now_outside(request, event.who.name)


def _now_outside(request: Request, name: str) -> Screen | None:
    text = _("{name} is now outside any campaign.", name=name)
    mine = button(_("All my characters"), Run(0, "chars"))
    return Screen(text, [[mine]]) if request.is_private else None


def arrival(request: Request, character: Character) -> Replies:
    in_private = Send(lambda view: sheet_screen(view, character)) if request.is_private else None
    return in_private, Send(partial(_introduce, request.take_unshown(), character), request.group)


def _introduce(events: list[Event], character: Character, view: View) -> Screen:
    place = character.place
    rows: list[Row] = [[button(_("📜 Sheet"), RunFor(character.id, "sheet", fresh=True))]]
    if place.standing is Standing.PENDING:
        rows.append(approval_row(character))
    if place.role is Role.PREPARED:
        rows.append([button(_("🎭 Play this character"), RunFor(character.id, "claim"), "success")])
    rows.append(bring_in_row(view, character))
    player = view.table.player_of(character)
    has_others = player and len(view.table.characters_of(player)) > 1
    switched = (
        _("{player} now plays this character. To switch: /chars", player=player.name)
        if player and has_others and view.table.current_character(player) == character
        else None
    )
    return Screen(
        lines(*tell(view, events), "", sheet_text.figures(view, character), switched), rows
    )
