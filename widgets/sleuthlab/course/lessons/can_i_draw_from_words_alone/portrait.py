"""The poster that the learner draws, part by part."""

from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.course.lessons.can_i_draw_from_words_alone import deck
from sleuthlab.course.lessons.can_i_draw_from_words_alone.ink import Sketch, check_room, unpack
from sleuthlab.painter.strokes import Strokes, visible_strokes
from sleuthlab.painter.suspects import COUNT, PARTS, Suspect, suspects

Parts = Annotated[int, Meta(ge=0, le=len(PARTS))]


class Likeness(Struct, frozen=True):
    """A sketch of the suspect with this number."""

    offender: Annotated[int, Meta(ge=1, le=COUNT)]
    sketch: Sketch = ()

    def __post_init__(self) -> None:
        check_room(self.sketch)

    @property
    def suspect(self) -> Suspect:
        return suspects()[self.offender - 1]


class Portrait(Struct):
    poster: Likeness | None = None
    finished: Parts = 0  # How many of its parts the learner has moved on from.
    matched: Parts = 0  # How many have narrowed the faces. It may be one ahead of `finished`.

    def likeness(self, seed: int) -> Likeness:
        return self.poster or Likeness(deck.choose_offender(seed).number)

    @property
    def strokes(self) -> Strokes:
        return visible_strokes(unpack(self.poster.sketch if self.poster else ()))
