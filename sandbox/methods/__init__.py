"""The Bot API methods that the sandbox answers."""

from collections.abc import Callable

from sandbox.methods import changing, delivery, ephemeral, lookup, profile, sending
from sandbox.params import Params
from sandbox.world import World

Method = Callable[[World, Params], object]

ONE_PERSON_METHODS: dict[str, Method] = {
    "editEphemeralMessageText": ephemeral.edit_text,
    "editEphemeralMessageCaption": ephemeral.edit_caption,
    "editEphemeralMessageMedia": ephemeral.edit_media,
    "editEphemeralMessageReplyMarkup": ephemeral.edit_reply_markup,
    "deleteEphemeralMessage": ephemeral.delete,
}
METHODS: dict[str, Method] = {
    "getUpdates": delivery.get_updates,
    "setWebhook": delivery.set_webhook,
    "deleteWebhook": delivery.delete_webhook,
    "getWebhookInfo": delivery.get_webhook_info,
    "sendMessage": sending.send_message,
    "sendPhoto": sending.send_photo,
    "sendDocument": sending.send_document,
    "answerCallbackQuery": sending.answer_callback_query,
    "editMessageText": changing.edit_message_text,
    "editMessageCaption": changing.edit_message_caption,
    "editMessageMedia": changing.edit_message_media,
    "editMessageReplyMarkup": changing.edit_message_reply_markup,
    "deleteMessage": changing.delete_message,
    "pinChatMessage": changing.pin_chat_message,
    "unpinChatMessage": changing.unpin_chat_message,
    "getMe": profile.get_me,
    "setMyCommands": profile.set_my_commands,
    "deleteMyCommands": profile.delete_my_commands,
    "getMyCommands": profile.get_my_commands,
    "setChatMenuButton": profile.set_chat_menu_button,
    "getChatMenuButton": profile.get_chat_menu_button,
    "getChatMember": lookup.get_chat_member,
    "getChatAdministrators": lookup.get_chat_administrators,
    "getFile": lookup.get_file,
    **ONE_PERSON_METHODS,
}

_BY_LOWER_CASE = {name.lower(): name for name in METHODS}


def canonical_name(method: str) -> str:
    return _BY_LOWER_CASE.get(method.lower(), method)
