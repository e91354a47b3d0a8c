"""Addressing items and putting them into the outbox. The pressed message is used once."""

from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from db import outbox
from db.outbox import Queued
from db.outgoing import AnyOutboxItem, Detour, Nudge, Removal, Text
from handlers.framework import controls
from handlers.framework.buttons import link
from handlers.framework.outbox_items import as_text_item
from handlers.framework.replies import Toast
from handlers.framework.request import Controls, EditTarget, Request
from handlers.framework.view import Audience, Personal, Screen
from locales import DEFAULT_LANGUAGE, _, speaking


@dataclass
class Output:
    """What is handed to delivery once the transaction has committed."""

    items: list[Queued] = field(default_factory=list)
    toast: Toast | None = None
    language: str = DEFAULT_LANGUAGE


class OutboxWriter:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.output = Output(language=request.here.language)

    async def put(self, chat_id: int, item: AnyOutboxItem) -> None:
        origin = self.request.origin
        is_over_a_picture = origin.pressed_a_picture and chat_id == origin.chat_id
        if is_over_a_picture and isinstance(item, Text) and item.message_id == origin.pressed_id:
            item = replace(item, over_a_picture=True)
        self.output.items.append(await outbox.post(chat_id, item, origin.now))

    def address(self, item: Text, to: Audience, fresh: bool, **options: Any) -> Text:
        request, edit_target, reply_to = self.request, EditTarget(None), None
        if to.chat_id == request.origin.chat_id:
            if request.edit_target and not (fresh or request.origin.pressed_one_person):
                edit_target, request.edit_target = request.edit_target, None
            elif not to.is_private and not self._wrote_to(to.chat_id):
                reply_to = request.origin.typed_id
        return replace(
            item,
            thread_id=to.thread_id,
            message_id=edit_target.message_id,
            posting_id=edit_target.posting_id,
            reply_to=reply_to,
            nudge=self.nudge(to),
            **options,
        )

    def place(self, screen: Screen, to: Audience) -> Controls:
        is_here = to.chat_id == self.request.origin.chat_id
        return controls.place_for(self.request, screen.personal if is_here else None)

    def as_a_reply(self, item: Text) -> Text:
        origin = self.request.origin
        return replace(item, thread_id=origin.thread_id, reply_to=origin.typed_id)

    async def show_alone(self, item: Text, detour: Detour) -> None:
        request = self.request
        in_the_pressed = controls.holds_a_one_person_message(request)
        if in_the_pressed:
            request.edit_target = None
        alone = controls.sender_alone(request, in_the_pressed=in_the_pressed)
        await self.put(request.origin.chat_id, replace(item, one_person=alone, detour=detour))

    def point_to_the_private_chat(self) -> None:
        self.output.toast = self.output.toast or Toast(_("The menu is in your chat with me."))

    async def close_menu(self, *, the_pressed: bool = False) -> None:
        request = self.request
        if the_pressed or controls.place_for(request, Personal.IN_THE_GROUP) is Controls.ONE_PERSON:
            alone = controls.sender_alone(request, in_the_pressed=the_pressed)
            await self.put(request.origin.chat_id, Removal(one_person=alone))

    async def delete_unused_target(self) -> None:
        edit_target = self.request.edit_target
        if edit_target and controls.holds_a_one_person_message(self.request):
            # Whatever has come of the tap is shown somewhere else.
            if edit_target.spent or self.output.items:
                await self.close_menu(the_pressed=True)
        elif edit_target and edit_target.spent:
            removal = Removal(message_id=edit_target.message_id, posting_id=edit_target.posting_id)
            await self.put(self.request.origin.chat_id, removal)

    def nudge(self, to: Audience) -> Nudge | None:
        """A bot cannot write first, so the reader is asked in the group to open the chat."""
        request = self.request
        if not to.is_private or to.chat_id == request.origin.chat_id:
            return None
        if request.is_private and not request.game.is_running:
            return None
        group = request.group
        view = request.view_for(group)
        reader = request.game.users.get(to.user_id or 0, request.user)
        with speaking(group.language):
            text: Markup = _(
                "{name}, I have a private message for you. Open the chat with me and it will "
                "arrive.",
                name=view.mention(reader.id, reader.name),
            )
            screen = Screen(text, [[link(_("Open the chat"), view.link("mail"))]])
        return Nudge(group.chat_id, replace(as_text_item(screen), thread_id=group.thread_id))

    def _wrote_to(self, chat_id: int) -> bool:
        return any(each.chat_id == chat_id for each in self.output.items)
