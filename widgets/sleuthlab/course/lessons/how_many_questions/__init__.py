"""Lesson 3: How many questions find anyone?"""

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.formulas import questions_for
from sleuthlab.course.lessons.how_many_questions.searches import (
    BITS,
    CASES,
    HALVING,
    MILLION,
    Searches,
    search,
)
from sleuthlab.course.outline import Prediction
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.maths import expected_questions
from sleuthlab.text import count

CROWD = len(LINE_UP)
NEEDED = questions_for(MILLION)
GUESSER, HALVER = LINE_UP[6], LINE_UP[13]


def _winner() -> int:
    naming, halving = (sum(search(s, plan) for s in LINE_UP) for plan in ((), HALVING))
    return 0 if naming < halving else 1 if halving < naming else 2


SIXTEEN = Prediction(
    "sixteen",
    f"Finding one in {CROWD}",
    f"One of **{CROWD} suspects** did it. You ask the best yes/no questions, but have **no luck**. "
    "How many do you need, to be **sure** who it was?",
    {n: count(n, "question") for n in range(1, CROWD + 1)},
    int(expected_questions([1] * CROWD)),
    why="Each good question halves the suspects: "
    + " → ".join(f"**{CROWD >> asked}**" for asked in range(BITS + 1))
    + f". That takes {BITS} questions, whoever did it.",
)
LUCKY = Prediction(
    "lucky",
    "Lucky or steady?",
    f"{GUESSER.name} guesses names. {HALVER.name} rules out half with each question. Both solve "
    f"**{CASES:,} cases** of {CROWD} suspects. Who asks **fewer** questions in all?",
    {0: f"{GUESSER.name}, who guesses", 1: f"{HALVER.name}, who halves", 2: "About the same"},
    _winner(),
    why=f"Halving always takes {BITS} questions. A wrong name rules out only one suspect.",
)
A_MILLION = Prediction(
    "million",
    "Finding one in a million",
    "A thief hides in a city of **a million people**. You ask the best yes/no questions. "
    "How many do you need, to be **sure** who it is?",
    {n: f"About {n:,}" for n in (NEEDED, 100, 1_000, MILLION // 4, MILLION // 2)},
    NEEDED,
    why=f"Each question doubles the crowd that you can search. {NEEDED} reach {2**NEEDED:,}.",
)

PLAY = Searches
LEARNT = (
    "The best question splits the suspects **in half**.",
    "A lucky question may not be a **good** one.",
    f"{BITS} answers, or **bits**, tell {CROWD} suspects apart.",
    "Twice the crowd? Just **one more** question.",
)
OUTLINE = LESSONS[3].outline
