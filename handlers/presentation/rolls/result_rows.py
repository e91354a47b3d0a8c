"""The buttons under a result. Each appears only while somebody could use it."""

from db.cards import Card
from game.records import RollRecord
from game.visibility.sight import SeenRoll
from handlers.framework.buttons import Button, Page, Row, Run, RunOn, back, button, grid
from handlers.framework.text import clip, dotted, joined, labelled, short_name, spaced
from handlers.framework.view import View
from handlers.presentation.dice import face_text
from handlers.presentation.reports import aid_rows, console_row, ending_button
from handlers.presentation.rolls import callbacks
from handlers.presentation.rolls.outcomes import outcome_rows
from handlers.presentation.terms import stat_name
from handlers.presentation.turns.callbacks import EndTurn
from locales import N_, _
from rules.fight import Status
from rules.on_use import wards_by_roll
from rules.plays import Deed, Die, Payment, Play, Roll, Secrecy

_DICE_A_PAGE = 40
_ROWS_UNFOLDED = 3
PAYMENTS = {
    Payment.INSPIRATION: N_("✨ Reroll"),
    Payment.GIFT: N_("🎁 Accept: Reroll"),
    Payment.ANTI_INSPIRATION: N_("🌑 Anti-Inspiration"),
}


def distinct_dice(play: Play, roll: Roll) -> dict[int, Die]:
    """By index; of dice that are interchangeable, only the first."""
    firsts: dict[tuple[int, ...], tuple[int, Die]] = {}
    for index, die in enumerate(play.dice_of(roll)):
        firsts.setdefault(die.key, (index, die))
    return dict(firsts.values())


def roll_caption(play: Play, index: int) -> str:
    """What tells a roll from the others on its card."""
    roll = play.rolls[index]
    if not play.is_a_series:
        return roll.name
    return (
        f"{index + 1}. {clip(roll.label, 40)}"
        if roll.label
        else str(_("roll {number}", number=index + 1))
    )


def roll_rows(
    view: View, card: Card[RollRecord], seen: SeenRoll, index: int, *, named: bool = False
) -> list[Row]:
    roll = seen.play.rolls[index]
    if not (view.campaign and seen.is_open_to_view):
        return []
    name = short_name(roll_caption(seen.play, index), 16) if named else None
    at = (card.id, index, len(roll.rerolls))
    ways = seen.payments[index]
    keys: list[Button] = [
        button(dotted(_(PAYMENTS[way]), name), callbacks.Reroll(*at, way)) for way in ways
    ]
    if Payment.GIFT in ways:
        keys.append(button(dotted(_("Decline"), name), callbacks.DeclineGift(*at)))
    if index in seen.giftable and not view.is_private:
        keys.append(button(joined((_("🎁 Give"), name), " → "), callbacks.OfferGift(*at)))
    return grid(keys, 2)


def shared_rows(
    view: View, card: Card[RollRecord], seen: SeenRoll, indexes: list[int]
) -> list[Row]:
    """A row for each roller would push the results off a phone's screen, so many are folded."""
    rows = {index: roll_rows(view, card, seen, index, named=True) for index in indexes}
    if sum(map(len, rows.values())) <= _ROWS_UNFOLDED:
        return [row for each in rows.values() for row in each]
    unfolded, rolls = card.state.unfolded, seen.play.rolls
    shown = [row for index in indexes if unfolded or rolls[index].gift for row in rows[index]]
    if unfolded:
        return [*shown, [back(callbacks.Unfold(card.id, False))]]
    folded = [index for index in indexes if rows[index] and not rolls[index].gift]
    ways = {way for index in folded for way in seen.payments[index]}
    labels = [_(label) for way, label in PAYMENTS.items() if way in ways]
    if not view.is_private and seen.giftable.intersection(folded):
        labels.append(_("🎁 Give"))
    return [
        *shown,
        *grid((button(label + "…", callbacks.Unfold(card.id, True)) for label in labels), 2),
    ]


