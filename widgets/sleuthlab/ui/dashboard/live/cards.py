"""One learner at a glance."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.classroom import progress
from sleuthlab.classroom.grading import Standing
from sleuthlab.classroom.overview import Overview, Piece
from sleuthlab.classroom.progress import Presence, Progress
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.dashboard.live import pages, tables
from sleuthlab.ui.dashboard.panel import Desk

_SIGNS = {
    Standing.FIRST_TIME: "✓",
    Standing.LATER: "✓",
    Standing.SHOWN: "–",
    Standing.UNSOLVED: "✗",
    Standing.UNTRIED: "",
}


def dot(presence: Presence) -> Element:
    return h.i(".lv-dot", data_presence=presence.name, aria_hidden="true")


def sign(standing: Standing) -> Element:
    return h.i(".lv-sign", data_standing=standing.name)[_SIGNS[standing]]


def score(piece: Piece) -> str:
    return f"{piece.result.score}/{len(piece.result.scored)}"


def track(overview: Overview, piece: Piece) -> Element:
    """The steps before the questions as a bar, and then a square for each question."""
    return h.span(".lv-track", aria_hidden="true")[
        _bar(progress.explored(piece)),
        [sign(question.standing) for question in progress.questions(overview, piece)],
    ]


def legend() -> Element:
    return h.p(".lv-legend")[
        h.span[_bar(0.6), "Exploring"],
        [h.span[sign(standing), standing.value] for standing in Standing],
    ]


def place(desk: Desk, each: Progress) -> str:
    """Empty where nobody can be here."""
    if not desk.attended:
        return ""
    if each.room:
        return each.room.kind.title
    return pages.title(each.member.page) if each.presence is Presence.HERE else each.presence.value


def card(desk: Desk, each: Progress, open_file: Callable[[int], object]) -> Element:
    member, piece = each.member, each.piece
    # Nobody is singled out on the projector.
    flagged = bool(each.stuck) and not desk.projector
    inside = [
        h.span(".lv-name")[
            desk.attended and dot(each.presence),
            h.bdi[desk.name(member)],
            piece and not each.room and h.b[score(piece)],
        ],
        h.span(".lv-where")[
            flagged and h.b["Stuck"],
            member.hidden and not desk.projector and h.em["Name hidden"],
            _doing(desk, each),
        ],
        h.span(".lv-where")[tables.status(desk, each.room)]
        if each.room
        else piece and track(desk.overview, piece),
    ]
    faded = desk.attended and each.presence is not Presence.HERE
    look = ["lv-card", {"lv-flagged": flagged, "lv-faded": faded}]
    if desk.projector:
        return h.li(data_key=member.id)[h.div(class_=look)[inside]]
    control = on_click(f"learner-{member.id}", partial(open_file, member.id))
    return h.li(data_key=member.id)[h.button(control, class_=look, title=member.name)[inside]]


def _doing(desk: Desk, each: Progress) -> Node:
    where, lesson = place(desk, each), f"Lesson {each.lesson}"
    if each.room:
        return f"{where} · {each.room.room.code}"
    if not each.lesson:
        return where or "No work yet"
    if where not in ("", lesson):
        return f"{where} · {lesson}"
    reached = each.piece.result.reached.partition(",")[0] if each.piece else "Not started"
    return reached if each.stuck and not desk.projector else f"{lesson} · {reached}"


def _bar(share: float) -> Element:
    return h.i(".lv-bar", style=f"--share:{share:.0%}")
