"""The sketch pad, kept in step with the poster in a learner's work."""

from collections.abc import Callable, Container
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from sleuthlab.course.lessons.can_i_draw_from_words_alone import deck, ink
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import Casebook, Likeness
from sleuthlab.course.work import Work
from sleuthlab.painter import hand
from sleuthlab.painter.drawing import Drawing, SheetFull, Stroke
from sleuthlab.painter.suspects import PARTS, Suspect, suspects
from sleuthlab.refusal import Refused
from sleuthlab.ui.pad.pad import Pad

if TYPE_CHECKING:
    from sleuthlab.painter.reader import Reading


def poster_of(work: Work[Casebook]) -> Likeness:
    return work.play.poster or Likeness(deck.choose_offender(work.seed).number)


def offender_of(poster: Likeness) -> Suspect:
    return suspects()[poster.offender - 1]


@lru_cache(maxsize=8)
def by_computer(parts: tuple[str, ...], part: str) -> tuple[Stroke, ...]:
    """One part of the face that has these six, in the computer detective's hand."""
    face = dict(zip(PARTS, parts, strict=True))
    drawn = hand.draw({"contour": face["contour"], part: face[part]}, Random(" ".join(parts)))
    return tuple(stroke for stroke in drawn.strokes if stroke.part == part)


@lru_cache(maxsize=4)
def _reading(sketch: ink.Sketch) -> "Reading":
    from sleuthlab.painter.reader import read_poster

    return read_poster(ink.unpack(sketch))


def _owners(sketch: ink.Sketch) -> tuple[str | None, ...]:
    return _reading(sketch).owners if sketch else ()


def seen_in(sketch: ink.Sketch, part: str) -> str | None:
    """What the sketch reader makes of a part."""
    return _reading(sketch).looks_like(part) if sketch else None


def has_begun(sketch: ink.Sketch, part: str) -> bool:
    """Any ink from the part's own turn will do, so that a misreading never holds a learner up."""
    lines = zip(sketch, _owners(sketch), strict=True)
    return any(owner and part in (owner, line.part) for line, owner in lines)


def without(drawing: Drawing, parts: Container[str]) -> list[Stroke]:
    """The strokes that are not these parts, whenever they were drawn."""
    strokes = zip(drawing.strokes, _owners(ink.pack(drawing)), strict=True)
    return [stroke for stroke, owner in strokes if owner is None or owner not in parts]


class Easel:
    def __init__(
        self, act: Callable[[Callable[[], object]], None], notify: Callable[[str], None]
    ) -> None:
        self.pad, self._notify = Pad(act), notify
        self._work: Work[Casebook] | None = None
        self._kept = self.pad.drawing

    def follow(self, work: Work[Casebook]) -> None:
        """Other work goes on to the pad, and whatever is new on the pad goes into the work."""
        play = work.play
        play.poster = poster = poster_of(work)
        if work is not self._work:
            self.pad.load(ink.unpack(poster.sketch))
        elif self.pad.drawing is not self._kept:
            try:
                play.poster = Likeness(poster.offender, ink.pack(self.pad.drawing))
            except SheetFull as full:
                self.pad.load(self._kept)
                self._notify(str(full))
            else:
                self._read(play, play.poster)
        part = PARTS[min(play.finished, len(PARTS) - 1)]
        if part != self.pad.wet.part:
            self.pad.put_eraser_down()
            self._read(play, play.poster)
        self._work, self._kept = work, self.pad.drawing
        self.pad.open(part)

    def draw_for(self, offender: Suspect, part: str) -> None:
        """In place of the learner's own try at the part, which Undo brings back."""
        pad = self.pad
        others = without(pad.drawing, [part])
        drawing = Drawing((*others, *by_computer(offender.variants, part)))
        try:
            ink.pack(drawing)
        except SheetFull as full:
            raise Refused(str(full)) from None
        history = pad.history.then(drawing)
        pad.load(drawing)
        pad.history = history

    @staticmethod
    def _read(play: Casebook, poster: Likeness) -> None:
        if play.matched <= play.finished < len(PARTS):
            part = PARTS[play.finished]
            if seen_in(poster.sketch, part) == offender_of(poster).parts[part]:
                play.matched = play.finished + 1
