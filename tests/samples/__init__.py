"""A file of each kind and format that a release has stored. None is ever rewritten."""

from pathlib import Path

SAMPLES = Path(__file__).parent
