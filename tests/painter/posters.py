"""Posters for tests."""

from random import Random

from msgspec.structs import replace

from sleuthlab.art import faces
from sleuthlab.painter.drawing import MAX_POINTS, MAX_STROKE_POINTS, Drawing, Stroke
from sleuthlab.painter.gallery import PACK, Pack
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.suspects import suspects


def poster(serial=0, **changes):
    """A different poster for each `serial`."""
    offender = suspects()[serial % 48]
    outline = faces.strokes("contour", offender.parts["contour"], None)[0][::8]
    drawing = Drawing((Stroke(tuple(outline), part="contour"), Stroke(((0.5, 0.5),))))
    charge, ungraded = "for pinching the trophy", (None,) * 6
    made = Poster(
        drawing, f"Artist {serial}", False, charge, offender.number, offender.variants, ungraded
    )
    return replace(made, **changes)


def scribble(seed=0, digits=4):
    """A sheet with as many points as it can hold."""
    rng = Random(seed)

    def wander():
        place = rng.random()
        for _ in range(MAX_STROKE_POINTS):
            place = min(0.99, max(0.01, place + rng.uniform(-0.02, 0.02)))
            yield round(place, digits)

    def stroke():
        return Stroke(tuple(zip(wander(), wander(), strict=True)))

    return Drawing(tuple(stroke() for _ in range(MAX_POINTS // MAX_STROKE_POINTS)))


def pack(*posters):
    return PACK.dump(Pack(posters)).encode()
