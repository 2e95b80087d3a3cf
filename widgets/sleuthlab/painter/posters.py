"""A finished poster, as the gallery keeps it and the race plays it."""

import hashlib
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from sleuthlab.art import poster
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import COUNT, PARTS

MAX_NAME = 16

Name = Annotated[str, Meta(pattern=r"\S", max_length=MAX_NAME)]
_Six = Meta(min_length=len(PARTS), max_length=len(PARTS))


class Poster(Struct, frozen=True):
    """`grades` and `features`, the offender's variants, are in the order of PARTS.

    A teacher's deck may give `offender` to another face, and `features` shows when it has.
    """

    drawing: Drawing
    artist: Name
    by_computer: bool
    charge: Annotated[str, Meta(max_length=48)]
    offender: Annotated[int, Meta(ge=1, le=COUNT)]
    features: Annotated[tuple[Annotated[str, Meta(max_length=20)], ...], _Six]
    grades: Annotated[tuple[Grade | None, ...], _Six]

    @property
    def id(self) -> str:
        """The same wherever the poster goes, and however it is graded."""
        made = msgspec.json.encode((self.drawing, self.artist, self.charge, self.offender))
        return hashlib.sha256(made).hexdigest()[:20]

    @property
    def digest(self) -> str:
        """The same however it is signed, too."""
        return replace(self, artist="?").id

    def picture(self, *, checked: bool = True) -> poster.Picture:
        """Until it is `checked`, it shows neither its number nor its grades."""
        grades = dict(zip(PARTS, self.grades, strict=True)) if checked else dict.fromkeys(PARTS)
        number = self.offender if checked else None
        return poster.wanted(self.drawing.picture(), self.charge, grades, number, self.artist)

    def _repr_svg_(self) -> str:
        return self.picture().svg().replace("<svg ", '<svg width="228" height="316" ', 1)
