"""Telling the course of a fight."""

from markupsafe import Markup

from handlers.framework.text import abridged, bracketed, joined, labelled, lines, some, spaced
from handlers.framework.view import View
from handlers.presentation import dice
from handlers.presentation.harm import hp_text
from handlers.presentation.terms import ACTIONS, TIMINGS, life_words, metres, rounds
from locales import N_, _
from rules import events
from rules.entries import Timing
from rules.events import Event, TurnNote
from rules.fight import Action

_NOTES = {
    TurnNote.ENDED: N_("{name} ends the turn"),
    TurnNote.DELAYED: N_("⏳ {name} delays to the end of the round"),
    TurnNote.HESITATED: N_("⏰ {name} hesitates and loses the turn"),
    TurnNote.TIME_UP: N_("⏰ {name}: time is up"),
    TurnNote.AWAITED: N_("⏰ {name}: time is up, and the GM decides"),
    TurnNote.PUT_OFF: N_("⏰ {name}: time is up, and the turn is delayed to the end of the round"),
    TurnNote.PREPARED: N_("⏰ {name}: time is up, and the turn goes on preparing"),
    TurnNote.DOWN: N_("⏭ {name} misses the turn: at 0 HP"),
    TurnNote.UNCONSCIOUS: N_("⏭ {name} misses the turn: unconscious"),
    TurnNote.LEFT: N_("🚪 {name} leaves the fight"),
    TurnNote.GIVEN_BACK: N_(
        "💫 {name} stays standing after all, and gets the lost turn back: it is next"
    ),
}


def tell(view: View, event: Event) -> Markup | None:
    match event:
        case events.FightStarted():
            names = [who.name for who in event.fighters]
            return _("⚔️ A fight begins: {names}", names=some(names, 12))
        case events.FightEnded():
            return _summary(view, event)
        case events.MapPrepared(is_there=True):
            return _("🗺 The next fight's map is ready")
        case events.MapPrepared():
            return _("🗺 The next fight's map is put away")
        case events.FightArranged():
            return _("⚔️ The GM rearranges the fight")
        case events.RoundBegan():
            return _("Round {number}", number=event.number)
        case events.TieBroken():
            working = dice.check_in_brief(event.check, itemised=view.sees_numbers(event.who))
            return _("Tie-break, {name}: {roll}", name=event.who.name, roll=working)
        case events.TurnNoted():
            return _(_NOTES[event.note], name=event.who.name)
        case events.OrderFollowed(is_a_reaction=True):
            return _("📌 {name}: a Reaction left in advance", name=event.who.name)
        case events.OrderFollowed():
            return _("📌 {name}: a turn left in advance", name=event.who.name)
        case events.TimerSwitched():
            return (
                _("⏸ The turn timer is paused")
                if event.paused
                else _("▶️ The turn timer is running")
            )
        case events.Declared():
            return _declared(event)
        case events.Walked():
            return _walked(view, event)
        case events.Recounted():
            health = hp_text(event.hp, event.max_hp, numbers=view.sees_numbers(event.who))
            return _(
                "🧮 {name}, with all that came after the blow: {state}",
                name=event.who.name,
                state=life_words(event.life, event.turns_left) or health,
            )
    return None


def _walked(view: View, event: events.Walked) -> Markup:
    """Metres would give an NPC's speed away."""
    if not view.sees_numbers(event.who):
        moves = _("{name} moves", name=event.who.name)
        return spaced("👣", f"{event.who.name} → {event.to}" if event.to else moves)
    rest = _("{left} more to go", left=metres(event.remaining)) if event.remaining else None
    distance = bracketed(joined([metres(event.metres), rest]))
    return spaced("👣", event.who.name, event.to and f"→ {event.to}", distance)


def _declared(event: events.Declared) -> Markup:
    name = event.who.name
    if event.action is None:
        return _("⚡ {name} declares a Reaction. The GM decides what comes of it.", name=name)
    timing = bracketed(_(TIMINGS[event.timing])) if event.timing is not Timing.ACTION else None
    result = None
    if event.partner:
        result = _("{name} acts at the same time", name=event.partner.name)
    elif event.action is Action.PREPARE:
        result = _("Advantage on the next turn")
    return spaced(
        "▫️", labelled(name, joined([spaced(_(ACTIONS[event.action]), timing), result], " — "))
    )


def _summary(view: View, event: events.FightEnded) -> Markup:
    states = [
        labelled(who.name, life_words(life) or hp_text(hp, maximum, numbers=view.sees_numbers(who)))
        for who, life, hp, maximum in event.fighters
    ]
    return lines(
        _("🏁 <b>The fight is over</b>: {rounds}", rounds=rounds(event.rounds)),
        abridged(states, 2500),
    )
