"""Finding the table that an update belongs to, and refusing one that reaches for another."""

from db.cards import Cards, CardState
from db.models import CardRow, CharacterRow, Membership, User
from db.rows import change
from db.tables import StoredTable
from db.users import meet, running_memberships
from db.wanted_sheets import WantedSheets
from game.refusals import Refused, Why
from game.transaction import Game, enter
from handlers.framework.buttons import CallbackData, Detach, OnCampaign, OnCard, OnCharacter
from handlers.framework.call import Person, row_id
from handlers.framework.refusals import Refusal, Stale, not_your_buttons
from handlers.framework.request import ONE_PERSON_MESSAGE, EditTarget, Request, UpdateContext
from locales import _
from rules.table import Table

# In place of a campaign's id: whichever table the user's private commands act on.
FOCUS = -1


def nobody() -> User:
    """Stands in for an anonymous sender, whose shared id must never be stored as a person."""
    return User(id=0, telegram_id=0, name="")


async def open_request(
    origin: UpdateContext,
    sender: Person | None,
    *,
    as_master: bool = False,
    campaign_id: int | None = FOCUS,
    sheets: WantedSheets | None = None,
) -> Request:
    """A group has its own campaign; a private chat has the given one, or else the user's focus."""
    dice, now = origin.dice, origin.now
    stored = None
    if not origin.is_private:
        stored = await StoredTable.of_campaign(dice, now, sheets, chat_id=origin.chat_id)
    if sender is None:
        stored = stored or StoredTable(Table(dice, now=now), None)
        return Request(origin, Game(stored, nobody(), Cards(now)))
    known = stored.user_with(sender.telegram_id) if stored else None
    user = await meet(sender.telegram_id, sender.name, sender.username, known)
    if origin.is_private and campaign_id == FOCUS:
        campaign_id = await _focus_of(user, as_master=as_master)
    if origin.is_private and campaign_id:
        stored = await StoredTable.of_campaign(dice, now, sheets, id=campaign_id)
    game = await enter(user, stored, dice, now, privately=origin.is_private)
    if origin.is_private and (origin.typed_id or origin.pressed_id):
        # Only now: the campaign is always locked before the person.
        await change(game.user, has_private_chat=True)
    is_editable = origin.pressed_id and origin.press_is_genuine
    return Request(origin, game, EditTarget(origin.pressed_id) if is_editable else None)


async def go_to_own(request: Request, linked: str) -> int:
    """Moves the private chat to the campaign that a link names, if the sender is a member."""
    if not await Membership.exists(user_id=request.user.id, campaign_id=row_id(linked)):
        raise Refusal(_("You are not in that campaign yet. Make a character on its card first."))
    await request.game.switch(row_id(linked))
    await request.game.focus()
    return row_id(linked)


async def campaign_of(press: CallbackData) -> int | None:
    match press:
        case OnCampaign():
            return press.campaign or None
        case OnCard():
            return await campaign_of_card(press.card)
        case OnCharacter():
            rows = await CharacterRow.filter(id=press.character).values_list("campaign_id")
            return rows[0][0] if rows else None
    return None


async def campaign_of_card(card_id: int) -> int | None:
    rows = await CardRow.filter(id=card_id).values_list("campaign_id")
    return rows[0][0] if rows else None


async def check_press(request: Request, press: CallbackData, *, when_archived: bool) -> None:
    """The data of a button is the client's word, so every press is checked against the chat."""
    game = request.game
    if game.campaign and not game.is_running and not when_archived:
        raise Refused(Why.CAMPAIGN_HAS_ENDED)
    if isinstance(press, OnCampaign) and press.campaign != (game.campaign_id or 0):
        raise Stale
    if isinstance(press, OnCharacter) and not await game.load_character(press.character):
        raise Stale
    if isinstance(press, OnCard):
        card = await request.cards.get(press.card, CardState)
        shown = await card.message_in(request.origin.chat_id)
        if shown is None or (card.row.campaign_id != game.campaign_id and not when_archived):
            raise Stale
        if card.row.campaign_id is None and card.row.owner_id not in (None, request.user.id):
            raise not_your_buttons()
        if request.origin.pressed_one_person:
            request.edit_target = EditTarget(ONE_PERSON_MESSAGE, shown.id)
            return
        if isinstance(press, Detach):
            return
        # After a crash a card may have been sent twice; the copy in use is the one to redraw.
        if request.origin.press_is_genuine:
            await change(shown, message_id=request.origin.pressed_id)
        request.edit_target = EditTarget(shown.message_id, shown.id)


async def _focus_of(user: User, *, as_master: bool) -> int | None:
    if user.focus_campaign_id is None and not as_master:
        return None
    memberships = await running_memberships(user.id).order_by("-id")
    ruled = [member.campaign_id for member in memberships if member.is_master]
    if as_master and ruled and user.focus_campaign_id not in ruled:
        return ruled[0]
    in_focus = any(member.campaign_id == user.focus_campaign_id for member in memberships)
    return user.focus_campaign_id if in_focus else None
