"""`rankroll` as a process, with seeded dice, legible pictures and a clock that a test moves.

The time is in the file `now`. SIGUSR1 has it read, and that is confirmed in the file `seen`.
"""

import asyncio
import os
import signal
from pathlib import Path

from bot import cli, service
from pictures.renderer import Renderer
from tests.support.clock import ManualClock
from tests.support.markers import draw_as_json
from tests.support.monkey import SeededDice
from webapp import limits


class _Service(service.Service):
    def __init__(self, settings):
        clock = ManualClock()

        def read_the_time():
            now = Path("now").read_text()
            clock.move_to(float(now))
            Path("seen").write_text(now)

        read_the_time()
        asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, read_the_time)
        super().__init__(settings, SeededDice(os.environ["DICE_SEED"]), clock)


if __name__ == "__main__":
    service.Service, Renderer.draw = _Service, draw_as_json
    # The clock all but stands still.
    limits.READS_A_MINUTE = limits.ACTIONS_A_MINUTE = 10**6
    cli.main()
