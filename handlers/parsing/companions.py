"""For how long a companion is summoned."""

from dataclasses import dataclass

from handlers.framework.call import Call
from handlers.parsing.details import durations
from handlers.parsing.details.scanner import Scanner
from handlers.parsing.reader import Line
from handlers.presentation import entry_words as w
from handlers.presentation.terms import DURATIONS, rounds
from locales import _
from rules.entries import Duration, Effect, Section

_LONGEST_TIME = 60


@dataclass
class TypedTime:
    """A part for the reader."""

    # A nameless effect that lasts so long.
    found: Effect | None = None
    is_summoned: bool = False

    def take(self, line: Line) -> bool:
        call = line.call
        scanner = Scanner(call.ahead[:_LONGEST_TIME], Section.ABILITIES)
        # «Призванный волк» is a name.
        if line.free and scanner.take(w.SUMMONED):
            self.is_summoned = True
        elif time := durations.any_time(scanner):
            if time.says.duration in (None, Duration.NEXT_ROLL):
                return False
            self.found = Effect(name="", duration=time.says.duration, rounds=time.says.rounds or 0)
        else:
            return False
        call.skip(scanner.peek(-1).end)
        return True


def ask_time(call: Call) -> Effect:
    options: dict[str, str] = {str(count): rounds(count) for count in (1, 2, 3, 5, 10)}
    options |= {
        each: _(label) for each, label in DURATIONS.items() if each is not Duration.NEXT_ROLL
    }
    chosen = call.choose("duration", _("For how long is it summoned?"), options)
    if chosen.isdecimal():
        return Effect(name="", duration=Duration.ROUNDS, rounds=int(chosen))
    return Effect(name="", duration=Duration(chosen))
