"""Finding the command that a message starts with, also where Telegram sees none or another."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from telegram import Message, MessageEntity
from telegram.constants import ChatType

from handlers.framework.declarations import Command, Topic

# Possessive, so that the link "/roll/x" does not shrink until it passes for "/r".
_EXACT = re.compile(r"/(?P<name>\w++)(?:@(?P<bot>[A-Za-z0-9_]++))?+(?![/<>])")
_ADDRESSEE = re.compile(r"/[^\s@]*(?P<whole>@(?P<bot>[A-Za-z0-9_]+))")
_FIRST_LETTERS = re.compile(r"/(?:[a-z]++|[а-яё]++)(?![/<>]|[^\W\da-zа-яё])", re.IGNORECASE)
_DIE = re.compile(r"[dкд][0-9%]", re.IGNORECASE)
_QUOTING = (
    MessageEntity.CODE,
    MessageEntity.PRE,
    MessageEntity.BLOCKQUOTE,
    MessageEntity.EXPANDABLE_BLOCKQUOTE,
    MessageEntity.TEXT_LINK,
)
_IN_LATIN = str.maketrans(
    dict(zip("абвгдезийклмнопрстуфхэ", "abvgdeziiclmnoprstufhe", strict=True)) | {"ч": "ch"}
)


class TypedCommand(NamedTuple):
    # None if it is meant for this bot, which has no such command.
    command: Command | None
    arguments: str = ""


class CommandReader:
    def __init__(self, commands: Iterable[Command]) -> None:
        self._by_name = {name: each for each in commands for name in (each.name, *each.aliases)}
        self._by_sound = {
            sound: each for name, each in self._by_name.items() for sound in _sounds_of(name)
        }

    def read(self, message: Message) -> TypedCommand | None:
        """None unless the text or the caption starts with a command for this bot."""
        text = message.text or message.caption or ""
        is_private = message.chat.type == ChatType.PRIVATE
        # A file sent in private is always to be imported.
        if not text.startswith("/") or _is_quoted(message) or (message.document and is_private):
            return None
        own_name, exact = message.get_bot().username.lower(), _EXACT.match(text)
        command = self._by_name.get(exact["name"].lower()) if exact else None
        if exact and command and (exact["bot"] or own_name).lower() == own_name:
            return TypedCommand(command, text[exact.end() :])
        if addressee := _ADDRESSEE.match(text):
            if addressee["bot"].lower() != own_name:
                return None
            text = text.replace(addressee["whole"], "", 1)
        guess = self._guess(text)
        if is_private or addressee:
            return guess or (TypedCommand(None) if exact else None)
        # In a group "/map2" or "/хелп" may be another bot's, and a wrong guess could do harm.
        return guess if guess and guess.command and guess.command.topic is Topic.DICE else None

    def _guess(self, text: str) -> TypedCommand | None:
        """A command that is glued to its arguments, as in "/rd20", or spelt in Cyrillic."""
        letters = _FIRST_LETTERS.match(text)
        if letters is None:
            return None
        last = letters.end()
        for end in (last, last - 1) if _DIE.match(text, last - 1) else (last,):
            name = text[1:end].lower()
            known = self._by_name if name.isascii() else self._by_sound
            if command := known.get(name.translate(_IN_LATIN)):
                return TypedCommand(command, text[end:])
        return None


def _sounds_of(name: str) -> tuple[str, str]:
    """With and without its double letters: «ролл» and «рол», «чекк» and «чек»."""
    name = name.replace("k", "c")
    return name, "".join(letter for letter, _run in groupby(name))


def _is_quoted(message: Message) -> bool:
    entities = message.entities or message.caption_entities
    return any(each.offset == 0 and each.type in _QUOTING for each in entities)
