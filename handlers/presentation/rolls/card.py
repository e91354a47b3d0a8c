"""Drawing a play for one audience."""

from markupsafe import Markup
from msgspec.structs import replace

from db.cards import Card
from game.records import RollRecord
from game.visibility.rolls import is_masked
from game.visibility.sight import SeenRoll
from handlers.framework.buttons import Page, Row, RunOn, button, grid
from handlers.framework.cards import draws
from handlers.framework.text import (
    Line,
    abridged,
    bold,
    bracketed,
    clip,
    dotted,
    italic,
    joined,
    labelled,
    lines,
    number,
    plain,
    signed,
    some,
    spaced,
    units,
)
from handlers.framework.view import Screen, View
from handlers.presentation import dice
from handlers.presentation.events import tell
from handlers.presentation.rolls import result_rows, toggle_rows
from handlers.presentation.rolls.callbacks import (
    ROLLS_A_PAGE,
    Discard,
    OpenOwn,
    Show,
    Throw,
    ThrowStat,
)
from handlers.presentation.rolls.deed_text import counts, deed_text
from handlers.presentation.terms import EDGES, difficulty_text, percent, stat_name
from locales import _
from rules import conflict, inspiration, rolling
from rules.checks import Check, Edge
from rules.plans import toggles_for
from rules.plays import Play, Roll, Secrecy
from rules.ranks import Stat

_ROOM = 3900
_LABEL_ROOM = 600


@draws(RollRecord)
def draw_play(view: View, card: Card[RollRecord]) -> Screen:
    state, seen = card.state, view.sight.roll(card)
    play = seen.play
    roll = play.rolls[0]
    if state.undone:
        what = _shared_heading(play) if state.shared else roll.name
        return Screen(labelled(what, italic(_("taken back by the GM"))))
    if state.shared:
        text, rows = _shared(view, card, seen)
    elif not (roll.made or play.deed):
        return _before_the_roll(view, card, play)
    elif is_masked(roll):
        return Screen(_masked(play, roll), handle="")
    elif play.is_a_series:
        text = _series(view, play)
        rows = result_rows.shared_rows(view, card, seen, list(range(len(play.rolls))))
    else:
        text = deed_text(view, play) if play.deed else _result(view, play, roll)
        text = lines(text, *(_gift_line(view, each) for each in play.rolls[:4]))
        numbered = enumerate(play.rolls[:ROLLS_A_PAGE])
        indexes = [i for i, each in numbered if not (i and play.deed) or counts(play.deed, each)]
        rows = [
            row for i in indexes for row in result_rows.roll_rows(view, card, seen, i, named=i > 0)
        ]
        rows += result_rows.deed_rows(view, card, seen) if play.deed else []
    if picker := result_rows.die_picker(view, card, play):
        assert state.picking
        name = result_rows.roll_caption(play, state.picking.roll)
        prompt = _("{name}: which die?", name=name)
        return Screen(
            lines(text, bold(prompt)),
            picker + (_pending_rows(view, card, play) if state.shared else []),
        )
    onward = result_rows.turn_rows(view, card, play)
    # Buttons that somebody is waiting to press must not be a tap further away.
    is_awaited = state.shared or onward or play.deed
    return Screen(
        text,
        [*rows, *result_rows.service_rows(view, card, seen), *onward],
        handle=None if is_awaited else _handle(roll),
    )


def _handle(roll: Roll) -> str:
    total = roll.check.total if roll.check else roll.dice.total if roll.dice else None
    return plain(spaced("⋯", None if total is None else f"{number(total)} ·", roll.name))


def subject_line(stat: Stat | None, difficulty: int | None) -> Markup:
    return joined([stat_name(stat) if stat else _("Check"), difficulty_text(difficulty)])


def _heading(mark: str, name: Line, subject: Line) -> Markup:
    return spaced(mark, joined([name, subject], " — "))


def _label(play: Play, room: int = _LABEL_ROOM) -> Line:
    if play.resisting:
        return _("Resisting: {effect}", effect=play.resisting.name or _("a secret"))
    return clip(play.label, room) or None


