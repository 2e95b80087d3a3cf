"""One learner at a glance."""

from collections.abc import Callable, Sequence
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.classroom import progress
from sleuthlab.classroom.grading import Standing
from sleuthlab.classroom.overview import Overview, Piece
from sleuthlab.classroom.progress import Presence, Progress
from sleuthlab.classroom.report.parts import SIGNS
from sleuthlab.classroom.store.members import Member
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.dashboard.live import pages, tables
from sleuthlab.ui.dashboard.panel import Desk


def dot(presence: Presence) -> Element:
    return h.i(".lv-dot", data_presence=presence.name, aria_hidden="true")


def sign(standing: Standing) -> Element:
    return h.i(".lv-sign", data_standing=standing.name)[
        standing is not Standing.UNTRIED and SIGNS[standing]
    ]


def score(piece: Piece) -> str:
    return f"{piece.result.score}/{len(piece.result.scored)}"


def track(overview: Overview, piece: Piece) -> Element:
    """The steps before the questions as a bar, and then a square for each question."""
    return h.span(".lv-track", aria_hidden="true")[
        _bar(progress.explored(overview, piece)),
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
    member, where, lesson = each.member, place(desk, each), f"Lesson {each.lesson}"
    if each.room:
        doing = f"{where} · {each.room.room.code}"
    elif not each.lesson:
        doing = where or "No work yet"
    elif where not in ("", lesson):
        doing = f"{where} · {lesson}"
    else:
        doing = _reached(each) if each.stuck else f"{lesson} · {_reached(each)}"
    name = desk.name(member)
    tags = [bool(each.stuck) and h.b["Stuck"], [h.em[words] for words in _measures(member)]]
    return h.button(
        on_click(f"learner-{member.id}", partial(open_file, member.id)),
        class_=["lv-card", {"lv-flagged": bool(each.stuck), "lv-faded": _is_out(desk, each)}],
        title=name,
    )[_lines(desk, each, name, [tags, doing])]


def nameless(desk: Desk, everyone: Sequence[Progress]) -> list[Element]:
    """For the projector. A neighbour may know an alias, so even those are left out."""

    def order(each: Progress) -> tuple[bool, str, int, tuple[int, ...]]:
        how_far = each.piece.progress if each.piece else ()
        return _is_out(desk, each), place(desk, each), each.lesson or 0, how_far

    def tile(each: Progress) -> Element:
        lesson = f"Lesson {each.lesson}" if each.lesson else ""
        where = place(desk, each) or lesson or "No work yet"
        doing = _reached(each) if where == lesson else lesson
        return h.div(class_=["lv-card", {"lv-faded": _is_out(desk, each)}])[
            _lines(desk, each, where, f"Room {each.room.room.code}" if each.room else doing)
        ]

    return [tile(each) for each in sorted(everyone, key=order)]


def _lines(desk: Desk, each: Progress, heading: str, doing: Node) -> Node:
    piece = None if each.room else each.piece
    begun = piece and any(o.standing is not Standing.UNTRIED for o in piece.result.scored)
    return [
        h.span(".lv-name")[
            desk.attended and dot(each.presence),
            h.bdi[heading],
            h.b[score(piece)] if piece and begun else None,
        ],
        h.span(".lv-where")[doing],
        track(desk.overview, piece) if piece else None,
        h.span(".lv-where")[tables.status(desk, each.room)] if each.room else None,
    ]


def _measures(member: Member) -> list[str]:
    taken = {"Suspended": member.suspended, "Muted": member.muted, "Name hidden": member.hidden}
    return [words for words, in_force in taken.items() if in_force]


def _is_out(desk: Desk, each: Progress) -> bool:
    return desk.attended and each.presence is not Presence.HERE


def _reached(each: Progress) -> str:
    if each.piece and each.piece.work.detour:
        return "On a challenge"
    return each.piece.result.reached.partition(",")[0] if each.piece else "Not started"


def _bar(share: float) -> Element:
    return h.i(".lv-bar", style=f"--share:{share:.0%}")
