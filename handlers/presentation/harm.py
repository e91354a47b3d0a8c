"""Telling what befell a character. `numbers` is False for an NPC before the players."""

from markupsafe import Markup

from handlers.framework.text import (
    bracketed,
    clip,
    dotted,
    joined,
    labelled,
    lines,
    number,
    signed,
    spaced,
)
from handlers.presentation.entries import TONE_MARKS, title
from handlers.presentation.terms import (
    counter_figure,
    damage_type_name,
    duration_of,
    health_words,
    life_words,
    shell_words,
    stage_text,
)
from locales import _, ngettext
from rules.entries import PHYSICAL
from rules.events import (
    Consequence,
    Counted,
    Damaged,
    EffectEnded,
    EffectGained,
    Exhausted,
    Healed,
    Intercepted,
    Layer,
    LifeChanged,
    Recovered,
    RestTaken,
    ShellGained,
    Spent,
    Summoned,
    UseCounted,
)
from rules.health import Life

_MOST_LAYERS = 6


def hp_text(hp: int, maximum: int, *, numbers: bool = True) -> Markup:
    return _("HP {hp}/{maximum}", hp=hp, maximum=maximum) if numbers else health_words(hp, maximum)


def exhaustion_text(points: int, threshold: int) -> Markup:
    return _("Exhaustion {points}/{threshold}", points=points, threshold=threshold)


def consequence(event: Consequence, *, numbers: bool) -> Markup | None:
    name = event.who.name
    match event:
        case Damaged():
            return _damaged(event, numbers)
        case Healed():
            gain = _("💚 {name} regains {amount} HP", name=name, amount=event.gained)
            head = gain if numbers else _("💚 {name} recovers", name=name)
            return dotted(
                spaced(head, bracketed(event.source)),
                hp_text(event.hp, event.max_hp, numbers=numbers),
            )
        case LifeChanged(life=Life.ALIVE):
            return _("💫 {name} is out of danger", name=name)
        case LifeChanged(life=Life.DEAD):
            return _("💀 {name} dies", name=name)
        case LifeChanged():
            mark = "🩸" if event.life is Life.DYING else "✖"
            return spaced(mark, name, "—", life_words(event.life, event.turns_left))
        case Exhausted():
            return _exhausted(event, numbers)
        case Spent():
            return _(
                "{name} spends: {what} −{amount}, {left} left",
                name=name,
                what=event.name,
                amount=event.amount,
                left=event.left,
            )
        case Counted():
            return _counted(event)
        case UseCounted():
            return _("Uses left: {left}/{uses}", left=event.left, uses=event.uses)
        case EffectGained():
            gained = _("{name} gains an effect: {effect}", name=name, effect=title(event.effect))
            return spaced(TONE_MARKS[event.effect.tone], gained)
        case ShellGained():
            shell = spaced(event.name, number(event.points))
            return _("🛡 {name} gains a shell: {shell}", name=name, shell=shell)
        case Intercepted():
            return _("🛡 {name} takes the blow, not {ally}", name=name, ally=event.instead_of.name)
        case Summoned():
            return spaced(_("🐾 {name} appears", name=name), bracketed(duration_of(event)))
        case EffectEnded():
            return _("⌛ {name}: the effect “{effect}” ends", name=name, effect=event.name)
    return None


def rest_heading(event: RestTaken) -> Markup:
    if event.minutes is None:
        return _("🌙 <b>Long rest</b>")
    return ngettext(
        "☕ <b>Short rest</b>, {n} minute", "☕ <b>Short rest</b>, {n} minutes", event.minutes
    )


def recovered(event: Recovered, *, numbers: bool) -> Markup:
    if not event.could_rest:
        return labelled(event.who.name, _("rest does not help"))
    if not numbers:
        return labelled(event.who.name, _("rests"))
    parts: list[Markup | None] = [
        spaced(
            _("HP") if gauge.name is None else gauge.name,
            f"{gauge.old} → {gauge.new}/{gauge.maximum}",
        )
        for gauge in event.gauges
    ]
    if event.exhaustion:
        parts.append(spaced(_("Exhaustion"), f"{event.exhaustion} → 0"))
    if event.ended:
        parts.append(_("ended: {names}", names=joined(event.ended)))
    if event.recharged:
        parts.append(_("ready again: {names}", names=joined(event.recharged)))
    return labelled(event.who.name, joined(parts, "; ") or _("no change"))


def _counted(event: Counted) -> Markup:
    is_cut_short = event.old + event.change != event.new
    change = joined([signed(event.change), _("the limit") if is_cut_short else None])
    figures = spaced(event.name, number(event.old), "→", counter_figure(event.new, event.maximum))
    line = spaced("🔢", labelled(event.who.name, figures), bracketed(change))
    return joined([line, clip(event.reason, 300)], " — ")


def _damaged(event: Damaged, numbers: bool) -> Markup:
    kind = None if event.damage_type == PHYSICAL else damage_type_name(event.damage_type)
    head = _("💥 {name} takes {amount} damage", name=event.who.name, amount=event.amount)
    head = spaced(head, bracketed(joined([kind, event.source])))
    health = hp_text(event.hp, event.max_hp, numbers=numbers)
    if not (event.layers or event.pierced):
        return dotted(head, health)
    layers = [_layer(each, numbers) for each in event.layers[:_MOST_LAYERS]]
    if more := len(event.layers[_MOST_LAYERS:]):
        layers.append(_("🛡 More shells: {count}", count=more))
    if event.pierced:
        layers.insert(0, _("🗡 Passes through: {names}", names=joined(event.pierced[:_MOST_LAYERS])))
    if any(layer.vital and not layer.left for layer in event.layers):
        return lines(head, *layers, _("A vital shell is broken."))
    lost = f"(−{event.lost})" if numbers and event.lost else None
    return lines(head, *layers, spaced("❤️", health, lost))


def _layer(layer: Layer, numbers: bool) -> Markup:
    if not numbers:
        return spaced("🛡", labelled(layer.name, shell_words(layer.left, layer.maximum)))
    shell = f"{layer.name} {layer.left}/{layer.maximum}" if layer.name else _("a secret")
    return spaced("🛡", shell, f"(−{layer.absorbed})")


def _exhausted(event: Exhausted, numbers: bool) -> Markup | None:
    stage = None
    if event.stage != event.old_stage:
        effects = joined(map(stage_text, event.reached), "; ")
        stage = (
            _("Stage {stage}: {effects}", stage=event.stage, effects=effects)
            if event.stage
            else _("Fresh again")
        )
    if not numbers:
        return _("😮‍💨 {name} is visibly tiring", name=event.who.name)
    figure = spaced(
        exhaustion_text(event.points, event.next_threshold), f"({signed(event.change)})"
    )
    return lines(
        spaced("😮‍💨", labelled(event.who.name, figure)),
        stage,
        _(
            "⚠️ GM: a whole step or more at once. The rules ask for an extra price, and it is "
            "yours to name."
        )
        if event.overstrain
        else None,
    )
