"""All 36 ways that two rolls can land: painted by hand, and then for every gap."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import product

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.cards import Card
from sleuthlab.course.lessons.should_i_roll import GAP
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES
from sleuthlab.course.lessons.what_is_a_re_roll_worth import ADDER, BEST_GAP, LONG_SHOT
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import worth
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import Tries, fate
from sleuthlab.maths import push_chance
from sleuthlab.text import count, percent
from sleuthlab.ui import tabletop
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import pressed
from sleuthlab.ui.lesson import props
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import exactly, finding, fraction, prose, reply, slid, speech
from sleuthlab.ui.pieces import squares
from sleuthlab.ui.pieces.die_faces import all_faces
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.what_is_a_re_roll_worth import charts
from sleuthlab.ui.scenes.what_is_a_re_roll_worth.table import DICE, stamp

SQUARES = tuple(product(FACES, FACES))
HITS = set(FACES[GAP - 1 :])

Edge = Callable[[str, int], Element]
Square = Callable[[int, int], Element]


def paint(lesson: Frame[Tries]) -> Page:
    play = lesson.work.play
    painted = play.rows >= HITS and play.columns >= HITS
    done = painted and play.overlap_found
    lines = {"row": play.rows, "column": play.columns}

    def brush(line: str, face: int) -> None:
        lesson.remark = None if face in HITS else f"A {face} is a miss. You need {GAP} or more."
        lines[line].update({face} & HITS)

    def point(first: int, second: int) -> None:
        hits = (first in HITS) + (second in HITS)
        play.overlap_found = hits == 2
        coats = "has just one coat of paint" if hits else "has no paint: both rolls miss"
        lesson.remark = f"The square for {first} then {second} {coats}. Where do stripes cross?"

    def edge(line: str, face: int) -> Element:
        if painted:
            return _plain_edge(line, face)
        return h.button(
            on_click(f"{line}-{face}", partial(brush, line, face)),
            aria_label=f"{'First' if line == 'row' else 'Second'} roll {face}",
            aria_pressed=pressed(face in lines[line]),
        )

    def square(first: int, second: int) -> Element:
        if done:
            hits = (first in HITS) + (second in HITS)
            return h.span(data_mark=("✗", None, "×2")[hits], aria_hidden="true")
        if not painted:
            return _plain_square(first, second)
        control = on_click(f"square-{first}-{second}", partial(point, first, second))
        return h.button(control, aria_label=f"{first} then {second}")

    across, down = SIDES * len(play.rows), SIDES * len(play.columns)
    task: Node = [
        count_row(
            (across, "squares: first roll hits"),
            (down, "squares: second roll hits"),
            colours=("gold", "blue"),
        ),
        reply(lesson.remark),
    ]
    todo: str | None = "Paint every row and every column that is a hit."
    lead = [
        prose(
            "Imagine that you always roll twice. Each square is one of the "
            f"**{len(SQUARES)} ways** that it can go."
        ),
        prose(
            f"You are {GAP} short. **Tap every big die that is a hit**, "
            "down the side and along the top."
        ),
    ]
    if done:
        lead, task, todo = *_counted_twice(across, down), None
    elif painted:
        claim = (
            f"{across} + {down} = {across + down}. That should be every square. Why are some blank?"
        )
        lead = [
            h.div(".ls-quip")[speech(ADDER, claim)],
            prose(f"**Tap a square that {ADDER.name} counted twice.**"),
        ]
        todo = "Find a square that was counted twice."
    stage = _grid(play.rows, play.columns, edge, square)
    return Page("Paint the hits", lead, stage, task, todo)


def _counted_twice(across: int, down: int) -> tuple[list[Element], Node]:
    twice, chance = len(HITS) ** 2, push_chance(GAP, 1)
    wins = across + down - twice
    confession = speech(ADDER, f"Oh! I counted those {twice} squares twice.")
    return [h.div(".ls-quip")[confession]], finding(
        prose("Two hits still make only **one** witness talk."),
        prose(
            f"So {across} + {down} − {twice} = **{wins} squares** win. "
            "On the blank ones, both rolls miss."
        ),
        h.div(".ls-sum")[
            fraction(wins, len(SQUARES)), "=", exactly(chance), f"= {percent(chance)}"
        ],
    )


def picture(gap: int) -> Node:
    """For a question: the grid with its hits painted."""
    hits = FACES[gap - 1 :]
    words = f"A grid of two rolls. The rows and columns from {gap} to {SIDES} are painted."
    return h.div(".rr-figure", role="img", aria_label=words)[
        _grid(hits, hits, _plain_edge, _plain_square)
    ]


def _plain_edge(_: str, __: int) -> Element:
    return h.span(aria_hidden="true")


def _plain_square(_: int, __: int) -> Element:
    return h.span(aria_hidden="true")


def _grid(rows: Collection[int], columns: Collection[int], edge: Edge, square: Square) -> Node:
    return [
        DICE,
        squares.drawn(
            squares.Side("First roll", FACES, rows),
            squares.Side("Second roll", FACES, columns),
            lambda line, face: edge(line, int(face))[stamp(face)],
            lambda first, second: square(int(first), int(second))[stamp(first), stamp(second)],
        ),
    ]


def which_gap(_: Frame[Tries], gap: int | None) -> Node:
    return [
        h.div(".rr-table")[tabletop.card(Card.RE_ROLL)],
        all_faces(SIDES, gap or None),
        h.p(".ls-caption")[f"The hits at {gap} short" if gap else "When is this card worth most?"],
    ]


def every_gap(lesson: Frame[Tries]) -> Page:
    play = lesson.work.play
    tried = play.worth_gaps or [LONG_SHOT]
    gap, done = tried[-1], set(tried) == set(FACES)
    saved = {n: int(worth(n) * len(SQUARES)) for n in FACES}

    def move(to: int) -> None:
        play.worth_gaps = slid(tried, to)

    chart = lesson.chart.figure(
        charts.worth_by_gap(lesson.chart, tried),
        f"At {gap} short, a Re-Roll lifts the chance from {push_chance(gap)} to "
        f"{push_chance(gap, 1)}. Adding would give {percent(2 * push_chance(gap))}.",
        ("Short by", "No card", "With a Re-Roll", "Squares saved", "Adding says"),
        (
            (n, push_chance(n), push_chance(n, 1), saved[n], percent(2 * push_chance(n)))
            for n in sorted(tried)
        ),
    )
    small = h.div(".rr-mini", aria_hidden="true")[
        (h.i(class_=f"rr-fate-{fate(*pair, gap)}") for pair in SQUARES)
    ]
    change = f"Your chance is **{percent(push_chance(gap, 1))}**."
    added = 2 * push_chance(gap)
    summary = h.div(".rr-caption")[
        small,
        h.div[
            prose(f"The card saves **{count(saved[gap], 'square')}**."),
            prose(change),
            prose(
                f"{ADDER.name}’s {percent(added)} is {'impossible!' if added > 1 else 'too high.'}"
            ),
        ],
    ]
    task = [
        props.slider("gap", h.strong[f"{gap} short"], FACES, gap, move),
        finding(
            prose(
                "On easy rolls, you hardly **need** the card. On hard rolls, it hardly **works**."
            ),
            recalled(BEST_GAP, lesson),
        )
        if done
        else None,
    ]
    lead = prose("**Slide to both ends.** Which saves most?")
    todo = None if done else "Try both ends first."
    return Page("What is it worth?", lead, [summary, chart], task, todo)
