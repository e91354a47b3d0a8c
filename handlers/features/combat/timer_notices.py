"""What the turn timer says when time is short, and when it is up."""

from functools import partial

from markupsafe import Markup

from handlers.framework.replies import Replies, Send
from handlers.framework.request import Request
from handlers.framework.text import joined, lines
from handlers.framework.view import Screen, View
from handlers.presentation.house_rules import seconds
from handlers.presentation.reports import campaign_line
from handlers.presentation.turns.by_post import turn_row
from locales import _
from rules.events import TurnNote, TurnNoted

_MOST_NAMED = 6


def warn_of_the_time(request: Request, left: int) -> Replies:
    """By post it goes to the private chat, where there is one."""
    table, users = request.table, request.game.users
    in_the_group, sends = [], []
    for character in table.acting[:_MOST_NAMED]:
        runner = users.get(table.runner_of(character) or 0)
        if table.rules.is_by_post and runner and runner.has_private_chat:
            to = request.private_chat_of(runner.id)
            sends.append(Send(partial(_reminder, character.name, left), to))
        else:
            in_the_group.append(request.view.mention(runner.id if runner else None, character.name))
    return sends, Screen(_time_left(joined(in_the_group), left)) if in_the_group else None


def tell_the_masters(request: Request) -> Replies:
    events = request.game.events
    late = [e.who.name for e in events if isinstance(e, TurnNoted) and e.note is TurnNote.AWAITED]
    return [Send(partial(_time_is_up, late), each) for each in request.consoles if late]


def _reminder(name: str, left: int, view: View) -> Screen:
    return Screen(lines(campaign_line(view), _time_left(name, left)), [turn_row(view)])


def _time_left(name: str, left: int) -> Markup:
    return _("⏱ {name}: {time} left to end the turn.", name=name, time=seconds(left))


def _time_is_up(names: list[str], view: View) -> Screen:
    text = _("⏰ {name}: time is up. Play the turn, end it, or wait.", name=joined(names))
    return Screen(lines(campaign_line(view), text), [turn_row(view)])
