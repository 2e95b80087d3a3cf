"""A server's clean stop."""

import signal
import sys
from collections.abc import Callable

from sleuthlab.refusal import Refused

# Ctrl-C, `kill`, closing the terminal's window, and on Windows Ctrl-Break.
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def on_stop(stop: Callable[[], object]) -> None:
    """`stop` is called once. A second Ctrl-C would otherwise cut the stopping short."""
    waiting = [stop]

    def heard(*_: object) -> None:
        if waiting:
            waiting.pop()()

    for name in _SIGNALS:
        number = getattr(signal, name, None)
        # Under nohup, a server is meant to outlast its terminal.
        if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
            signal.signal(number, heard)


def close_database() -> None:
    """For when the kernels have ended. They are stopped too abruptly to do it themselves."""
    from sleuthlab.classroom.store import database

    try:
        database.fold_in_journal()
    except Refused as refusal:
        sys.exit(f"sleuthlab: {refusal}")
