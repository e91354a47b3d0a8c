"""Which rules produced a result, in an alert that costs the group no message."""

from collections.abc import Iterator

from markupsafe import Markup

from game.records import RollRecord
from game.visibility.rolls import is_masked
from handlers.framework.declarations import on_button
from handlers.framework.refusals import Stale
from handlers.framework.replies import Replies, Toast
from handlers.framework.request import Request
from handlers.framework.text import joined, number, units
from handlers.presentation.rolls.callbacks import Explain
from locales import _
from rules.checks import Check, Edge, Outcome
from rules.plays import Play

_ALERT_UNITS = 200


@on_button(Explain)
async def explain(request: Request, press: Explain) -> Replies:
    play = request.view.sight.roll(await request.cards.get(press.card, RollRecord)).play
    seen = [r for r in play.rolls if r.check and not is_masked(r)]
    roll = next((r for r in seen if r.player == request.user.id), seen[0] if seen else None)
    if roll is None or roll.check is None:
        raise Stale
    text = Markup()
    for sentence in [*_reasons(play, roll.check), _("More: /rules")]:
        longer = joined([text, sentence], " ")
        text = longer if units(longer) <= _ALERT_UNITS else text
    return Toast(text, alert=True)


def _reasons(play: Play, check: Check) -> Iterator[Markup]:
    deed = play.deed if check is play.rolls[0].check else None
    if check.overridden:
        yield _("A critical on either die beats Advantage and Disadvantage.")
    elif check.throw.edge is Edge.ADVANTAGE:
        yield _("Advantage: the best die counts.")
    elif check.throw.edge is Edge.DISADVANTAGE:
        yield _("Disadvantage: the worst die counts.")
    elif check.edges:
        yield _("Advantage and Disadvantage cancel out.")
    difficulty = (
        deed.targets[0].defence + deed.defence_shift if deed and deed.attack else check.difficulty
    )
    figures = {"total": number(check.total), "difficulty": number(difficulty or 0)}
    if check.critical is Outcome.CRITICAL_SUCCESS:
        yield _("A {face} on the die succeeds whatever the total.", face=check.kept)
    elif check.critical:
        yield _("A {face} on the die fails whatever the total.", face=check.kept)
    elif play.contest:
        yield _("The highest total wins; a tie goes to the defender.")
    elif play.initiative:
        yield _("Initiative is an Agility check: the highest total goes first.")
    elif difficulty is None:
        yield _("No Difficulty was named, so the GM judges the total.")
    elif check.total >= difficulty:
        yield _("The total {total} is no less than the {difficulty} needed.", **figures)
    else:
        yield _("The total {total} is less than the {difficulty} needed.", **figures)
    if deed and deed.attack:
        yield _("An attack is a check against Defence.")
