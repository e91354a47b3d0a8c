"""/stats: everyone's d20 faces against a fair die."""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from functools import partial

from markupsafe import Markup
from msgspec.structs import replace

from db.outgoing import Attachment
from handlers.features.journal.reading import Record, read_through
from handlers.framework.call import Call
from handlers.framework.declarations import Topic, command
from handlers.framework.refusals import Refusal
from handlers.framework.replies import Attach, Replies
from handlers.framework.request import Request
from handlers.framework.text import clip, dotted, labelled, lines, number, plain
from handlers.framework.view import View
from handlers.presentation.pictures.chart import MOST_PLAYERS, chart_drawing
from locales import N_, _, ngettext
from rules import fairness
from rules.checks import D20
from rules.plays import Rerolled, Rolled

_MOST_ENTRIES = 10_000
_MOST_PICTURES = 3


@command(
    "stats",
    topic=Topic.OTHER,
    summary=N_("who has rolled what on the d20"),
    examples="/stats",
    needs_campaign=True,
)
async def stats(request: Request, _call: Call) -> Replies:
    view, table = request.view, request.table
    counts = await read_through(
        partial(_count_faces, view), view.campaign, _MOST_ENTRIES, events__contains='rolled"'
    )
    names: dict[int | None, str] = {player.id: player.name for player in table.players.values()}
    names[None] = plain(_("GM"))
    rollers = [(names[each], faces) for each, faces in counts.items() if each in names]
    if not rollers:
        raise Refusal(_("Nobody has rolled a d20 here yet."))
    rollers.sort(key=lambda roller: (-sum(roller[1]), roller[0]))
    groups = [
        rollers[start : start + MOST_PLAYERS] for start in range(0, len(rollers), MOST_PLAYERS)
    ]
    return [
        Attach(
            Attachment(
                drawing=chart_drawing(request.campaign.title, group), caption=str(_caption(group))
            )
        )
        for group in groups[:_MOST_PICTURES]
    ]


async def _count_faces(view: View, records: AsyncIterator[Record]) -> dict[int | None, list[int]]:
    counts: dict[int | None, list[int]] = defaultdict(lambda: [0] * D20)
    # Undone rolls count as well: those dice did fall.
    async for record in records:
        for event in view.sight.events(record.events, record.author):
            if isinstance(event, Rolled | Rerolled):
                for face in _new_faces(event):
                    counts[event.roll.player][face - 1] += 1
    return counts


def _new_faces(event: Rolled | Rerolled) -> Iterator[int]:
    if isinstance(event, Rolled):
        # Real dice say nothing of the bot's.
        roll = event.roll
        check = None if roll.check and roll.check.entered else roll.check
        own = replace(roll, check=check, dice=None if roll.entered else roll.dice)
        yield from (die.value for die in own.all_dice() if die.sides == D20)
    elif event.reroll.sides == D20:
        yield event.reroll.new


def _caption(rollers: list[tuple[str, list[int]]]) -> Markup:
    return lines(
        _("📊 A fair d20 averages 10.5."),
        *(labelled(clip(name, 24), _summary(faces)) for name, faces in rollers),
    )


def _summary(faces: list[int]) -> Markup:
    verdict = {
        None: _("too few to judge"),
        True: _("as a fair die would"),
        False: _("rarer than one in a thousand"),
    }[fairness.looks_fair(faces)]
    return dotted(
        ngettext("{n} roll", "{n} rolls", sum(faces)),
        _("average {mean}", mean=number(round(fairness.mean(faces), 1))),
        verdict,
    )
