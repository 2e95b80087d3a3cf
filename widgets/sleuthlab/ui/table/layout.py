"""The whole table, as one seat sees it."""

from collections.abc import Callable

import htpy as h
from htpy import Element

from sleuthlab.ui.table import board, notebook, strip
from sleuthlab.ui.table.seat import Seat


def table(seat: Seat, skip_guide: Callable[[], object]) -> Element:
    coach = strip.coach(seat, skip_guide)
    return h.div(class_=["bp-table", {"bp-guided": coach is not None}], data_key="table")[
        h.div(".bp-play")[
            coach,
            board.rival(seat.view, seat.rival, seat.officer),
            board.piles(seat),
            board.rooms(seat),
            board.own_melds(seat.view),
            strip.strip(seat),
            board.hand(seat),
        ],
        h.div(".bp-file")[notebook.poster(seat), notebook.notebook(seat)],
    ]