def die_picker(view: View, card: Card[RollRecord], play: Play) -> list[Row] | None:
    picking = card.state.picking
    if picking is None or picking.chat_id != view.audience.chat_id:
        return None
    roll = play.rolls[picking.roll]
    dice = list(distinct_dice(play, roll).items())
    page = Page.of(dice, 0 if card.state.shared else card.state.page, _DICE_A_PAGE)
    at = (card.id, picking.roll, len(roll.rerolls), picking.payment)
    keys = [
        button(die_label(die, play), callbacks.RerollDie(*at, index)) for index, die in page.items
    ]
    return [
        *grid(keys, 3 if play.deed else 4),
        page.turner(lambda number: callbacks.Show(card.id, number)),
        [back(callbacks.StopPicking(card.id))],
    ]


def deed_rows(view: View, card: Card[RollRecord], seen: SeenRoll) -> list[Row]:
    play = seen.play
    assert play.deed
    reactions = [
        button(
            _(
                "⚡ Reaction ({stat}): {name}",
                stat=stat_name(play.deed.resisted_with),
                name=each.name,
            ),
            callbacks.React(card.id, each.id),
        )
        for each in seen.reactors[:12]
    ]
    guards = [
        button(_("🛡 Take the blow: {name}", name=each.name), callbacks.Intercept(card.id, each.id))
        for each in seen.guards[:4]
    ]
    cancel = button(_("🌑 Cancel the ability"), callbacks.CancelDeed(card.id))
    return [
        *grid([*reactions, *guards], 1),
        *(_ruling_rows(view, card, play.deed) if view.campaign and not play.cancelled else []),
        [cancel if seen.can_be_cancelled else None],
        *aid_rows(view, play.deed.consequences),
    ]


def _ruling_rows(view: View, card: Card[RollRecord], deed: Deed) -> list[Row]:
    if deed.is_open_ended and view.is_console:
        return outcome_rows(view, deed)
    # A description may say more than its mechanics do.
    is_unsettled = deed.is_open_ended or (deed.is_ability and deed.text)
    is_for_a_master = view.is_console or not view.is_private
    ruling = button(_("🎩 Outcome…"), RunOn(card.id, "outcome", fresh=True))
    return [[ruling]] if is_unsettled and is_for_a_master else []


def turn_rows(view: View, card: Card[RollRecord], play: Play) -> list[Row]:
    """A result stands where the turn card stood, so it carries the turn on."""
    if card.state.turn is None:
        return []
    fight, who = view.table.fight, play.rolls[0].who
    fighter = fight.find(who.id) if fight and who else None
    if not (
        fight and fighter and card.state.turn == fight.turn and fighter.status is Status.ACTING
    ):
        return []
    more = button(_("‹ To the turn"), Run(view.campaign, "turn", fresh=True))
    end = button(_("End turn"), EndTurn(card.id, fighter.id), "primary")
    return [[more, end], [ending_button(view)]]


def service_rows(view: View, card: Card[RollRecord], seen: SeenRoll) -> list[Row]:
    play = seen.play
    has_check = seen.is_open_to_view and any(roll.check for roll in play.rolls)
    in_game = bool(view.campaign and seen.is_open_to_view) and play.secrecy is not Secrecy.PRACTICE
    correctable = in_game and (has_check or play.deed or play.contest)
    secret = in_game and view.is_console and play.secrecy is not Secrecy.OPEN
    dropping = (
        button(
            _("Without: {name}", name=short_name(each.entry.name)),
            callbacks.DropBonus(card.id, each.mechanic.id),
        )
        for each in seen.droppable[:4]
        if in_game
    )
    return [
        *grid(dropping, 2),
        [
            button(_("❓ Why"), callbacks.Explain(card.id)) if has_check else None,
            button(_("✏️ Correct"), RunOn(card.id, "correct", fresh=True)) if correctable else None,
            button(_("↩️ Undo"), callbacks.UndoPlay(card.id)) if in_game and play.deed else None,
        ],
        [
            button(_("👁 Show the group"), callbacks.Reveal(card.id)) if secret else None,
            *console_row(view),
        ],
    ]


def die_label(die: Die, play: Play) -> str:
    kind = "dF" if die.fate else f"d{die.sides}"
    role = None
    if play.deed and not die.of_check:
        role = _("healing") if play.deed.heals else _("damage")
        role = _("shell") if wards_by_roll(play.deed.on_use) else role
    return spaced(role, labelled(kind, face_text(die.value, fate=die.fate)))
