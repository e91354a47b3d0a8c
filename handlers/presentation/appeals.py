"""What players ask of the GM."""

from markupsafe import Markup

from game.records import RestRequest
from handlers.framework.text import joined, lines, some
from handlers.framework.view import View
from handlers.presentation.harm import rest_heading
from locales import _
from rules.deeds import Aim
from rules.events import RestTaken
from rules.table import Table


def rest_request(view: View, asked: RestRequest) -> Markup:
    names = [each.name for each in view.characters() if each.id in asked.resting]
    return lines(
        _(
            "{name} suggests a rest. The GM decides: {masters}",
            name=asked.name,
            masters=_masters(view),
        ),
        rest_heading(RestTaken(asked.minutes)),
        _("Only for: {names}", names=some(names, 12)) if asked.resting else None,
    )


def rest_answers(asked: RestRequest) -> dict[bool, Markup]:
    return {True: _("✅ Allow") if asked.resting else _("✅ The party rests"), False: _("Not now")}


def bonus_attack_request(view: View, table: Table, aim: Aim) -> Markup:
    return _(
        "Target: {names}. An attack as a Bonus Action needs the GM's leave: {masters}",
        names=joined(each.name for each in map(table.find, aim.targets) if each),
        masters=_masters(view),
    )


def _masters(view: View) -> Markup:
    return joined(view.mention(each.id, each.name) for each in view.table.masters[:4])
