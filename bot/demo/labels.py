"""The chat page's own words."""

from handlers.framework.text import plain
from locales import _, current_language, pgettext
from sandbox.page import Labels


def page_labels() -> Labels:
    labels = {
        "title": _("rankroll demo"),
        "about": _(
            "This is the real bot in a pretend Telegram. You play everyone at the table: switch "
            "between people at the top of the chat."
        ),
        "hints": _("What to try"),
        "people": _("Playing as"),
        "private_chat": _("Private chat"),
        "pinned": _("Pinned message"),
        "no_messages": _("No messages yet. Send /start"),
        "message": pgettext("chat page", "Message"),
        "send": pgettext("chat page", "Send"),
        "commands": pgettext("chat page", "Commands"),
        "attach": pgettext("chat page", "Attach"),
        "photo": pgettext("chat page", "Photo"),
        "file": pgettext("chat page", "File"),
        "reply": pgettext("chat page", "Reply"),
        "back": _("Back"),
        "close": pgettext("chat page", "Close"),
        "cancel": pgettext("chat page", "Cancel"),
        "restart": pgettext("chat page", "Start again"),
        "restart_empty": pgettext("chat page", "Start empty"),
        "confirm_restart": _("Every message and character in the demo will be erased."),
        "only_you": _("Only you see this"),
        "restart_app": _("Restart Telegram"),
        "app_restarted": _("Telegram has restarted. Messages that only you saw are gone."),
        "starting": _("Setting the table…"),
        "offline": _("The demo has stopped. Run it again: rankroll demo"),
        "no_answer": _("The bot has not answered."),
        "refused": _("That did not work: the message or the link is not available here."),
        "too_long": _("A message holds 4096 characters, and a file's caption 1024."),
        "bad_file": _("The file is empty or larger than 50 MB."),
        "bad_photo": _("A photo must be PNG, JPEG, GIF or WebP."),
    }
    return Labels(
        language=current_language(), **{name: plain(text) for name, text in labels.items()}
    )
