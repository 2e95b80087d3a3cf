"""The review of a finished game. Add `STYLES` to a screen's styles, after the table's."""

from pathlib import Path

STYLES = sorted(Path(__file__).parent.glob("*.css"))
