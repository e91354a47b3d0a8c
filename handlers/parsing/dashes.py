"""A dash with a space after it, which people type both as punctuation and as a minus."""

import re

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.text import signed
from locales import _

LONE_DASH = re.compile(r"[-–—](?=\s)")
ARROW = re.compile(r"->|=>|→")
# As after the name in «Мира: Оглушение».
DASH_OR_COLON = re.compile(rf":|{LONE_DASH.pattern}")


def number_after_a_dash(arguments: Arguments) -> tuple[int, Arguments] | None:
    """The 15 of «ловкость — 15», and the place after it."""
    after = arguments.fork()
    number = after.number() if after.match(LONE_DASH) else None
    return None if number is None else (number, after)


def settle_a_dash(call: Call) -> None:
    """Asks whether «Мира — 2» is 2 or −2, and in the first case passes over the dash."""
    found = number_after_a_dash(call)
    if found is None:
        return
    number, after = found
    prompt = _("What does “{words}” mean here?", words=call.text[call.start : after.position])
    if call.choose(f"dash{call.start}", prompt, {True: str(number), False: signed(-number)}):
        call.match(LONE_DASH)
