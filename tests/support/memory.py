"""The memory of a process and its children, as a host that kills at a limit sees it. Linux only."""

import os
import signal
import threading
from contextlib import suppress
from pathlib import Path

MEGABYTE = 2**20


def resident(pid, field="VmRSS"):
    with suppress(OSError):
        for line in Path(f"/proc/{pid}/status").read_text().splitlines():
            if line.startswith(field):
                return int(line.split()[1]) * 1024
    return 0


def _children(pid):
    own = None
    with suppress(OSError):
        own = Path(f"/proc/{pid}/cmdline").read_bytes()
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in listing.read_text().split():
                # Until it has started its own program, a child shows its parent's memory.
                if Path(f"/proc/{child}/cmdline").read_bytes() != own:
                    yield int(child)


class MemoryWatch:
    """Looks every 10 ms. The bot's own peak is the kernel's figure, so none is missed."""

    def __init__(self, pid, kill_at=None):
        self._pid, self._kill_at, self._peak = pid, kill_at, 0
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._watch)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()

    def take_peak(self):
        """In bytes, since the last call."""
        peak, self._peak = max(self._peak, resident(self._pid, "VmHWM")), 0
        with suppress(OSError):
            Path(f"/proc/{self._pid}/clear_refs").write_text("5")
        return peak

    def _watch(self):
        while not self._stop.wait(0.01):
            with suppress(OSError):
                used = resident(self._pid) + sum(map(resident, _children(self._pid)))
                self._peak = max(self._peak, used)
                if self._kill_at and max(used, resident(self._pid, "VmHWM")) > self._kill_at:
                    os.kill(self._pid, signal.SIGKILL)
                    return
