"""What a player keeps to themselves: their notebook, and their place in the review."""

import msgspec
from msgspec import Struct, field

from sleuthlab.breaking_point.match import Bookmark, Notebook


class Notes(Struct):
    notebook: Notebook = field(default_factory=Notebook)
    bookmark: Bookmark | None = None

    def written(self) -> str:
        return msgspec.json.encode(self, order="deterministic").decode()


def read(text: str) -> Notes:
    return msgspec.json.decode(text, type=Notes) if text else Notes()
