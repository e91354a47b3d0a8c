"""/rest."""

import re
from dataclasses import dataclass
from fractions import Fraction

from db.cards import Card, Spent
from game import roll_records
from game.operations import health
from game.records import RestRequest
from handlers.framework.arguments import whole_number
from handlers.framework.buttons import OnCard, button
from handlers.framework.call import Call
from handlers.framework.cards import draws
from handlers.framework.declarations import Topic, command, on_button
from handlers.framework.refusals import BadInput
from handlers.framework.replies import Post, Replies, Send, TakeDown, Toast
from handlers.framework.request import Request
from handlers.framework.view import Screen, View
from handlers.parsing import choosing, people
from handlers.parsing.keywords import spelt_number
from handlers.parsing.reader import Line, no_text, read
from handlers.presentation.appeals import rest_answers, rest_request
from handlers.presentation.reports import report
from locales import N_, _, words
from rules.character import Character
from rules.errors import Denied, Reason

_TIME = re.compile("([0-9]+)(?:[.,]([0-9]{1,2}))?(?![0-9]|[dкд][0-9])")
_MINUTES_IN_AN_HOUR = 60
_MOST_REQUESTS = 8
_A_NIGHT = 6 * _MINUTES_IN_AN_HOUR


class AnswerRest(OnCard, frozen=True, tag="zr"):
    granted: bool


@command(
    "rest",
    topic=Topic.CHARACTER,
    summary=N_("a short or a long rest; a player asks the GM"),
    examples=N_("/rest short 30\n/rest long\n/rest long Mira"),
)
async def take_rest(request: Request, call: Call) -> Replies:
    table = request.table
    if table.in_fight:
        raise Denied(Reason.NO_REST_IN_A_FIGHT)
    long, minutes, resting = _read(request, call)
    if not long and minutes is None:
        options: dict[int | None, str] = {n: _("{n} min", n=n) for n in (10, 15, 30, 45, 60)}
        if long is None:
            options[None] = _("🌙 Long rest")
        prompt = _("How many minutes does the short rest last? An hour gives back half.")
        minutes = call.ask_optional_number("minutes", prompt, options)
    if minutes == 0:
        raise BadInput(_("A short rest lasts at least a minute."))
    minutes = None if long else minutes
    if not request.player.is_master:
        named = [] if resting == table.party else [each.id for each in resting]
        name = choosing.own_character(request).name
        replaced = await _close_requests(request, name)
        card = await request.game.new_card(RestRequest(name, minutes, named))
        asked = _("I have asked the GM in the group.")
        answer = Toast(asked) if request.is_in_the_open else Screen(asked)
        return (
            replaced,
            Post(card, request.group, fresh=True),
            answer if request.is_private else None,
        )
    if not resting and request.game.campaign is None:
        resting = [choosing.own_character(request)]
    if not resting and call.bare and len(table.scene) > 1:
        ticked = [each.id for each in table.party]
        chosen = call.choose_many(
            "who", _("Who rests?"), choosing.options(request, table.scene), ticked
        )
        resting = [table.character(each) for each in chosen]
    health.rest(request.game, [each.id for each in resting], minutes)
    is_for_all = request.game.campaign and (not resting or all(e in resting for e in table.party))
    return report(request), await _close_requests(request) if is_for_all else None


async def _close_requests(request: Request, name: str | None = None) -> Replies:
    """One character's, or everybody's. Left open, a tap on one would give a second rest."""
    cards = await request.cards.recent(request.campaign.id, RestRequest, _MOST_REQUESTS)
    return [TakeDown(each.become(Spent())) for each in cards if name in (None, each.state.name)]


@draws(RestRequest)
def draw_request(view: View, card: Card[RestRequest]) -> Screen:
    answers = rest_answers(card.state).items()
    keys = [button(label, AnswerRest(card.id, granted)) for granted, label in answers]
    return Screen(rest_request(view, card.state), [keys])


@on_button(AnswerRest, master_only=True, spends=True)
async def answer(request: Request, press: AnswerRest) -> Replies:
    card = await request.cards.get(press.card, RestRequest)
    return _settle(request, card, is_granted=press.granted) or report(request)


@command("answer-rest", needs_campaign=True, master_only=True)
async def answer_from_the_app(request: Request, call: Call) -> Replies:
    card = await roll_records.at_this_table(request.game, call.ref_number(), RestRequest)
    refusal = _settle(request, card, is_granted=bool(call.ref_part(1)))
    return TakeDown(card), Send(lambda _view: refusal, request.group)


def _settle(request: Request, card: Card[RestRequest], *, is_granted: bool) -> Screen | None:
    """Returns the words of a refusal."""
    minutes, named = card.state.minutes, card.state.resting
    card.become(Spent())
    if not is_granted:
        return Screen(_("The GM says that there is no time to rest."))
    health.rest(request.game, named, minutes)
    return None


@dataclass
class _TypedRest:
    """A part for the reader."""

    long: bool | None = None
    minutes: int | None = None

    def take(self, line: Line) -> bool:
        call, hour = line.call, words("hour, hours, h")
        if self.long is None:
            self.long = call.one_of({True: words("long"), False: words("short")})
            if self.long is not None:
                return True
        if call.keyword(words("half an hour")):
            amount = Fraction(_MINUTES_IN_AN_HOUR // 2)
        elif call.keyword(words("an hour and a half")):
            amount = Fraction(_MINUTES_IN_AN_HOUR * 3 // 2)
        elif call.keyword(hour):
            amount = Fraction(_MINUTES_IN_AN_HOUR)
        elif (count := _count(call)) is not None:
            amount = count * (_MINUTES_IN_AN_HOUR if call.keyword(hour) else 1)
            call.keyword(words("min, minute, minutes, m"))
        else:
            return call.keyword(
                (
                    *words("rest"),
                    *(words("min, minute, minutes, m") if self.minutes is None else ()),
                    *words("to, for, on (before a name)"),
                    *(words("long") if self.long else words("short")),
                )
            )
        self.minutes = (self.minutes or 0) + int(amount)
        return True


def _count(call: Call) -> Fraction | None:
    if found := call.match(_TIME):
        return whole_number(found[1]) + Fraction(f"0.{found[2] or 0}")
    spelt = call.word(spelt_number)
    return None if spelt is None else Fraction(spelt)


def _read(request: Request, call: Call) -> tuple[bool | None, int | None, list[Character]]:
    """Whether it is long, its minutes, and who rests; each only if it was typed."""
    typed, resting = _TypedRest(), list[Character]()

    def take_names(_line: Line) -> bool:
        named = people.typed_characters(request, call)
        resting.extend(each for each in named if each not in resting)
        return bool(named)

    read(call, typed.take, take_names, no_text)
    if typed.long is None and (typed.minutes or 0) >= _A_NIGHT:
        options = {True: _("🌙 Long rest"), False: _("A short rest")}
        typed.long = call.choose("kind", _("So many hours: is it a long rest?"), options)
    return typed.long, typed.minutes, resting
