"""The card on which several roll: a check that the GM calls for, a Conflict, or Initiative."""

from markupsafe import Markup

from db.cards import Card
from game.records import RollRecord
from game.visibility.rolls import is_masked
from game.visibility.sight import SeenRoll
from handlers.framework.buttons import Page, Row, RunOn, button
from handlers.framework.text import (
    Line,
    abridged,
    bold,
    bracketed,
    dotted,
    joined,
    labelled,
    lines,
    signed,
    some,
    spaced,
)
from handlers.framework.view import View
from handlers.presentation import dice
from handlers.presentation.events import tell
from handlers.presentation.rolls import result_rows, toggle_rows
from handlers.presentation.rolls.callbacks import (
    ROLLS_A_PAGE,
    OpenOwn,
    Show,
    Throw,
)
from handlers.presentation.rolls.card_lines import gift_line, label_line, subject_line
from handlers.presentation.terms import EDGES, difficulty_text, stat_name
from locales import _
from rules import conflict
from rules.checks import Check, Edge
from rules.plays import Play, Secrecy


def text_and_rows(view: View, card: Card[RollRecord], seen: SeenRoll) -> tuple[Markup, list[Row]]:
    play = seen.play
    made = [(index, roll) for index, roll in enumerate(play.rolls) if roll.made]
    if play.initiative:
        made.sort(key=lambda pair: -pair[1].checks[0].total)
    page = Page.of(made, card.state.page, ROLLS_A_PAGE)
    pending = [
        _pending_name(view, play, index) for index, roll in enumerate(play.rolls) if not roll.made
    ]
    shown = {roll.who.id for _index, roll in page.items if roll.who}
    tie_breaks = (
        [e for e in play.initiative.tie_breaks if e.who.id in shown] if play.initiative else []
    )
    body = [
        *(_result_line(view, play, index) for index, _roll in page.items),
        *tell(view, tie_breaks),
    ]
    waiting = some(pending, 12)
    text = lines(
        heading(play),
        label_line(play, 300),
        abridged(body, 2500) or None,
        _("Still to roll: {names}", names=waiting) if pending else None,
        _winner(play),
    )
    rows = result_rows.shared_rows(view, card, seen, [index for index, _roll in page.items])
    return text, [*pending_rows(view, card, play), *rows, page.turner(lambda n: Show(card.id, n))]


def pending_rows(view: View, card: Card[RollRecord], play: Play) -> list[Row]:
    if all(roll.made for roll in play.rolls):
        return []
    defender = button(_("🛡 Who defends…"), RunOn(card.id, "defender", fresh=True))
    has_npcs = any(roll.player is None and not roll.made for roll in play.rolls)
    return [
        toggle_rows.edge_row(card.id, None),
        [button(_("Traits…"), OpenOwn(card.id)), defender if play.contest else None],
        [toggle_rows.real_dice_button(view, card, is_the_masters=has_npcs)],
        [button(_("🎲 Roll"), Throw(card.id), "primary")],
    ]


def heading(play: Play) -> Markup:
    if play.initiative:
        return _("⚔️ <b>Initiative</b>")
    if play.contest:
        return _("⚖️ <b>Conflict</b>")
    plan, hidden = play.rolls[0].plan, play.secrecy is Secrecy.HIDDEN
    return dotted(
        spaced(
            "🙈" if hidden else "🎲",
            bold(subject_line(plan.stat, plan.difficulty)),
        ),
        _(EDGES[plan.master_edge]) if plan.master_edge is not Edge.NONE else None,
        signed(plan.master_bonus) if plan.master_bonus else None,
        dice.added_dice(Check(added=plan.added)),
        _("only the GM sees the results") if hidden else None,
    )


def _side_name(play: Play, index: int, name: Line) -> Markup:
    if play.contest is None:
        return spaced(name)
    plan, defends = play.rolls[index].plan, _("defends") if play.contest.defender == index else None
    if play.rolls[index].made:
        # The sum names the rest.
        return spaced(name, bracketed(defends))
    bonus = plan.master_bonus + plan.bonus
    stat = spaced(stat_name(plan.stat) if plan.stat else None, signed(bonus) if bonus else None)
    edges = [_(EDGES[edge]) for edge in (plan.master_edge, plan.edge) if edge]
    return spaced(name, bracketed(joined([stat, *edges, defends])))


def _pending_name(view: View, play: Play, index: int) -> Markup:
    roll = play.rolls[index]
    return _side_name(play, index, view.mention(roll.player, roll.name))


def _result_line(view: View, play: Play, index: int) -> Markup:
    roll = play.rolls[index]
    name, itemised = _side_name(play, index, bold(roll.name)), view.sees_numbers(roll.who)
    if is_masked(roll):
        return labelled(name, _("rolled"))
    first, *again = roll.checks
    # The heading names the GM's edge, so a line explains only what departs from it.
    unexplained = any(e.name or e.value != first.throw.edge for e in first.edges)
    is_corrected = first.difficulty not in (None, play.rolls[0].plan.difficulty)
    own = bracketed(difficulty_text(first.difficulty)) if is_corrected else None
    return lines(
        labelled(spaced(name, own), dice.check_in_brief(first, itemised=itemised)),
        dice.edge_sources(first) if itemised and unexplained else None,
        dice.override_note(first),
        *(
            _("Tie, again: {roll}", roll=dice.check_in_brief(check, itemised=itemised))
            for check in again[-3:]
        ),
        dice.reroll_lines(roll.rerolls[-1:]),
        gift_line(view, roll),
    )


def _winner(play: Play) -> Markup | None:
    contest = play.contest
    if contest is None or contest.winner is None:
        return None
    winner = play.rolls[contest.winner]
    rivals = [r for r in play.rolls if r is not winner and len(r.checks) == len(winner.checks)]
    by_tie = any(
        conflict.strength(r.checks[-1]) == conflict.strength(winner.checks[-1]) for r in rivals
    )
    note = bracketed(_("a tie goes to the defender")) if by_tie else None
    return spaced(_("🏆 <b>{name}</b> wins", name=winner.name), note)
