"""Fighters' names on buttons."""

from handlers.core.text import clip, units

_TAIL = 3


def short_name(name: str, limit: int = 24) -> str:
    """Cut in the middle, because copies of an NPC differ only in the number at the end."""
    return name if units(name) <= limit else clip(name, limit - _TAIL) + name[-_TAIL:]
