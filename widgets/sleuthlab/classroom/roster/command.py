"""What `sleuthlab roster` does."""

import sys
from pathlib import Path

from sleuthlab.classroom.roster import as_csv, open_roster
from sleuthlab.refusal import Refused
from sleuthlab.text import printable


def show(path: Path) -> None:
    try:
        roster = open_roster(path)
    except Refused as error:
        raise Refused(f"{printable(str(path))} cannot be read as a class list. {error}") from None
    # As bytes, so that it is UTF-8 whatever the terminal's own encoding.
    sys.stdout.buffer.write(as_csv(roster.learners).encode())
    sys.stdout.flush()
    for row, words, reason in roster.passed_over:
        print(f"Row {row}, “{words}”, was passed over. {reason}", file=sys.stderr)
    for note in roster.notes:
        print(note, file=sys.stderr)
