"""The latest results, and the rolls that the viewer can still do something about."""

from collections.abc import Iterator

from db.cards import Card
from game import access
from game.operations import checks, undo
from game.records import RollRecord
from game.transaction import Game
from game.visibility.sight import SeenRoll
from handlers.framework.text import abridged, dotted, plain
from handlers.framework.view import View
from handlers.presentation.events import tell
from handlers.presentation.rolls.card import draw_play
from handlers.presentation.rolls.result_rows import PAYMENTS, die_label, distinct_dice
from handlers.presentation.terms import stat_name
from locales import _
from rules.character import Character
from rules.events import Consequence
from rules.plans import Plan
from rules.plays import Payment
from webapp.json_types import Json
from webapp.reading import Entry, Reading

_ENTRY_ROOM = 900
_MOST_DICE = 12
# A call for a check that the game has gone on from still waits, but among the results.
_PRESSING_ROLLS = 2


def journal_json(reading: Reading, view: View) -> list[Json]:
    told = ((each, _told(reading, view, each)) for each in reading.entries)
    return [{"id": e.id, "text": text, "isUndone": e.is_undone} for e, text in told if text]


def last_change_json(reading: Reading, view: View) -> Json | None:
    entry = reading.last_change
    return {"entry": entry.id, "text": _told(reading, view, entry)} if entry else None


def own_move_json(reading: Reading, game: Game, view: View) -> int | None:
    """The entry of the last change that the viewer knows of, if that is a move of their own."""
    changes = (each for each in reading.entries if each.can_be_undone)
    last = next((each for each in changes if _told(reading, view, each)), None)
    is_own = last and last.author == game.user.id and undo.mover_in(game.table, last.events)
    return last.id if last and is_own else None


def open_rolls_json(reading: Reading, game: Game, view: View) -> list[Json]:
    """Only one's newest roll is offered for a reroll. What is pressing shows on every tab."""
    found, is_past_own = [], False
    for age, card in enumerate(filter(view.sight.knows_of, reading.rolls)):
        play = card.state.play
        is_own = any(each.player == game.user.id and each.made for each in play.rolls)
        is_newest, is_past_own = is_own and not is_past_own, is_past_own or is_own
        is_watched = game.actor.is_master and card.state.called_for and age == 0
        if not (is_newest or is_watched or _may_call(card)):
            continue
        seen = view.sight.roll(card)
        calls, rerolls = [*_calls(game, card, seen)], [*_rerolls(game, card, seen)] * is_newest
        if is_newest and (gifts := [e for e in rerolls if e["action"]["payment"] is Payment.GIFT]):
            calls += [*gifts, _declining(gifts[0]["action"])]
            rerolls = [each for each in rerolls if each not in gifts]
        is_watched = is_watched or (age == 0 and _is_a_blow_to_see(game, view, card, seen))
        is_pressing = is_watched or bool(calls and (play.deed or age < _PRESSING_ROLLS))
        # Someone's Reaction may yet change one's own blow, and others may yet roll on a card.
        may_change = play.deed or (card.state.shared and not play.initiative)
        if calls or rerolls or is_watched or (is_newest and may_change):
            text = plain(draw_play(view, card).text)
            offers = {"calls": calls, "rerolls": rerolls, "isPressing": is_pressing}
            found.append(
                {"id": card.id, "text": text, "tune": _tunable(game, card, seen), **offers}
            )
    return found


def as_called(view: View, card: Card[RollRecord], character: Character, tuned: Plan) -> Plan:
    """With as much of the GM's part in the call as the viewer may know."""
    rolls = view.sight.roll(card).play.rolls if view.sight.knows_of(card) else []
    called = next((e.plan for e in rolls if e.who and e.who.id == character.id), None)
    return checks.with_tuning(called, tuned) if called else tuned


def _told(reading: Reading, view: View, entry: Entry) -> str:
    is_reworked = entry.id in reading.reworked

    def as_seen() -> str:
        events = [e for e in entry.events if not (is_reworked and isinstance(e, Consequence))]
        return reading.memo.worded(
            view,
            (entry.id, view.sight.events(events, entry.author)),
            lambda: plain(abridged(tell(view, events, entry.author), _ENTRY_ROOM)),
        )

    return reading.memo.worded_for(view, (entry.id, hash(entry.stored), is_reworked), as_seen)


def _is_a_blow_to_see(game: Game, view: View, card: Card[RollRecord], seen: SeenRoll) -> bool:
    """At a character whom the viewer plays, until it would cover the buttons of their own turn.

    The GM has dealt most blows, and needs no telling.
    """
    targets = seen.play.deed.targets if seen.play.deed else []
    aimed_at = filter(None, (view.table.find(each.who.id) for each in targets))
    if not any(not each.is_npc and each.place.owner == view.audience.user_id for each in aimed_at):
        return False
    fight = view.table.fight
    is_earlier = fight and card.state.turn not in (None, fight.turn)
    return not (is_earlier and any(access.controls(game, each) for each in view.table.acting))


def _may_call(card: Card[RollRecord]) -> bool:
    """It only saves work."""
    play = card.state.play
    return bool(play.deed) or any(not each.made for each in play.rolls)


def _calls(game: Game, card: Card[RollRecord], seen: SeenRoll) -> Iterator[Json]:
    play = seen.play
    runners = (game.user.id, None) if game.actor.is_master else (game.user.id,)
    waits = any(not e.made and e.player in runners and e.plan.stat for e in play.rolls)
    if waits and not play.deed and (card.state.called_for or card.state.shared):
        yield {"label": plain(_("🎲 Roll")), "action": {"do": "throw", "card": card.id}}
    for kind, everyone in (("react", seen.reactors), ("guard", seen.guards)):
        for who in (e for e in everyone if access.controls(game, game.table.character(e.id))):
            assert play.deed
            stat = stat_name(play.deed.resisted_with)
            label = (
                _("⚡ Reaction ({stat}): {name}", stat=stat, name=who.name)
                if kind == "react"
                else _("🛡 Take the blow: {name}", name=who.name)
            )
            action = {"do": kind, "card": card.id, "character": who.id}
            yield {"label": plain(label), "action": action}


def _tunable(game: Game, card: Card[RollRecord], seen: SeenRoll) -> Json | None:
    """The viewer's one check on a call that a roll from the sheet would still answer."""
    waiting = [each for each in seen.play.rolls if not each.made and each.player == game.user.id]
    if len(waiting) != 1 or not checks.is_an_open_call(game, card):
        return None
    who, stat = waiting[0].who, waiting[0].plan.stat
    if not (who and stat):
        return None
    named = {"key": stat, "label": plain(stat_name(stat))}
    return {"character": who.id, "stat": named, "label": seen.play.label}


def _rerolls(game: Game, card: Card[RollRecord], seen: SeenRoll) -> Iterator[Json]:
    for index, roll in enumerate(seen.play.rolls):
        ways = seen.payments.get(index, []) if roll.player == game.user.id else []
        for payment in (each for each in ways if each is not Payment.ANTI_INSPIRATION):
            for number, die in [*distinct_dice(seen.play, roll).items()][:_MOST_DICE]:
                at = {"card": card.id, "roll": index, "rerolls": len(roll.rerolls), "die": number}
                yield {
                    "label": plain(dotted(_(PAYMENTS[payment]), die_label(die, seen.play))),
                    "action": {"do": "reroll", "payment": payment, **at},
                }


def _declining(reroll: Json) -> Json:
    at = {key: reroll[key] for key in ("card", "roll", "rerolls")}
    return {"label": plain(_("Decline")), "action": {"do": "decline-gift", **at}}
