"""Characters joining a campaign and leaving it."""

from functools import partial

from db import journal
from db.characters import owned_by
from db.models import Campaign
from db.rows import change
from db.users import running_memberships
from handlers.features.characters.sheet import ShowSheet, approval_row, sheet_screen
from handlers.framework.buttons import Row, Run, RunFor, button
from handlers.framework.call import Call
from handlers.framework.declarations import Where, command
from handlers.framework.refusals import Refusal, Stale
from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import lines
from handlers.framework.view import Screen, View
from handlers.presentation import sheet_text, wizard
from handlers.presentation.events import tell
from handlers.presentation.reports import bring_in_row
from locales import _
from rules import seating
from rules.character import Character, Place, Role, Standing
from rules.digests import digest_of, is_unchanged
from rules.documents import clone
from rules.events import Event, Move, Moved
from rules.snapshots import characters_in


async def seat(request: Request, character: Character) -> Replies:
    """Admits a character who has just been put at this table, and shows them to the group."""
    player = await request.game.stored.enrol(request.user)
    seating.admit(request.table, character, player)
    if not player.is_master and await _was_changed_outside(request, character):
        character.place.standing = Standing.PENDING
        request.game.events[-1] = Moved(character.who, Move.APPLIED)
    await request.game.focus()
    return _arrival(request, character)


async def let_go(
    request: Request, character: Character, move: Move = Move.LEFT, *, deleted: bool = False
) -> Moved:
    """The character goes back to their player, whole, and out of the reach of undo."""
    _check_owned(character)
    # Slipping out of a fight and back would reset its clock, so that return is the GM's to allow.
    approved = character.place.standing is not Standing.PENDING and not request.table.fighter(
        character
    )
    if deleted:
        character.place.standing = Standing.REMOVED
    event = Moved(character.who, move, digest_of(character.sheet) if approved else "")
    request.table.record(event)
    request.game.undoable = False
    await request.game.stored.release(character)
    await journal.make_final(
        request.campaign.id, lambda parts: character.id in characters_in(parts)
    )
    return event


async def let_back(request: Request, character_id: int) -> None:
    character = await request.game.stored.bring(character_id)
    changed = await _was_changed_outside(request, character)
    character.place.standing = Standing.PENDING if changed else Standing.ACTIVE
    request.table.record(Moved(character.who, Move.APPLIED if changed else Move.JOINED))


async def _was_changed_outside(request: Request, character: Character) -> bool:
    """Outside a campaign a player may do anything to a sheet, even raise the dead."""
    departure = await journal.last_departure(request.campaign.id, character.id)
    return departure is not None and not is_unchanged(character.sheet, departure.digest)


async def bring(request: Request, character_id: int) -> Replies:
    """A character is in one campaign at most, so one who plays elsewhere is copied."""
    owned = {each.id: (each, campaign) for each, campaign in await owned_by(request.user.id)}
    if character_id not in owned or owned[character_id][0].is_npc:
        raise Stale
    source, elsewhere = owned[character_id]
    if elsewhere is None:
        return await seat(request, await request.game.stored.bring(source.id))
    if elsewhere.id == request.campaign.id:
        raise Refusal(_("{name} is in this campaign already.", name=source.name))
    copy = await request.game.stored.create(
        clone(source.sheet), Place(owner=request.user.id), source.last_entry_id
    )
    note = _(
        "{name} already plays in “{title}”, so this is a copy with a life of its own.",
        name=source.name,
        title=elsewhere.title,
    )
    told = Send(lambda _view: Screen(note)) if request.is_private else None
    return await seat(request, copy), told


async def take_out(
    request: Request, character: Character, move: Move = Move.LEFT, *, deleted: bool = False
) -> Replies:
    event = await let_go(request, character, move, deleted=deleted)
    request.take_unshown()
    player = request.player
    if not (player.is_master or request.table.characters_of(player)):
        # With nothing left to do here, their private commands follow the character out.
        await change(request.user, focus_campaign_id=None, focus_character_id=character.id)
    return Send(lambda view: Screen(lines(*tell(view, [event]))), request.group)


def confirm_leaving(request: Request, call: Call, character: Character) -> None:
    _check_owned(character)
    question = _(
        "{name} leaves “{title}”? The sheet stays with its player.",
        name=character.name,
        title=request.campaign.title,
    )
    call.confirm(question, _("🚪 Take out of the campaign"))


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
    if character := request.table.find(chosen):
        return await _claim(request, character)
    return await bring(request, chosen)


@command("leave", needs_campaign=True, after_leaving=True)
async def leave(request: Request, call: Call) -> Replies:
    character = request.controlled(call.character)
    if character.place.role is not Role.PLAYER:
        raise Stale
    call.back = ShowSheet(character.id)
    confirm_leaving(request, call, character)
    return await take_out(request, character), _now_outside(request, character)


@command("claim", needs_campaign=True)
async def claim(request: Request, call: Call) -> Replies:
    return await _claim(request, request.table.character(call.character))


@command("approve", master_only=True, needs_campaign=True)
async def approve(request: Request, call: Call) -> Replies:
    character = request.table.character(call.character)
    seating.approve(request.table, character)
    return _arrival(request, character)


@command("reject", master_only=True, needs_campaign=True)
async def reject(request: Request, call: Call) -> Replies:
    character = request.table.character(call.character)
    if character.place.standing is not Standing.PENDING:
        raise Stale
    return await take_out(request, character, Move.REJECTED), _now_outside(request, character)


def _check_owned(character: Character) -> None:
    """An imported character has no player until one takes the seat, and outside would be lost."""
    if character.place.owner is None:
        raise Refusal(
            _("{name} has no player yet, so the sheet has nobody to go to.", name=character.name)
        )


def _now_outside(request: Request, character: Character) -> Screen | None:
    text = _("{name} is now outside any campaign.", name=character.name)
    mine = button(_("All my characters"), Run(0, "chars"))
    return Screen(text, [[mine]]) if request.is_private else None


async def _claim(request: Request, character: Character) -> Replies:
    seating.claim(request.table, character, await request.game.stored.enrol(request.user))
    await request.game.focus()
    return _arrival(request, character)


def _arrival(request: Request, character: Character) -> Replies:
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
        if player and has_others and view.table.current_character(player) is character
        else None
    )
    return Screen(
        lines(*tell(view, events), "", sheet_text.figures(view, character), switched), rows
    )
