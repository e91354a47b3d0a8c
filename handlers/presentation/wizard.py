"""The wizard's message, and whose sheet it may show."""

from db.cards import Card, CardState
from db.characters import owned_by
from db.models import Campaign, CharacterRow
from db.rows import change
from game.operations import drafts
from handlers.framework.buttons import Row, Run, RunFor, button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Post, Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import Line, lines
from handlers.framework.view import Screen
from handlers.presentation import sheet_account, wizard_screens
from handlers.presentation.sheet_account import Paste
from handlers.presentation.wizard_screens import Step
from locales import _
from rules.character import Character, Role, Standing
from rules.documents import load
from rules.errors import Denied, Reason
from rules.sheet import Sheet

_EDITOR_STEPS = (Step.RANKS, Step.DIE, Step.HEALTH)


class WizardCard(CardState, tag="wizard"):
    """It marks the wizard's message; the draft's row holds the step."""

    paste: Paste | None = None


async def shelve(request: Request) -> Replies:
    """Keeps an unfinished draft among the user's characters, and says so."""
    old = await drafts.shelve(request.game)
    if old is None:
        return None
    text = _("The unfinished “{name}” is kept as it is, in /chars.", name=old.name)
    delete = button(_("🗑 Delete"), RunFor(old.id, "delete"))
    return Send(lambda _view: Screen(text, [[delete]]), fresh=True)


async def drop_if_blank(request: Request) -> Card[WizardCard] | None:
    """Closes a wizard still waiting for a name, when a character has come by another way."""
    draft = await request.draft()
    card = await request.cards.find(draft.wizard_card_id, WizardCard)
    row = await CharacterRow.get_or_none(id=draft.character_id) if draft.step == Step.NAME else None
    if row is None or load(row.sheet, Sheet).name:
        return None
    await change(draft, step="", campaign_id=None, wizard_card_id=None)
    return card


async def editable(request: Request, character_id: int | None) -> Character:
    """A character being edited in private: the open draft, or a finished one."""
    character = request.controlled(character_id or 0)
    if not request.is_private:
        raise Stale
    if drafts.is_draft(character) and character != await drafts.switch_to_draft(request.game):
        raise Stale
    return character


async def changeable(request: Request, character_id: int | None) -> Character:
    """Like `editable`, but refuses the dying and the unconscious, whose numbers are fixed."""
    return request.editable((await editable(request, character_id)).id)


async def open_by_link(request: Request, character_id: int) -> Character:
    """Goes to the character's table, and keeps the private chat on it."""
    row = await CharacterRow.get_or_none(id=character_id)
    await request.game.switch(row.campaign_id if row else None)
    if request.user.id not in request.table.players:
        raise Denied(Reason.GONE)
    character = await editable(request, character_id)
    await request.game.focus()
    return character


async def show(
    request: Request, character: Character, step: Step, *, note: Line = None, page: int = 0
) -> Replies:
    """A `note` answers what was typed."""
    if not drafts.is_draft(character):
        return wizard_screens.draw(
            request.view, character, step if step in _EDITOR_STEPS else Step.DETAILS
        )
    campaign, draft = await drafts.load_campaign(request.game), await request.draft()
    card = await wizard_card(request)
    paste = card.state.paste = await paste_of(request, character)
    if not (paste and step is Step.PASTED):
        paste, step = None, Step.PREVIEW if step is Step.PASTED else step
        step = step if character.name else Step.NAME
    if step in (Step.DETAILS, Step.PREVIEW) or (paste and not sheet_account.missing_ranks(paste)):
        drafts.settle_health(request.game, character.id)
    await change(draft, step=step, wizard_card_id=card.id, form_card_id=None, buried=False)
    extra = await _pregen_row(request, campaign, character) if step is Step.NAME else []
    title = campaign.title if campaign else ""
    if paste:
        screen = sheet_account.draw(request.view, character, paste, title, page)
    else:
        screen = wizard_screens.draw(request.view, character, step, extra, title=title)
    text = lines(screen.text, "", note) if note else screen.text
    return Post(card, screen=Screen(text, screen.keyboard))


async def go_on(request: Request, character: Character, step: Step) -> Replies:
    """Shows the step after a change, unless the account of a pasted sheet is open."""
    is_pasted = drafts.is_draft(character) and (await request.draft()).step == Step.PASTED
    return await show(request, character, Step.PASTED if is_pasted else step)


async def paste_of(request: Request, character: Character) -> Paste | None:
    card = await request.cards.find((await request.draft()).wizard_card_id, WizardCard)
    paste = card.state.paste if card else None
    return paste if paste and paste.character == character.id else None


async def close(request: Request) -> Card[WizardCard] | None:
    """Detaches the wizard from its message, and forgets what was pasted."""
    draft = await request.draft()
    if card := await request.cards.find(draft.wizard_card_id, WizardCard):
        card.state.paste = None
    await change(draft, wizard_card_id=None)
    return card


async def wizard_card(request: Request) -> Card[WizardCard]:
    card = await request.cards.find((await request.draft()).wizard_card_id, WizardCard)
    return card or await request.cards.create(WizardCard(), None, request.user.id)


async def _pregen_row(request: Request, campaign: Campaign | None, character: Character) -> Row:
    if campaign is None or character.place.role is not Role.PLAYER:
        return []
    own = any(
        where != campaign and not each.is_npc for each, where in await owned_by(request.user.id)
    )
    prepared = CharacterRow.filter(
        campaign_id=campaign.id, role=Role.PREPARED.value, standing=Standing.ACTIVE.value
    )
    if not (own or await prepared.exists()):
        return []
    return [button(_("🎭 Take a pregen"), Run(campaign.id, "bring"))]
