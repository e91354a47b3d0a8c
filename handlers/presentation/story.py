"""Scenes, lines in character, whispers and handouts, as the journal tells them."""

from markupsafe import Markup

from handlers.framework.text import clip, labelled, lines, spaced
from locales import _
from rules.events import Event
from rules.scenes import SceneBegan, SceneEnded
from rules.story import HandedOut, Said, Whispered
from rules.words import one_line

_ROOM = 300


def tell(event: Event) -> Markup | None:
    match event:
        case Said():
            return spaced("💬", labelled(event.name, _brief(event.text)))
        case Whispered(by_master=True):
            return _("🤫 The GM → {name}: {text}", name=event.name, text=_brief(event.text))
        case Whispered():
            return _("🤫 {name} → the GM: {text}", name=event.name, text=_brief(event.text))
        case HandedOut():
            shown = _("📜 The GM shows → {name}", name=event.name or _("everyone"))
            return labelled(shown, title_of(event.text, _ROOM))
        case SceneBegan():
            return lines(
                _("🎬 A scene begins: {name}", name=event.name), clip(event.text, 700) or None
            )
        case SceneEnded():
            return _("🎬 The scene is over: {name}", name=event.name)
    return None


def title_of(text: str, room: int) -> str:
    return _brief(text, room) or str(_("a picture"))


def _brief(text: str, room: int = _ROOM) -> str:
    return clip(one_line(text[: 2 * room]), room)
