"""A dash with a space after it, which people type both as punctuation and as a minus."""

import re

from handlers.framework.arguments import Arguments
from handlers.framework.call import Call
from handlers.framework.text import signed
from locales import _

LONE_DASH = re.compile(r"[-–—](?=\s)")


def number_after_a_dash(arguments: Arguments) -> tuple[int, Arguments] | None:
    """The 15 of «ловкость — 15», and the place after it. After a figure a dash is a minus."""
    after = arguments.fork()
    is_after_a_word = arguments.text[: arguments.start].rstrip()[-1:].isalpha()
    number = after.number() if is_after_a_word and after.match(LONE_DASH) else None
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
