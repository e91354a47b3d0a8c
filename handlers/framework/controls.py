"""Where a screen goes that only its asker needs: to them alone, to their chat, or to everybody."""

from dataclasses import replace

from db import sql
from db.cards import NoSuchCard
from db.outgoing import OnePerson
from game.refusals import Refused, Why
from handlers.framework.double_taps import DOUBLE_TAP_SECONDS
from handlers.framework.request import ONE_PERSON_MESSAGE, Controls, Request
from handlers.framework.view import Personal


def place_for(request: Request, personal: Personal | None) -> Controls:
    """`SHARED` means the chat that the update came from, even a private one."""
    origin, user = request.origin, request.user
    if personal is None or origin.is_private or not user.id or user.controls == Controls.SHARED:
        return Controls.SHARED
    can_be_alone = Controls.ONE_PERSON in origin.places
    is_private_better = user.controls == Controls.PRIVATE or not can_be_alone
    if is_private_better and can_go_private(request, personal):
        return Controls.PRIVATE
    return Controls.ONE_PERSON if can_be_alone else Controls.SHARED


def can_go_private(request: Request, personal: Personal | None) -> bool:
    is_open = request.user.has_private_chat and Controls.PRIVATE in request.origin.places
    return personal is Personal.ANYWHERE and is_open


def sender_alone(request: Request, *, in_the_pressed: bool) -> OnePerson:
    origin = request.origin
    message_id = origin.one_person_id if in_the_pressed else None
    return OnePerson(request.user.telegram_id, origin.now, origin.tap_id, message_id)


def holds_a_one_person_message(request: Request) -> bool:
    """Whether the pressed message is one, and nothing has taken its place yet."""
    return bool(request.edit_target and request.edit_target.message_id == ONE_PERSON_MESSAGE)


def close(request: Request) -> None:
    """The pressed message goes, unless a reply takes its place."""
    request.edit_target = request.edit_target and replace(request.edit_target, spent=True)


async def close_if_stale(request: Request, error: Exception) -> None:
    """Closes a stale one-person menu, unless a double tap's first half has just redrawn it."""
    is_stale = isinstance(error, NoSuchCard) or (
        isinstance(error, Refused) and error.why in (Why.STALE, Why.TURN_IS_OVER)
    )
    if not (is_stale and holds_a_one_person_message(request)):
        return
    if not await sql.follows_a_tap(request.origin.update_id, DOUBLE_TAP_SECONDS):
        close(request)
