"""The review of a finished game. Add `CSS` to a screen's styles, after the table's."""

from pathlib import Path

CSS = sorted(Path(__file__).parent.glob("*.css"))
