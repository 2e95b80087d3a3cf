"""The staged push, and then the same roll made ten and ten thousand times."""

from collections.abc import Iterator
from functools import partial

import htpy as h
from htpy import Node

from sleuthlab.course.lessons.should_i_roll import FIRST_TRIES, FOUR_SHORT, GAP, MELDS, POINT, TOTAL
from sleuthlab.course.lessons.should_i_roll.rolls import FEW, MANY, Rolls, roll, worked
from sleuthlab.maths import push_chance
from sleuthlab.text import percent
from sleuthlab.ui import tabletop
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lessons.lesson import Lesson, Page
from sleuthlab.ui.lessons.predictions import recalled
from sleuthlab.ui.lessons.props import action, crowd, finding, gap_ruler, prose, tick, witness_says
from sleuthlab.ui.lessons.should_i_roll import charts
from sleuthlab.ui.pieces.tally import count_row

_TALKING = ("All right, I’ll talk!", "You win. Here is a clue.", "Oh, very well. I saw it all.")
_SILENT = ("My lips are sealed.", "Not a word!", "Is that all you’ve got?")


def witness(lesson: Lesson[Rolls]) -> Page:
    staged = lesson.work.play.staged
    rolled = staged[-1] if staged else 0
    talks = rolled >= GAP

    def push() -> None:
        staged.extend(roll(1, f"{lesson.work.seed} staged {len(staged)}"))

    words, outcome = "I saw who took the trophy. But I’m not telling!", None
    if rolled:
        words = "All right! The thief wore glasses." if talks else "Nice try. My lips are sealed."
        result = "You get the clue!" if talks else f"That is less than {POINT}. No clue this time."
        outcome = h.div(class_={"ro-failed": not talks})[
            finding(
                prose(f"{TOTAL} + {rolled} = **{TOTAL + rolled}**. {result}"), first=_heard(staged)
            )
        ]
    late = {"class": "ls-late" if rolled else None, "data-key": f"push-{len(staged)}"}
    stage = h.div(".ro-room")[
        h.div(late)[witness_says(words, talking=talks, news=talks)],
        h.div(".ro-table")[
            h.div[h.span(".sl-label")["Your cards"], h.div(".sl-row")[map(tabletop.meld, MELDS)]],
            h.div[
                h.span(".sl-label")["Your roll"],
                tabletop.rolling_die(rolled, f"die-{len(staged)}")
                if rolled
                else h.span(".ls-face.ls-blank")["?"],
            ],
        ],
        h.div(data_key=f"ruler-{len(staged)}")[gap_ruler(TOTAL, POINT, rolled)],
    ]
    lead = [
        prose(f"This witness talks if you reach **{POINT}**. Your cards make **{TOTAL}**."),
        prose(f"You are **{GAP} short**. Roll one die and add it on."),
    ]
    task = [
        h.div[action("push", "Play it again" if rolled else "Roll the die", push, not rolled)],
        h.div(late)[outcome],
    ]
    return Page(
        "Make the witness talk", lead, stage, task, None if rolled else "Roll the die first."
    )


def _heard(faces: list[int]) -> str:
    return f"Roll {len(faces)} is a {faces[-1]}."


def hundred_witnesses(_: Lesson[Rolls], guess: int | None) -> Node:
    return [
        crowd(FIRST_TRIES, guess or 0),
        h.p(".ls-caption")[f"{FIRST_TRIES} witnesses. How many talk?"],
    ]


def ten_rolls(lesson: Lesson[Rolls]) -> Page:
    play = lesson.work.play
    faces = play.faces[:FEW]
    wins, done = worked(faces, GAP), len(faces) == FEW
    last = f"{_heard(faces)} It {'works' if faces[-1] >= GAP else 'fails'}." if faces else None
    tray = h.div(".ro-tray", say(last))[
        [
            h.span(data_key=f"roll-{at}")[tabletop.rolling_die(face, "die"), tick(face >= GAP)]
            for at, face in enumerate(faces)
        ],
        [h.span[h.span(".ls-face.ls-blank")] for _ in range(FEW - len(faces))],
    ]
    task: Node
    if done:
        task = finding(
            prose(f"**{wins} of your {FEW}** rolls worked. That is **{percent(wins / FEW)}**."),
            prose("Did your neighbour get the same? Can you trust just ten rolls?"),
        )
    else:
        once = partial(play.roll_until, len(faces) + 1, lesson.work.seed)
        task = h.div(".sl-row")[
            action("roll", "Roll the die", once),
            h.span[f"{wins} of {len(faces)} worked" if faces else None],
        ]
    lead = [
        prose(f"Test your prediction on **{FEW} witnesses**. You are {GAP} short with each."),
        prose("A roll **works** if the witness talks."),
    ]
    stage = [tray, _running(lesson, faces, FEW)]
    todo = None if done else f"Make all {FEW} rolls first."
    return Page("Ten rolls", lead, stage, [task, _reaction(faces)], todo)


def _reaction(faces: list[int]) -> Node:
    if not faces:
        return witness_says("You won’t get a word out of me.")
    talks = faces[-1] >= GAP
    lines = _TALKING if talks else _SILENT
    return h.div(".ls-late", data_key=f"witness-{len(faces)}")[
        witness_says(lines[len(faces) % len(lines)], talking=talks, news=False)
    ]


def many_rolls(lesson: Lesson[Rolls]) -> Page:
    play = lesson.work.play
    faces = play.faces
    wins, done = worked(faces, GAP), len(faces) == MANY
    goal = next((goal for goal in (100, 1_000) if goal > len(faces)), MANY)

    def pour() -> Iterator[None]:
        while len(play.digits) < goal:
            play.roll_until(min(goal, len(play.digits) * 3 // 2 + 1), lesson.work.seed)
            if len(play.digits) < goal:
                yield

    tally = count_row(
        (f"{len(faces):,}", "rolls"),
        (f"{wins:,}", "worked"),
        (percent(wins / max(len(faces), 1), 1), "so far"),
    )
    task: Node
    if done:
        task = finding(
            prose(
                f"Your thick red line wobbles, then **settles near {percent(push_chance(GAP))}**."
            ),
            prose("The computer started again for each faint line. They settle there too!"),
            recalled(FOUR_SHORT, lesson),
        )
    else:
        words = "Rolling…" if lesson.running else f"Roll on to {goal:,}"
        task = h.div[action("pour", words, lambda: lesson.run(pour()))]
    lead = prose("Your arm would get tired. Let the computer carry on from your ten.")
    todo = None if done else f"Keep rolling, all the way to {MANY:,}."
    return Page("Ten thousand rolls", lead, _running(lesson, faces, MANY), [tally, task], todo)


def _running(lesson: Lesson[Rolls], faces: list[int], span: int) -> Node:
    guess = (FOUR_SHORT.made(lesson.work) or 0) / FIRST_TRIES
    others = lesson.work.seed if len(faces) == MANY else None
    plot = charts.running(lesson.chart, faces, GAP, span, guess, others)
    stops = [n for n in (*range(1, FEW + 1), 100, 1_000, MANY) if n <= len(faces)]
    wins = {n: worked(faces[:n], GAP) for n in stops}
    return lesson.chart.figure(
        plot,
        f"The share that worked, roll by roll: {worked(faces, GAP):,} of {len(faces):,} so far.",
        ("Rolls", "Worked", "Share"),
        ((f"{n:,}", f"{won:,}", percent(won / n, 1)) for n, won in wins.items()),
    )
