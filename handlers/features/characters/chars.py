"""/chars: a person's characters, and choosing, removing and restoring them."""

from db.characters import owned_by
from db.users import running_memberships
from game.operations import party
from game.refusals import Refused, Why
from handlers.features.characters import joining
from handlers.features.characters.npcs import npc_buttons
from handlers.framework.buttons import Page, Run, RunFor, back, button, grid, ticked
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, clip, dotted
from handlers.framework.view import Screen
from handlers.presentation.reports import console_row
from handlers.presentation.sheet_screen import ShowSheet, sheet_screen
from locales import N_, _
from rules.character import Role

_A_PAGE = 10


@command(
    "chars",
    topic=Topic.CHARACTER,
    summary=N_("my characters: switch, join, leave, delete"),
    examples="/chars",
)
async def chars(request: Request, call: Call) -> Replies:
    if not request.is_private:
        return await _in_a_group(request, call)
    # An old button may come from another table than the one that commands now act on.
    focus = request.user.focus_campaign_id
    running = (
        focus and await running_memberships(request.user.id).filter(campaign_id=focus).exists()
    )
    await request.game.switch(focus if running else None)
    current = request.table.current_character(request.player)
    page = Page.of(await owned_by(request.user.id), call.ref_number(), _A_PAGE)
    keys = []
    for character, campaign in page.items:
        where = _("saved NPC") if character.is_npc else campaign.title if campaign else None
        label = ticked(
            dotted(clip(character.name, 24), where), bool(current and current.id == character.id)
        )
        keys.append(button(label, RunFor(character.id, "choose")))
    text = (
        _("<b>Your characters</b>\nCommands in this chat act on the ticked one.")
        if keys
        else _("You have no characters yet.")
    )
    new = button(_("➕ New character"), Run(0, "new"))
    return Screen(
        text,
        [*grid(keys, 1), page.turner(lambda n: Run(request.view.campaign, "chars", str(n))), [new]],
    )


@command("choose", where=Where.PRIVATE, after_leaving=True)
async def choose(request: Request, call: Call) -> Replies:
    character = request.controlled(call.character)
    party.choose(request.game, character.id)
    await request.game.focus()
    return sheet_screen(request.view, character)


@command("manage", where=Where.PRIVATE, after_leaving=True)
async def manage(request: Request, call: Call) -> Replies:
    character = request.controlled(call.character)
    in_campaign, is_players = request.game.campaign is not None, character.place.role is Role.PLAYER
    items = {
        "join": _("👥 Bring to a campaign")
        if is_players and character.place.owner == request.user.id
        else None,
        "leave": _("🚪 Take out of the campaign") if is_players and in_campaign else None,
        "export": _("💾 Save as a file"),
        "delete": _("🗑 Delete") if character.place.owner == request.user.id else None,
    }
    if character.place.leader and not character.is_npc:
        items = {"part-with": _("🗑 Delete")}
    keys = [button(label, RunFor(character.id, name)) for name, label in items.items() if label]
    if in_campaign and not is_players:
        keys = npc_buttons(character) + keys
    mine = button(_("All my characters"), Run(request.view.campaign, "chars"))
    onward = console_row(request.view) if in_campaign and not is_players else [mine]
    return Screen(bold(character.name), [*grid(keys, 1), [back(ShowSheet(character.id)), *onward]])


@command("delete", where=Where.PRIVATE, after_leaving=True)
async def delete(request: Request, call: Call) -> Replies:
    character = party.deletable(request.game, call.character)
    call.back = ShowSheet(character.id)
    call.confirm(_("Delete {name}?", name=character.name), _("🗑 Delete"))
    left = await party.delete(request.game, character.id)
    farewell = joining.departure(request, left) if left else None
    restore = button(_("↩️ Bring back"), RunFor(character.id, "restore"))
    return farewell, Screen(_("{name}: deleted.", name=character.name), [[restore]])


@command("restore", where=Where.PRIVATE)
async def restore(request: Request, call: Call) -> Replies:
    return sheet_screen(request.view, await party.restore(request.game, call.character))


async def _in_a_group(request: Request, call: Call) -> Replies:
    """Switching between one's characters here, or bringing one from elsewhere."""
    everyone = [pair for pair in await owned_by(request.user.id) if not pair[0].is_npc]
    if request.game.campaign is None:
        everyone = [pair for pair in everyone if pair[1] is None]
    if not everyone:
        raise Refused(Why.NO_CHARACTER)
    current = request.table.current_character(request.player)
    options = {
        each.id: ticked(each.name, bool(current and current.id == each.id))
        if request.table.find(each.id)
        else _("➕ {name}", name=each.name)
        for each, _campaign in everyone
    }
    leaving = {0: _("🚪 Take out of the campaign")} if current and request.game.campaign else {}
    prompt = _(
        "{player}, whom do you play? ➕ brings a character to this campaign.",
        player=request.user.name,
    )
    chosen = call.choose("who", prompt, options | leaving)
    if current and not chosen:
        return await joining.take_out(request, call, current)
    if character := request.table.find(chosen):
        party.choose(request.game, character.id)
        return Screen(
            _("{player} now plays: {name}", player=request.user.name, name=bold(character.name))
        )
    return await joining.bring(request, chosen)
