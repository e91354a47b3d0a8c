"""Finding and pressing buttons by their data, which is promised, while their labels are not.

A pattern with a colon is matched against the data, as in "ra:*". Any other is a part of a label,
for names that the evening itself has typed.
"""

import re
from fnmatch import fnmatchcase


def data_of(button):
    """A link that starts the bot reads as "start:" and its payload."""
    link = re.search(r"\?start=(.*)", button.get("url", ""))
    return f"start:{link[1]}" if link else button.get("callback_data", "")


def matching(message, pattern):
    return [
        data_of(button)
        for row in message.keyboard
        for button in row
        if (fnmatchcase(data_of(button), pattern) if ":" in pattern else pattern in button["text"])
    ]


def having(messages, pattern):
    """The lowest of them with such a button."""
    found = [message for message in messages if matching(message, pattern)]
    assert found, f"no {pattern} in {messages[-3:]}"
    return found[-1]


async def press(actor, *patterns, on):
    """Follows a chain of screens as `Actor.taps` does, and returns the last."""
    for pattern in patterns:
        data = matching(having([on], pattern), pattern)[0]
        if data.startswith("start:"):
            on = await actor.whispers("/start " + data.removeprefix("start:"))
            continue
        edits = on.edits
        tap, shown = await send(actor, data, on)
        assert not tap.alert, f"{data}: {tap.text}"
        on = on if on.edits > edits and not on.deleted else shown or on
    return on


async def send(actor, data, message):
    """The tap, and the first message that it has brought or changed in that chat."""
    await actor.looks_at(message)
    taps = []
    shown = await actor._watch(
        message.chat, lambda: taps.append(actor.person.press_data(message, data))
    )
    return taps[0], shown
