"""What typed rolls still lack: who rolls, and with which characteristic."""

from game.refusals import Refused, Why
from handlers.framework.call import Call
from handlers.framework.refusals import BadInput
from handlers.framework.request import Request
from handlers.framework.text import clip, signed, spaced
from handlers.parsing import choosing, situations
from handlers.parsing.checks import CheckWords
from handlers.parsing.keywords import resembles_a_stat
from handlers.parsing.roll_drafts import TypedRoll
from handlers.presentation.terms import stat_name, stat_options
from locales import _
from rules.character import Character
from rules.ranks import Stat


def settle(
    request: Request, call: Call, named: Character | None, rolls: list[TypedRoll]
) -> Character | None:
    """Asks what it must, and completes the rolls. Returns whose they are."""
    character = named or request.table.current_character(request.player)
    for roll in rolls:
        if roll.as_dice:
            _settle_named_stat(call, character, roll)
        elif roll.expression is None and roll.check.stat is None and not roll.has_a_d20:
            _settle_missing_stat(call, character, roll)
    needs_sheet = any(
        roll.check.stat or (roll.expression and roll.expression.names & set(Stat)) for roll in rolls
    )
    if not needs_sheet or character:
        return character
    if not choosing.rules_the_campaign(request):
        raise Refused(Why.NO_CHARACTER)
    return choosing.pick(request, call, _("Who rolls?"), request.nameable)


def _settle_named_stat(call: Call, character: Character | None, roll: TypedRoll) -> None:
    """In «d20+2 ловкость» the +2 may be the characteristic already."""
    check = roll.check
    assert check.stat and roll.as_dice
    name, modifier = stat_name(check.stat), character.sheet.modifier(check.stat) if character else 0
    is_added = character is not None and roll.typed_bonus == 0
    if character and roll.typed_bonus not in (0, modifier):
        typed = f"d20 {signed(roll.typed_bonus)}"
        options = {
            True: spaced(typed, signed(modifier), f"({name})"),
            False: _("Only {dice}", dice=typed),
        }
        prompt = _(
            "Is the characteristic added on top? {stat}: {modifier}",
            stat=name,
            modifier=signed(modifier),
        )
        is_added = call.choose(f"on-top-{check.stat}", prompt, options, columns=1)
    if is_added:
        return
    if character and roll.typed_bonus == modifier and check.difficulty is not None:
        check.add_bonus(-modifier)
        return
    check.stat, roll.label = None, f"{name.unescape()} {roll.label}".strip()
    if check.difficulty is None and check.edge is None:
        roll.check, roll.expression = CheckWords(hidden=check.hidden), roll.as_dice


def _settle_missing_stat(call: Call, character: Character | None, roll: TypedRoll) -> None:
    """«Взлом 15» is a check of some characteristic; «атака +2» or «сл 15» is a bare d20."""
    check = roll.check
    toggles = situations.called_for(character.sheet, roll.topic, None) if character else []
    stats = {stat for each in toggles for stat in each.mechanic.stats or Stat}
    # A typed modifier stands in for the characteristic's.
    is_a_check = resembles_a_stat(roll.topic) or (character and roll.topic and check.bonus is None)
    if len(stats) == 1:
        check.stat = stats.pop()
    elif toggles or is_a_check:
        options: dict[Stat | None, str] = dict(stat_options().items())
        options |= {} if toggles else {None: _("None: a bare d20")}
        prompt = _("{name}: which characteristic?", name=clip(roll.label, 64))
        check.stat = call.choose(f"stat-{roll.label}", prompt, options)
    elif check.is_empty or (
        check == CheckWords(difficulty=check.difficulty)
        and (roll.label or call.text[0].isdecimal())
    ):
        raise BadInput(
            _(
                "I see no dice and no characteristic here. The characteristics are Body, Agility, "
                "Mind, Intuition, Will and Influence."
            )
        )
