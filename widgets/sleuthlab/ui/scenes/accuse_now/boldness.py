"""Which question is best in the race: simulated, and then exact."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

import htpy as h
from htpy import Element, Node

from sleuthlab.course.lessons.accuse_now import LEVEL, PLAN
from sleuthlab.course.lessons.accuse_now.calls import RACES, Calls
from sleuthlab.course.lessons.accuse_now.race import (
    BEHIND,
    CROWD,
    HALF,
    PLANS,
    best_size,
    chance_after,
    chance_asking,
    halvings,
    is_bold,
)
from sleuthlab.maths import race_chance
from sleuthlab.text import percent
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, exactly, finding, fraction, prose, slid, slider
from sleuthlab.ui.pieces.crowd import figures
from sleuthlab.ui.scenes.accuse_now import charts
from sleuthlab.ui.scenes.accuse_now.scenery import RIVAL, side, side_name

RACES_A_FRAME = 500
SIZES = range(1, HALF + 1)


def plans(lesson: Frame[Calls]) -> Page:
    trial = lesson.work.play.trial
    done = trial.races == RACES

    def pour() -> Iterator[None]:
        while trial.races < RACES:
            trial.run(RACES_A_FRAME, lesson.work.seed)
            if trial.races < RACES:
                yield

    wins = dict(zip(PLANS, trial.wins, strict=True))
    chart = lesson.chart.figure(
        charts.plans(lesson.chart, wins, trial.races),
        f"Races won, out of {trial.races:,}."
        + "".join(f" {PLANS[plan]}: {won:,}." for plan, won in wins.items() if trial.races),
        ("Plan", "Races won"),
        ((PLANS[plan], f"{won:,}") for plan, won in wins.items()),
    )
    lead = prose(f"Four detectives try one plan each, for **{RACES:,} races**.")
    if not done:
        words = "Racing…" if lesson.running else "Run the races"
        button = h.div[action("run", words, lambda: lesson.run(pour()))]
        return Page("Four plans", lead, chart, button, "Run the races first.")
    mine, theirs = len(halvings(CROWD)) - 1, len(halvings(BEHIND)) - 1
    task = finding(
        prose(
            f"Halving **never** wins. It takes exactly **{mine}** questions, and {RIVAL} needs "
            f"only **{theirs}**."
        ),
        prose("Picking just a few is **bold**. It usually fails, but it might save you."),
        recalled(PLAN, lesson),
    )
    trails = h.div(".an-trails")[_trail(True, CROWD, theirs), _trail(False, BEHIND, theirs)]
    return Page("Four plans", lead, [trails, chart], task)


def _trail(mine: bool, start: int, questions: int) -> Element:
    """What halving does to a list. The race is over after so many `questions`."""
    return h.p[
        side(mine),
        h.span(".sl-unseen")[side_name(mine)],
        (
            h.b(class_={"an-late": asked > questions})[size]
            for asked, size in enumerate(halvings(start))
        ),
        h.small["too late" if mine else "wins"],
    ]


def from_behind(lesson: Frame[Calls]) -> Page:
    best = best_size(CROWD, BEHIND)
    chance = race_chance(CROWD, BEHIND)
    lead = "Now work it out exactly. **Slide through every size** of first question."
    found = [
        prose(f"Picking **{best}** is best: **{percent(chance, 1)}**. Well behind, be **bold**."),
        prose(f"Picking {HALF} can win only if you then stop halving, and guess."),
    ]
    return _every_size(lesson, "behind_sizes", BEHIND, "How bold?", lead, found)


def when_level(lesson: Frame[Calls]) -> Page:
    chance = race_chance(CROWD, CROWD)
    lead = f"Now {RIVAL} has **{CROWD}** too. **Slide through every size** again."
    found = [
        prose(f"When you are level, **halving** is best. It wins **{percent(chance, 1)}**."),
        prose("Save boldness for when you are well behind."),
        recalled(LEVEL, lesson),
    ]
    return _every_size(lesson, "level_sizes", CROWD, "Is bold always best?", lead, found)


def _every_size(
    lesson: Frame[Calls],
    kept: Literal["behind_sizes", "level_sizes"],
    theirs: int,
    title: str,
    lead: str,
    found: Node,
) -> Page:
    play = lesson.work.play
    tried = getattr(play, kept) or [SIZES[0]]
    size, done = tried[-1], set(tried) == set(SIZES)
    chances = {n: chance_asking(n, CROWD, theirs) for n in sorted(tried)}
    chart = lesson.chart.figure(
        charts.by_size(lesson.chart, chances, size, theirs),
        f"Your chance for each size of question. Picking {size} wins {chances[size]}.",
        ("Faces picked", "Exact chance", "As a percentage"),
        ((n, chance, percent(chance, 1)) for n, chance in chances.items()),
    )
    runs = [("kit-person kit-marked", size), ("kit-person", CROWD - size)]
    group = h.div(".an-group")[figures(runs, f"{size} of {CROWD} suspects", columns=CROWD)]
    label = ("Pick ", h.strong[size], f" of your {CROWD}")
    task = [
        slider("size", label, SIZES, size, lambda to: setattr(play, kept, slid(tried, to))),
        finding(found) if done else None,
        # A level race has too many turns to come for its working to be followed.
        _working(size, chances[size]) if theirs == BEHIND else None,
    ]
    return Page(title, prose(lead), [group, chart], task, None if done else "Try every size first.")


def _working(size: int, chance: Fraction) -> Element:
    def branch(answer: str, left: int) -> Node:
        return [
            h.p[h.b[f"{answer}: {left} left. "], _outlook(left)],
            h.span[fraction(left, CROWD), " × ", exactly(chance_after(left, BEHIND))],
        ]

    return h.div(".an-working")[
        h.small["The answer"],
        h.small["Its chance × you then win"],
        branch("Yes", size),
        branch("No", CROWD - size),
        h.p["Add the two"],
        h.b[exactly(chance), f" = {percent(chance, 1)}"],
    ]


def _outlook(left: int) -> str:
    if left == 1:
        return "You win at once."
    if is_bold(BEHIND, left):
        return f"You win unless {RIVAL} guesses right, 1 in {BEHIND}."
    return "You get one last guess."
