"""An effect that is named by what the entry does, as in «оглушает на раунд»."""

from handlers.parsing.details import durations
from handlers.parsing.details.applying import apply, starting_point
from handlers.parsing.details.model import Detail, Details
from handlers.parsing.details.recipients import is_set_off, whom
from handlers.parsing.details.scanner import Scanner
from handlers.presentation import ability_words as a
from handlers.presentation import entry_words as w
from handlers.presentation.presets import preset_named
from locales.forms import noun_of_action
from rules.entries import Effect, Section


def state(scanner: Scanner) -> Detail | None:
    """One from the ready list needs no time. As a noun, only such a one counts."""
    if not (scanner.is_usable and scanner.word):
        return None
    is_apart = is_set_off(scanner) | scanner.take(a.ON_FAILURE) | scanner.take(w.EFFECT)
    of_a_verb = noun_of_action(scanner.word)
    name = (of_a_verb or scanner.word).capitalize()
    is_ready = (of_a_verb or is_apart) and preset_named(Section.EFFECTS, name)
    if not (of_a_verb or is_ready):
        return None
    scanner.at += 1
    if whom(scanner):
        return None
    time = durations.any_time(scanner)
    if not (time.says.duration if time else is_ready and is_apart and _ends_here(scanner)):
        return None
    effect, says = starting_point(Section.EFFECTS, name), time.says if time else Details()
    assert isinstance(effect, Effect)
    apply(says, effect)
    # The time stays among the details, so that mechanics beside it go into this effect.
    return Detail(Details(effect=effect, duration=says.duration, rounds=says.rounds))


def _ends_here(scanner: Scanner) -> bool:
    return scanner.done or scanner.sees_mark(",;.")
