"""Turning a handler's replies into rows of the outbox."""

import dataclasses

from msgspec.structs import replace

from db.outgoing import Detour, Removal
from handlers.framework import controls
from handlers.framework.card_writer import CardWriter
from handlers.framework.outbox_items import as_text_item, fallback
from handlers.framework.outbox_writer import OutboxWriter, Output
from handlers.framework.replies import (
    Attach,
    CloseMenu,
    Delete,
    Post,
    Redraw,
    Replies,
    Send,
    SetMenu,
    TakeDown,
    Toast,
    flatten,
)
from handlers.framework.request import Controls, Request
from handlers.framework.text import fits, italic, lines
from handlers.framework.view import Audience, Personal, Screen
from locales import speaking


async def write(request: Request, replies: Replies) -> Output:
    out = OutboxWriter(request)
    cards = CardWriter(out)
    for reply in flatten(replies):
        match reply:
            case Toast():
                out.output.toast = out.output.toast or reply
            case Screen():
                await _show(out, _kept_personal(request, reply), request.here)
            case Send():
                await _send(out, reply)
            case Post():
                await cards.post(reply)
            case Redraw():
                await cards.redraw(reply)
            case TakeDown():
                await cards.take_down(reply)
            case Delete():
                await out.put(request.origin.chat_id, Removal(message_id=reply.message_id))
            case CloseMenu():
                await out.close_menu()
            case Attach():
                await _attach(out, reply)
            case SetMenu():
                await out.put(reply.to.chat_id, reply.menu)
    await out.delete_unused_target()
    return out.output


def _kept_personal(request: Request, screen: Screen) -> Screen:
    """What is only looked up from a one-person menu, such as the journal, stays in it."""
    stays = request.origin.pressed_one_person and not (screen.personal or request.game.entry)
    return dataclasses.replace(screen, personal=Personal.IN_THE_GROUP) if stays else screen


async def _show(
    out: OutboxWriter, screen: Screen, to: Audience, *, fresh: bool = False, **how: bool
) -> None:
    request, item, place = out.request, as_text_item(screen), out.place(screen, to)
    if place is Controls.SHARED:
        item = out.address(item, to, fresh, **how)
        is_news = not (item.keyboard or item.message_id or item.posting_id or to.is_private)
        await out.put(to.chat_id, replace(item, shared_keys=[] if is_news else None))
        return
    shared = out.as_a_reply(item)
    detour = Detour(to.chat_id, shared)
    if controls.can_go_private(request, screen.personal):
        # Nothing else there says which group's command this answers.
        source = italic(request.origin.chat_title) if request.origin.typed_id else None
        whole = lines(source, screen.text)
        private = as_text_item(dataclasses.replace(screen, text=whole)) if fits(whole) else item
        detour = Detour(request.user.telegram_id, replace(private, detour=detour))
    if place is Controls.PRIVATE:
        out.point_to_the_private_chat()
        await out.put(detour.chat_id, detour.text)
    else:
        await out.show_alone(shared, detour)


async def _send(out: OutboxWriter, reply: Send) -> None:
    to = reply.to or out.request.here
    with speaking(to.language):
        screen = reply.draw(out.request.view_for(to))
    if screen:
        await _show(
            out,
            screen,
            to,
            fresh=reply.fresh,
            silent=reply.silent,
            waits_quietly=reply.waits_quietly,
        )


async def _attach(out: OutboxWriter, reply: Attach) -> None:
    to = reply.to or out.request.here
    item = replace(reply.attachment, thread_id=to.thread_id, nudge=out.nudge(to))
    with speaking(to.language):
        text = reply.as_text(out.request.view_for(to)) if reply.as_text else item.caption
        words = fallback(str(text), is_a_document=bool(item.filename))
    await out.put(to.chat_id, replace(item, fallback=words))
