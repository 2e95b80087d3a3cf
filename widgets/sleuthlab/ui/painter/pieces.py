"""Pieces that several scenes share."""

from collections.abc import Callable

import htpy as h
from htpy import Element, Node

from sleuthlab.art import poster
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.round import Move, View
from sleuthlab.painter.solo import Setting, Tally
from sleuthlab.painter.suspects import Suspect, suspects
from sleuthlab.painter.testimony import Witness
from sleuthlab.ui.core.parts import countdown, picture
from sleuthlab.ui.painter.stopwatch import Stopwatch

Play = Callable[[Move], object]


def suspect(number: int) -> Suspect:
    return suspects()[number - 1]


def tally(record: Tally) -> Node:
    return (
        record.cases > 0
        and h.span(".pd-tally")[h.b[record.rank], f" {record.solved} of {record.cases} solved"]
    )


def dial(watch: Stopwatch) -> Node:
    return countdown(watch.timer, watch.seconds) if watch.timer else None


def witness_card(witness: Witness) -> Element:
    return h.figure(".pd-witness", data_key=witness.name)[
        picture(witness.svg()), h.figcaption[h.b[witness.name], " ", h.span[witness.job]]
    ]


def wanted(view: View, setting: Setting, sketch: Drawing) -> poster.Picture:
    return poster.wanted(sketch.picture(), setting.crime.charge, view.grades, view.offender)


def pinned_poster(view: View, setting: Setting, sketch: Drawing) -> Element:
    words = f"Your poster: wanted {setting.crime.charge}. {sketch.description}."
    return h.div(".pd-poster")[picture(wanted(view, setting, sketch).svg(), words)]