def _before_the_roll(view: View, card: Card[RollRecord], play: Play) -> Screen:
    table, roll = view.table, play.rolls[0]
    character = table.find(roll.who.id) if roll.who else None
    plan, itemised = roll.plan, view.sees_numbers(roll.who)

    def chance_with(stat: Stat | None) -> str | None:
        chance = rolling.compose(table, character, replace(plan, stat=stat)).chance
        return percent(chance) if chance is not None and itemised else None

    choosing = plan.stat is None and character is not None
    chance = None if choosing else chance_with(plan.stat)
    name = view.mention(roll.player, roll.name) if card.state.called_for else roll.name
    text = lines(
        dotted(
            _heading(
                "🙈" if play.secrecy is Secrecy.HIDDEN else "🎲",
                name,
                subject_line(plan.stat, plan.difficulty),
            ),
            _("chance {chance}", chance=chance) if chance else None,
        ),
        _label(play),
        toggle_rows.forecast(rolling.compose(table, character if itemised else None, plan)),
        italic(_("Only the GM will see the result.")) if play.secrecy is Secrecy.HIDDEN else None,
        _practice_note(play),
        italic(_("Tap a characteristic to roll it.")) if choosing else None,
    )
    toggles = toggles_for(character.sheet, plan.stat) if character and itemised else []
    rows = toggle_rows.tuning_rows(card.id, plan, toggles, card.state.page)
    # A card opened by buttons keeps this one, so that a slip can be put right.
    if (choosing or roll.plan.difficulty is None) and not (
        card.state.called_for or card.state.parent
    ):
        rows[1] = [*rows[1], button(_("Difficulty…"), RunOn(card.id, "difficulty"))]
    # One tap opens these two kinds, so one tap closes them.
    casual = (choosing or card.state.parent) and not (card.state.called_for or play.resisting)
    cancel = [button(_("✖ Cancel"), Discard(card.id)) if casual else None]
    rows.append([toggle_rows.real_dice_button(view, card, is_the_masters=roll.player is None)])
    if not choosing:
        return Screen(text, [*rows, [*cancel, button(_("🎲 Roll"), Throw(card.id), "primary")]])
    stats = []
    for stat in Stat:
        modifier = rolling.compose(table, character, replace(plan, stat=stat)).modifier
        label = dotted(
            spaced(stat_name(stat), signed(modifier) if itemised else None), chance_with(stat)
        )
        stats.append(button(label, ThrowStat(card.id, stat), "primary"))
    return Screen(text, [*rows, *grid(stats, 2), cancel])


def _practice_note(play: Play) -> Markup | None:
    note = italic(_("A practice roll: it is not part of the game."))
    return note if play.secrecy is Secrecy.PRACTICE else None


def _masked(play: Play, roll: Roll) -> Markup:
    if play.secrecy is not Secrecy.HIDDEN:
        return _("🙈 {name} makes a secret roll.", name=roll.name)
    heading = _heading("🙈", roll.name, subject_line(roll.plan.stat, None))
    return lines(heading, _label(play), _("The roll is made. Only the GM knows the result."))


def _result(view: View, play: Play, roll: Roll) -> Markup:
    itemised, mark = view.sees_numbers(roll.who), _mark(play)
    note = _practice_note(play) or dice.reroll_lines(roll.rerolls)
    if roll.check:
        heading = _heading(mark, roll.name, subject_line(roll.check.stat, roll.check.difficulty))
        freed = _("The effect ends.") if play.shaken_off else None
        body = lines(note, dice.check_lines(roll.check, itemised=itemised), freed)
    else:
        assert roll.dice
        spelt = dice.shown_notation(roll.dice, itemised=itemised)
        notation = spaced(spelt, dice.entered_mark(roll.entered))
        heading = _heading(mark, roll.name, notation)
        # The label comes back whole if that can be done by showing fewer dice.
        room = _ROOM - units(lines(heading, note)) - units(play.label)
        body = lines(note, dice.roll_lines(roll.dice, max(room, 400), itemised=itemised))
    return lines(heading, _label(play, _ROOM - units(heading) - units(body)), body)


def _series(view: View, play: Play) -> Markup:
    """Several rolls typed in one line, each under its number."""
    first = play.rolls[0]
    itemised, room = view.sees_numbers(first.who), (_ROOM - 200) // len(play.rolls)
    blocks: list[Line] = []
    for place, roll in enumerate(play.rolls, 1):
        if check := roll.check:
            subject: Line = subject_line(check.stat, check.difficulty)
            body = dice.check_lines(check, itemised=itemised)
        else:
            assert roll.dice
            subject = clip(dice.shown_notation(roll.dice, itemised=itemised), room // 4)
            body = dice.roll_lines(roll.dice, room // 3, itemised=itemised)
        heading = spaced(bold(f"{place}."), dotted(subject, clip(roll.label, room // 4)))
        blocks.append(
            lines(heading, dice.reroll_lines(roll.rerolls[-1:]), body, _gift_line(view, roll))
        )
    return lines(
        spaced(_mark(play), first.name), _practice_note(play), abridged(blocks, _ROOM - 200)
    )


def _mark(play: Play) -> str:
    return "🎲" if play.secrecy in (Secrecy.OPEN, Secrecy.PRACTICE) else "🙈"


def _gift_line(view: View, roll: Roll) -> Markup | None:
    gift = roll.gift and inspiration.standing_gift(view.table, roll.gift)
    if gift is None:
        return None
    return _("🎁 {giver} offers Inspiration. {name} decides.", giver=gift.name, name=roll.name)


def _shared(view: View, card: Card[RollRecord], seen: SeenRoll) -> tuple[Markup, list[Row]]:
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
        *(_shared_line(view, play, index) for index, _roll in page.items),
        *tell(view, tie_breaks),
    ]
    waiting = some(pending, 12)
    text = lines(
        _shared_heading(play),
        _label(play, 300),
        abridged(body, 2500) or None,
        _("Still to roll: {names}", names=waiting) if pending else None,
        _winner(play),
    )
    rows = result_rows.shared_rows(view, card, seen, [index for index, _roll in page.items])
    return text, [*_pending_rows(view, card, play), *rows, page.turner(lambda n: Show(card.id, n))]


def _pending_rows(view: View, card: Card[RollRecord], play: Play) -> list[Row]:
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


def _shared_heading(play: Play) -> Markup:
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


def _shared_line(view: View, play: Play, index: int) -> Markup:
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
        _gift_line(view, roll),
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
