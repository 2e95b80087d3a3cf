"""Two detectives with one result each, and then a thousand results each."""

from collections.abc import Iterator

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.suspects import Suspect
from sleuthlab.course.lessons.push_or_wait import PUSHER, WAITER, WHO
from sleuthlab.course.lessons.push_or_wait.notes import REPLAYS, Notes
from sleuthlab.course.lessons.push_or_wait.race import replayed
from sleuthlab.text import count, percent
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, finding, prose, speech
from sleuthlab.ui.scenes.push_or_wait.scene import portrait

FEW = 10
_SLICE = 30
_ACROSS_FEW, _ACROSS = 3, 20  # Dots in a row of a pile.


def two_detectives(_: Frame[Notes], leaning: int | None) -> Node:
    stories = (
        (PUSHER, "I pushed, and rolled a 5. Fortune favours the brave!", True),
        (WAITER, "I waited. Then my rival rolled a 6. I should have pushed…", False),
    )
    return [
        h.div(class_=["pw-detective", {"pw-chosen": leaning == place}])[
            speech(who, words),
            h.span(class_=["sl-stamp", {"sl-good": won}])["Won" if won else "Lost"],
        ]
        for place, (who, words, won) in enumerate(stories)
    ]


def replay(lesson: Frame[Notes]) -> Page:
    play, seed = lesson.work.play, lesson.work.seed
    made = len(play.pushes)
    goal = FEW if made < FEW else REPLAYS

    def pour() -> Iterator[None]:
        while (start := len(play.pushes)) < goal:
            numbers = range(start, min(goal, start + (1 if goal == FEW else _SLICE)))
            pushes, waits = replayed(True, seed, numbers), replayed(False, seed, numbers)
            play.pushes, play.waits = play.pushes + pushes, play.waits + waits
            if numbers.stop < goal:
                yield

    task: Node
    if made == REPLAYS:
        lucky, unlucky = play.pushes.count("W"), play.waits.count("L")
        task = finding(
            prose(f"Pushing won **{lucky:,}** times. Waiting won **{REPLAYS - unlucky:,}** times."),
            prose(
                f"{WAITER.name}’s game was just one of the {unlucky:,} that waiting lost. "
                "**A good choice can lose, and a bad one can win.**"
            ),
            recalled(WHO, lesson),
        )
    else:
        words = "Replaying…" if lesson.running else f"Replay it {goal:,} times"
        resting = made == FEW and not lesson.running
        task = [
            prose("Ten games are still mostly luck. Keep going.") if resting else None,
            h.div[action("replay", words, lambda: lesson.run(pour()))],
        ]
    lead = prose(
        "Each of them saw just **one** future. Rewind, and play the same turn again and again, "
        "with fresh rolls. Each dot is one game."
    )
    stage = h.div(".pw-futures")[
        _piles(PUSHER, "pushes", play.pushes), _piles(WAITER, "waits", play.waits)
    ]
    todo = None if made == REPLAYS else f"Replay it all {REPLAYS:,} times first."
    return Page("A thousand futures", lead, stage, task, todo)


def _piles(who: Suspect, does: str, results: str) -> Element:
    across = _ACROSS_FEW if len(results) <= FEW else _ACROSS
    wins = results.count("W")
    share = f"wins {percent(wins / len(results))}" if results else "wins ?"
    return h.section(style=f"--across:{across}")[
        h.header[portrait(who._repr_svg_()), h.div[f"{who.name} {does}", h.strong[share]]],
        _pile("won", wins, across),
        _pile("lost", len(results) - wins, across),
        h.small[count(len(results), "game")],
    ]


def _pile(kind: str, games: int, across: int) -> Element:
    rows, rest = divmod(games, across)
    return h.div(class_=f"pw-pile pw-{kind}")[
        h.div(aria_hidden="true")[h.i(style=f"--rows:{rows};--rest:{rest}")],
        h.b[f"{games:,} {kind}"],
    ]
