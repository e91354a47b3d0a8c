"""/new and /cancel: entering the wizard and leaving it."""

from db.cards import Spent
from db.rows import change
from game.operations import campaigns, drafts, party
from game.refusals import Refused, Why
from handlers.features.characters import joining
from handlers.framework.buttons import Button, OnCharacter, RunFor, button, link
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, Where, command, on_button, on_link, on_refusal
from handlers.framework.double_taps import refuse_double_tap
from handlers.framework.error_texts import explain
from handlers.framework.form_card import FormCard
from handlers.framework.refusals import BadInput, Stale
from handlers.framework.replies import Replies, TakeDown, Toast
from handlers.framework.request import Request
from handlers.framework.text import short_name
from handlers.framework.view import Personal, Screen
from handlers.parsing.new_character import read_line
from handlers.presentation import wizard
from handlers.presentation.campaign_card import creation_link
from handlers.presentation.sheet_screen import sheet_screen
from handlers.presentation.wizard_screens import Finish, Step
from locales import N_, _
from rules.character import Character, Role
from rules.ranks import Stat
from rules.sheet import Sheet
from rules.words import fold


class Resume(OnCharacter, frozen=True, tag="wu"):
    pass


@command(
    "new",
    topic=Topic.CHARACTER,
    summary=N_("make a character"),
    examples=N_("/new Mira C B A C B E\n/new"),
    in_conversation=True,
)
async def new(request: Request, call: Call) -> Replies:
    name, ranks, die = read_line(call.rest())
    if ranks and not name:
        raise BadInput(_("The name comes first, and then the ranks."))
    if ranks:
        sheet = Sheet(name=name, ranks=dict(zip(Stat, ranks, strict=True)))
        sheet.health.set_die(*die or (1, 10))
        return await _in_one_line(request, call, sheet)
    if not request.is_private:
        return _invitation(request)
    return await _open_wizard(request, call, name)


async def _open_wizard(request: Request, call: Call, name: str) -> Replies:
    character, draft = await drafts.switch_to_draft(request.game), await request.draft()
    is_another = character and name and character.name and fold(name) != fold(character.name)
    fate = _ask_about_the_draft(call, character, name) if character and is_another else "go on"
    if character and fate in ("go on", "rename"):
        step = Step.RANKS if name and not character.name else Step(draft.step)
        if fate == "rename" or not character.name:
            drafts.rename(request.game, character.id, name)
        return await wizard.show(request, character, step)
    kept = await wizard.shelve(request) if fate == "keep" else None
    call.spends = fate == "drop"
    character = await drafts.start(request.game, draft.campaign_id if character else None)
    drafts.rename(request.game, character.id, name)
    return await wizard.show(request, character, Step.RANKS), kept


def _ask_about_the_draft(call: Call, old: Character, name: str) -> str:
    options = {
        "go on": _("Finish it"),
        "rename": _("Rename it “{new}”", new=short_name(name, 12)),
        "keep": _("Keep it as it is, start anew"),
        "drop": _("🗑 Delete it, start anew"),
    }
    prompt = _(
        "The character “{name}” is not finished yet. What shall I do with it?", name=old.name
    )
    return call.choose("draft", prompt, options, columns=1)


@on_link("new")
async def by_plain_link(request: Request, _rest: str) -> Replies:
    return await _enter(request, None)


@on_link("join")
async def by_invitation(request: Request, invite: str) -> Replies:
    return await _enter(request, await campaigns.accept_invitation(request.game, invite))


@command("prepare", where=Where.PRIVATE, needs_campaign=True, master_only=True)
async def prepare_for_a_player(request: Request, _call: Call) -> Replies:
    campaign_id = request.campaign.id
    kept = await wizard.shelve(request)
    character = await drafts.start(request.game, campaign_id, role=Role.PREPARED)
    return kept, await wizard.show(request, character, Step.NAME)


@on_button(Finish, private_only=True, in_conversation=True)
async def finish(request: Request, press: Finish) -> Replies:
    character = await wizard.editable(request, press.character)
    if (await request.draft()).step == Step.PASTED:
        # It has just been drawn where the answer to a question was.
        await refuse_double_tap(request)
    character = await drafts.finish(request.game, character.id)
    await wizard.close(request)
    is_seated = request.game.is_running and character.place.role is Role.PLAYER
    onward = Toast(_("Done! The game itself goes on in the group.")) if is_seated else None
    return _arrival(request, character), onward


