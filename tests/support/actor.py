"""A person at the table, who types and taps."""

from itertools import takewhile

from sandbox.keyboards import find_button

DOUBLE_TAP_SECONDS = 0.25
_LOOK_SECONDS = 1.25


def under_the_finger(key, old_keyboard, message):
    """The button that now stands where `key` stood."""
    if message.deleted or not message.keyboard:
        return None
    number, row = next(pair for pair in enumerate(old_keyboard) if key in pair[1])
    keys = message.keyboard[min(number, len(message.keyboard) - 1)]
    return keys[int((row.index(key) + 0.5) / len(row) * len(keys))]


class Actor:
    """Each action waits for the bot to answer it in full."""

    def __init__(self, stage, person, group):
        self.stage, self.person, self.group = stage, person, group

    @property
    def private(self):
        return self.person.private

    @property
    def last(self):
        """The bot's lowest message in this person's private chat."""
        return self.private.bot_messages[-1]

    @property
    def menus(self):
        """What this person alone sees in the group."""
        return self.person.sees_alone(self.group)

    async def says(self, text, **options):
        """In the group. Returns the first message that the bot sent, or else edited; or None."""
        return await self._watch(self.group, lambda: self.person.send(self.group, text, **options))

    async def whispers(self, text, **options):
        """The same in private."""
        return await self._watch(
            self.private, lambda: self.person.send(self.private, text, **options)
        )

    async def sends_file(self, content, name):
        return await self._watch(
            self.private, lambda: self.person.send_document(self.private, content, name)
        )

    async def sends_photo(self, content):
        return await self._watch(
            self.private, lambda: self.person.send_photo(self.private, content)
        )

    async def presses(self, label, on):
        """Returns the tap, with its toast in `.text`; None for a link."""
        await self.looks_at(on)
        return await self.presses_at_once(label, on)

    async def presses_at_once(self, label, on):
        tap = self.person.press(on, label)
        await self.stage.settle()
        return tap

    async def double_taps(self, label, on):
        """The second tap lands on whatever the first has drawn there. Returns that tap, if any."""
        keyboard = on.keyboard
        await self.presses(label, on)
        await self.stage.pass_time(DOUBLE_TAP_SECONDS)
        second = under_the_finger(find_button(keyboard, label), keyboard, on)
        return await self.presses_at_once(second["text"], on) if second else None

    async def looks_at(self, message):
        """A tap that is meant comes over a second after one's last on the same message."""
        telegram = self.stage.telegram
        recent = takewhile(
            lambda tap: telegram.now() - tap.pressed_at < _LOOK_SECONDS, reversed(telegram.taps)
        )
        if any(tap.by is self.person and tap.message.id == message.id for tap in recent):
            await self.stage.pass_time(_LOOK_SECONDS)

    async def taps(self, *labels, on):
        """Follows a chain of screens, and returns the last. A refusal fails the test."""
        for label in labels:
            is_link = any(
                "url" in key and label in key["text"] for row in on.keyboard for key in row
            )
            await self.looks_at(on)
            taps = []
            press = lambda: taps.append(self.person.press(on, label))  # noqa: B023, E731
            before = on.edits
            shown = await self._watch(self.private if is_link else on.chat, press)
            assert not (taps[0] and taps[0].alert), f"{label}: {taps[0].text}"
            on = on if on.edits > before and not on.deleted and not is_link else shown or on
        return on

    async def _watch(self, chat, act):
        def seen():
            return [*chat.bot_messages, *self.person.sees_alone(chat)]

        before = {message: message.edits for message in seen()}
        act()
        await self.stage.settle()
        sent = [message for message in seen() if message not in before]
        edited = [message for message, edits in before.items() if message.edits > edits]
        return next(iter(sent + edited), None)
