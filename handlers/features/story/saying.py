"""/say: a line in character."""

import re
from itertools import takewhile

from game.operations import story
from handlers.framework.buttons import Row
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.replies import Replies
from handlers.framework.request import Request
from handlers.framework.text import bold, spaced
from handlers.framework.view import Screen
from handlers.parsing import choosing
from handlers.parsing.names import find_name
from handlers.parsing.new_character import read_name
from handlers.presentation.reports import console_row
from handlers.presentation.story_messages import deliver, retract_row, screens
from locales import N_, _
from locales.forms import can_be, is_an_ordinary_word
from rules.character import Character
from rules.limits import Limit
from rules.words import fold, mentions

_MOST_WORDS_IN_A_NAME = 4
_NAME_AND_A_DASH = re.compile(r"([^\W\d_]{2,30}(?: [^\W\d_]{2,30})?) [-–—] ")


@command(
    "say",
    topic=Topic.CHARACTER,
    summary=N_("a line in character"),
    examples=N_("/say Who goes there?"),
    needs_campaign=True,
)
async def say(request: Request, call: Call) -> Replies:
    speaker, text = await _speaker(request, call)
    name = speaker if isinstance(speaker, str) else speaker.name
    text = text or call.ask_words("text", _("What does {name} say?", name=name))
    if isinstance(speaker, str):
        said, portrait = story.say_as(request.game, speaker, text), ""
    else:
        said, portrait = story.say(request.game, speaker.id, text)
    heading = spaced("💬", bold(said.name))
    line = await deliver(request, request.group, lambda _view: screens(heading, text, portrait))
    rows: list[Row] = [[*retract_row(request), *console_row(request.view)]]
    told = Screen(_("💬 The group has heard {name}.", name=name), rows)
    return line, told if request.is_private else None


async def _speaker(request: Request, call: Call) -> tuple[Character | str, str]:
    """«Слушай: тише» has a colon too, so only the GM is asked about a name that is nobody's."""
    whole = call.text.strip()
    head, colon, rest = whole.partition(":")
    if colon and 0 < len(head) <= Limit.NAME.maximum and len(head.split()) <= _MOST_WORDS_IN_A_NAME:
        found = find_name(
            head, ((each.name, each) for each in request.nameable), shortest_beginning=3
        )
        named = found.candidates if found.length == len(head.rstrip()) else []
        if named:
            chosen = choosing.pick_if_several(request, call, _("Who speaks?"), named)
            return request.controlled(chosen.id), rest.strip()
        if choosing.rules_the_campaign(request) and (
            _is_a_first_name(head) or await _is_a_speaker(request, call, head)
        ):
            return read_name(head), rest.strip()
    if led := _leading_speaker(request, call, whole):
        return led
    if choosing.rules_the_campaign(request):
        dashed = _NAME_AND_A_DASH.match(whole)
        if dashed and dashed[1].istitle() and await _is_a_speaker(request, call, dashed[1]):
            return read_name(dashed[1]), whole[dashed.end() :]
        return choosing.pick(request, call, _("Who speaks?"), request.nameable), whole
    return choosing.own_character(request), whole


def _leading_speaker(request: Request, call: Call, whole: str) -> tuple[Character, str] | None:
    """A name with no colon. «Капитан Стоять!» is his line, and «Капитан, сюда!» is said to him."""
    own = ((each.name, each) for each in choosing.controllable(request))
    found = find_name(whole, own, shortest_beginning=Limit.NAME.maximum)
    head, rest = whole[: found.length], whole[found.length :]
    named = [each for each in found.candidates if mentions(each.name, head)]
    if not named or rest[:1].strip():
        return None
    line = rest.lstrip().removeprefix("—").removeprefix("-").lstrip()
    first = "".join(takewhile(str.isalpha, line))
    is_a_sentence = first[:1].isupper() and (first.isascii() or is_an_ordinary_word(fold(first)))
    is_plain = not line or is_a_sentence or line[0] in '«“"'
    if not (is_plain or (choosing.rules_the_campaign(request) and _ask_if_a_name(call, head))):
        return None
    return choosing.pick_if_several(request, call, _("Who speaks?"), named), line


def _is_a_first_name(head: str) -> bool:
    return head.istitle() and can_be(fold(head), "Name", "nomn")


async def _is_a_speaker(request: Request, call: Call, head: str) -> bool:
    """Of a name that has no sheet."""
    return await story.has_spoken(request.game, read_name(head)) or _ask_if_a_name(call, head)


def _ask_if_a_name(call: Call, head: str) -> bool:
    options = {True: _("Who speaks"), False: _("Part of the line")}
    return call.choose("name", _("What is “{typed}”?", typed=head), options)
