"""The GM's buttons for what an ability does where no mechanic says."""

from handlers.framework.buttons import Row, Run, RunFor, button, grid
from handlers.framework.view import View
from locales import N_, _
from rules.plays import Deed

_USUAL = {
    "damage": N_("💥 Damage"),
    "heal": N_("💚 Healing"),
    "effect": N_("🔹 Effect"),
    "shell": N_("🛡 Shell"),
    "exhaust": N_("😮‍💨 Exhaustion"),
    "count": N_("🔢 Counter"),
    "ask": N_("🎲 Check"),
}


def outcome_rows(view: View, deed: Deed) -> list[Row]:
    """With one target they are about it; otherwise each asks whom it is about."""
    lone = deed.targets[0].who.id if len(deed.targets) == 1 else None
    return grid(
        (
            button(
                _(label),
                RunFor(lone, name, fresh=True) if lone else Run(view.campaign, name, fresh=True),
            )
            for name, label in _USUAL.items()
        ),
        3,
    )
