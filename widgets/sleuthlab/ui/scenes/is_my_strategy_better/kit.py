"""What Lesson 8's scenes are made of: tin dogs, stamped games, intervals and verdicts."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import quote

import htpy as h
from htpy import Element, Node

from sleuthlab.art import station
from sleuthlab.art.robot import robot
from sleuthlab.breaking_point.duelling import Verdict
from sleuthlab.course.lessons.is_my_strategy_better.evidence import Record
from sleuthlab.text import count, percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import picture
from sleuthlab.ui.lesson.props import bubble, reply
from sleuthlab.ui.lesson.scene import Scene, lesson_styles
from sleuthlab.ui.workshop import app as workshop

Span = tuple[float | Fraction, float | Fraction]

STYLES = (workshop.STYLES, Path(__file__).with_name("style.css"))
SHEETS = lesson_styles(*STYLES)

SERGEANT = station.OFFICERS["sergeant"]
BOLT = robot(6, 4)
TWIN = robot(2, 3)
# One copy of the drawing serves every twin on the page.
TWIN_STYLE = f"--dog:url(data:image/svg+xml,{quote(TWIN)})"

CALLS: dict[Verdict, str] = {"stronger": "Better", "weaker": "Worse", "unclear": "Can’t tell yet"}


def dog(art: str, crowned: bool = False) -> Element:
    return h.span(class_=["sb-dog", {"sb-crowned": crowned}])[picture(art)]


def barks(art: str, name: str, words: Node, crowned: bool = False) -> Element:
    return bubble(dog(art, crowned), name, words)


def stamps(results: str, games: int, size: str = "") -> Element:
    """A W, L or D for each game played, and a space for each still to come."""
    words = f"{count(results.count('W'), 'win')} in {count(len(results), 'game')}"
    return h.div(class_=["sb-stamps", size], role="img", aria_label=words)[
        (
            h.i(class_=f"sb-{letter}", style=f"--at:{at}")[letter]
            for at, letter in enumerate(results)
        ),
        (h.i for _ in range(games - len(results))),
    ]


def record(wins: int, games: int, size: str = "") -> Element:
    results = ["W" if game < wins else "L" for game in range(games)]
    Random(games).shuffle(results)
    return stamps("".join(results), games, size or ("sb-small" if games > 30 else "sb-medium"))


def match(games: int | None = None) -> Element:
    words = "? games" if games is None else count(games, "game")
    return h.div(".sb-match")[dog(BOLT), h.b[words], dog(SERGEANT)]


def pack(size: int, marked: int = 0) -> Element:
    """Identical bots, of whom the first `marked` stand out."""
    words = count(size, "identical bot") + (f", with {marked} picked out" if marked else "")
    columns = min(size, math.ceil(math.sqrt(2 * size)))
    return h.div(
        ".sb-pack", role="img", aria_label=words, style=f"--across:{columns};{TWIN_STYLE}"
    )[(h.i(class_={"sb-lucky": at < marked}) for at in range(size))]


def span_words(span: Span, places: int = 0) -> str:
    return " to ".join(percent(end, places) for end in span)


def interval_bar(score: Record, span: Span | None, truth: int | None = None) -> Element:
    """The true rates that fit, on a scale from 0% to 100%. With no `span`, just the scale."""
    marks: list[Node] = []
    style = None
    if span:
        low, high, share = (percent(at, 1) for at in (*span, score.share))
        marks, style = [h.i, h.b], f"--low:{low};--high:{high};--share:{share}"
    if truth is not None:
        marks.append(h.u(style=f"left:{truth}%"))
    return h.span(".bw-range", style=style, aria_hidden="true")[marks]


def scale() -> Element:
    return h.span(".sb-scale", aria_hidden="true")[h.span["0%"], h.b["50%: equal"], h.span["100%"]]


def verdict_stamp(verdict: Verdict) -> Element:
    return h.span(class_=["sl-stamp", "sb-verdict", f"sb-{verdict}"])[CALLS[verdict]]


def verdict_buttons(
    scene: Scene[Any], key: str, right: Verdict, nudge: str, accept: Callable[[], object]
) -> Node:
    """A wrong call gets the `nudge`, and another go."""

    def call(verdict: Verdict) -> None:
        scene.remark = None if verdict == right else f"Not “{CALLS[verdict]}”. {nudge}"
        if verdict == right:
            accept()

    return [
        h.div(".sb-calls", role="group", aria_label="Your verdict")[
            (
                h.button(
                    on_click(f"{key}-{verdict}", partial(call, verdict)), class_=f"sb-{verdict}"
                )[words]
                for verdict, words in CALLS.items()
            )
        ],
        reply(scene.remark, wrong=True),
    ]
