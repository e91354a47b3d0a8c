"""What the visitor does in a scene, read from the fields of a form."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode, urlsplit

from aiohttp import web

from sandbox.chats import Chat
from sandbox.entities import MAX_CAPTION, MAX_TEXT
from sandbox.keyboards import start_payload
from sandbox.messages import Message
from sandbox.page.scene import Scene
from sandbox.page.views import picture_type
from sandbox.people import Person
from sandbox.taps import Tap


class Refused(Exception):
    """Carries the name of the label that says why."""

    def __init__(self, label: str = "refused") -> None:
        super().__init__(label)
        self.label = label


class Action:
    def __init__(self, scene: Scene, fields: Mapping[str, object]) -> None:
        self._scene, self._fields = scene, fields
        if self._text("scene") != scene.id:
            raise Refused

    @property
    def person(self) -> Person:
        for seat in self._scene.seats:
            if str(seat.person.id) == self._text("person"):
                return seat.person
        raise Refused

    @property
    def chat(self) -> Chat:
        for chat in self._scene.chats:
            if str(chat.id) == self._text("chat"):
                return chat
        raise Refused

    @property
    def message(self) -> Message:
        for page_id, message in self._scene.numbered(self.chat).items():
            if str(page_id) == self._text("message"):
                return message
        raise Refused

    def send(self) -> None:
        # A form turns every line break into CRLF.
        text = self._text("text").replace("\r\n", "\n").strip()
        reply_to = self.message if self._text("message") else None
        upload = self._fields.get("photo", self._fields.get("file"))
        if len(text) > (MAX_TEXT if upload is None else MAX_CAPTION):
            raise Refused("too_long")
        if upload is None:
            self.person.send(self.chat, text, reply_to)
        elif not isinstance(upload, web.FileField) or not (data := upload.file.read()):
            raise Refused("bad_file")
        elif "photo" not in self._fields:
            self.person.send_document(self.chat, data, upload.filename, text, reply_to)
        elif picture_type(data):
            self.person.send_photo(self.chat, data, text, reply_to)
        else:
            raise Refused("bad_photo")

    def press(self) -> Tap:
        """By its data, not its place: the keyboard may have been redrawn under the finger."""
        if self.chat not in (self._scene.group, self.person.private) or not self._text("data"):
            raise Refused
        return self.person.press_data(self.message, self._text("data"))

    def follow_link(self) -> Chat:
        """Starts the bot as a t.me link would, and returns the chat where that happened."""
        bot = self._scene.telegram.bot.username or ""
        for kind, chat, command in (
            ("start", self.person.private, "/start"),
            ("startgroup", self._scene.group, f"/start@{bot}"),
        ):
            if (payload := start_payload(self._text("url"), bot, kind)) is not None:
                self.person.send(chat, f"{command} {payload}")
                return chat
        raise Refused

    def launch_app(self) -> str:
        """The address at which Telegram would open it, from a button's or else from the menu."""
        query, telegram = urlsplit(self._text("url")).query, self._scene.telegram
        start = dict(parse_qsl(query)).get("startapp", "")
        query = urlencode({"tgWebAppStartParam": start}) if start else query
        launch = {"tgWebAppData": telegram.init_data(self.person, start), "tgWebAppPlatform": "web"}
        return f"/app/?{query}#{urlencode(launch)}"

    def _text(self, name: str) -> str:
        value = self._fields.get(name, "")
        if not isinstance(value, str):
            raise Refused
        return value
