"""Reading several characters' names, however they are joined."""

from handlers.core import people
from handlers.core.call import Call
from handlers.core.request import Request
from locales import words
from rules.character import Character


def named_characters(
    request: Request, call: Call, shortest: int | None = 1, *, before_text: bool = False
) -> list[Character]:
    """Joined by commas, by "and", or, unless free text follows them, by nothing."""
    named = people.typed_characters(request, call, shortest=shortest)
    while named:
        start = call.position
        joined = call.keyword(words("and"))
        if before_text and not joined:
            break
        more = people.typed_characters(request, call, shortest=shortest if joined else None)
        if not more:
            call.position = start
            break
        named = named + [each for each in more if each not in named]
    return named
