"""Making standard output and error able to carry Russian."""

import io
import sys


def allow_russian() -> None:
    """On Windows a pipe or a file gets the system's code page, which may have no Cyrillic."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            has_cyrillic = "я".encode(stream.encoding, "ignore")
            # One that has it may still lack a dash or an ellipsis.
            stream.reconfigure(encoding=None if has_cyrillic else "utf-8", errors="replace")
