"""Asking for a count or a size, which cannot be zero."""

from collections.abc import Iterable

from markupsafe import Markup

from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from locales import _


def ask_positive(call: Call, key: str, prompt: Markup, quick: Iterable[int]) -> int:
    return positive(call.ask_number(key, prompt, quick))


def positive(value: int) -> int:
    if value < 1:
        raise BadInput(_("This takes at least 1."))
    return value
