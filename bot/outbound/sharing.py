"""Putting results that have had to wait into one message."""

from markupsafe import Markup

from db.outgoing import AnyOutboxItem, Text
from handlers.framework.text import fits

_MOST_KEYS = 20
_KEYS_IN_A_ROW = 2


def joined(first: AnyOutboxItem, second: AnyOutboxItem) -> Text | None:
    """None if they cannot share a message.

    The joined message belongs to no card. It has a button for each result, which posts that card.
    """
    if not (isinstance(first, Text) and isinstance(second, Text)):
        return None
    if first.shared_keys is None or second.shared_keys is None:
        return None
    html, keys = f"{first.html}\n\n{second.html}", first.shared_keys + second.shared_keys
    # Both texts have been escaped.
    is_short = len(keys) <= _MOST_KEYS and fits(Markup(html))
    if first.thread_id != second.thread_id or not is_short:
        return None
    return Text(
        html=html,
        keyboard=[keys[at : at + _KEYS_IN_A_ROW] for at in range(0, len(keys), _KEYS_IN_A_ROW)],
        thread_id=first.thread_id,
        silent=first.silent and second.silent,
        shared_keys=keys,
    )