@command(
    "cancel",
    topic=Topic.OTHER,
    summary=N_("stop making a character, or answering a question"),
    examples="/cancel",
    where=Where.PRIVATE,
    in_conversation=True,
)
async def cancel(request: Request, call: Call) -> Replies:
    call.spends = True
    draft = await request.draft()
    if form := await request.cards.find(draft.form_card_id, FormCard):
        await change(draft, form_card_id=None)
        about = form.state.invocation.character
        character = request.table.find(about) or await drafts.switch_to_draft(request.game)
        closed = TakeDown(form.become(Spent()))
        if character and character.id == about and drafts.is_draft(character):
            return await wizard.show(request, character, Step(draft.step))
        return closed, Screen(_("Cancelled."))
    character = await drafts.switch_to_draft(request.game)
    if character is None:
        return Screen(_("There is nothing to cancel."))
    card = await wizard.close(request)
    await change(draft, step="")
    resume = button(_("↩️ Go on after all"), Resume(character.id)) if character.name else None
    stopped = Screen(_("Character creation is cancelled. /new starts again."), [[resume]])
    return stopped, TakeDown(card) if card and not request.origin.pressed_id else None


@on_button(Resume, private_only=True, in_conversation=True)
async def resume(request: Request, press: Resume) -> Replies:
    character = request.controlled(press.character)
    if (await request.draft()).character_id != character.id or not drafts.is_draft(character):
        raise Stale
    return await wizard.show(request, character, Step.RANKS)


async def _enter(request: Request, campaign_id: int | None) -> Replies:
    """An open draft is resumed, for this campaign now."""
    character, draft = await drafts.switch_to_draft(request.game), await request.draft()
    if character is None or character.place.role is not Role.PLAYER:
        kept = await wizard.shelve(request)
        return kept, await wizard.show(
            request, await drafts.start(request.game, campaign_id), Step.NAME
        )
    await drafts.retarget(request.game, character.id, campaign_id)
    return await wizard.show(request, character, Step(draft.step))


@on_refusal(Why.NO_CHARACTER)
async def offer_to_make_one(request: Request, refusal: Refused) -> Replies:
    if request.origin.pressed_id:
        raise refusal
    return Screen(explain(refusal), [[_creation_key(request)]], Personal.ANYWHERE)


def _creation_key(request: Request) -> Button:
    if request.game.campaign:
        return creation_link(request.view)
    return link(_("🧝 Create a character"), request.view.link("new"))


def _invitation(request: Request) -> Screen:
    return Screen(
        _(
            "Characters are made in a private chat with me. Or in one line: <code>/new Mira C B A "
            "C B E</code>"
        ),
        [[_creation_key(request)]],
    )


async def _in_one_line(request: Request, call: Call, sheet: Sheet) -> Replies:
    blank = None
    if request.is_private:
        await request.game.switch(None)
        campaign = await drafts.load_campaign(request.game)
        # Someone who has followed a campaign's link means the character for that campaign.
        if (blank := await wizard.drop_if_blank(request)) and campaign:
            await request.game.switch(campaign.id)
    own = (each for each in request.nameable if each.place.owner == request.user.id)
    if not request.is_private and any(fold(each.name) == fold(sheet.name) for each in own):
        prompt = _(
            "You already play “{name}” here. To change that sheet, open /sheet.", name=sheet.name
        )
        call.confirm(prompt, _("Make a namesake"))
    character = await party.create(request.game, sheet)
    return _arrival(request, character), TakeDown(blank) if blank else None


def _arrival(request: Request, character: Character) -> Replies:
    if request.game.campaign:
        return joining.arrival(request, character)
    screen = sheet_screen(request.view, character)
    join = (
        button(_("👥 Bring to a campaign"), RunFor(character.id, "join"))
        if request.is_private
        else None
    )
    return Screen(screen.text, [*screen.keyboard, [join]])
