"""Lesson 1: Should I roll?"""

from fractions import Fraction

from sleuthlab.breaking_point.cards import Card, Meld
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES, Rolls, worked
from sleuthlab.course.outline import Doubt, Outline, Prediction, Task
from sleuthlab.maths import push_chance

MELDS = (Meld((Card.RED_1, Card.RED_2, Card.RED_3)), Meld((Card.RED_1, Card.RED_2, Card.BLACK_1)))
TOTAL = sum(meld.points for meld in MELDS)
POINT = 14
GAP = POINT - TOTAL
FIRST_TRIES = 100
WAIT = 5
GAMBLER = LINE_UP[2]

FOUR_SHORT = Prediction(
    "four-short",
    f"Rolling from {GAP} short",
    f"A witness talks if you reach {POINT}. You have {TOTAL}, so you are **{GAP} short**. You roll "
    f"one die and add it on. Out of **{FIRST_TRIES} witnesses**, about how many will talk?",
    {n: f"{n} in {FIRST_TRIES}" for n in range(FIRST_TRIES + 1)},
    round(FIRST_TRIES * push_chance(GAP)),
    why=f"From {GAP} short, any roll from {GAP} to {SIDES} is enough. That is "
    f"**{worked(list(FACES), GAP)} of the {SIDES} faces**, so about half of the witnesses talk.",
    near=5,
)
ONE_SHORT = Prediction(
    "one-short",
    "Rolling from 1 short",
    f"A witness talks if you reach {POINT}. You have {POINT - 1}, so you are only **1 short**. "
    "You roll one die and add it on. How often is that enough?",
    {1: "1 time in 6", 3: "Half the time", 5: "5 times in 6", 6: "Every time"},
    int(SIDES * push_chance(1)),
    why="Even the worst face, a 1, is enough.",
)
DUE = Prediction(
    "due",
    "A six after a long wait",
    f"You roll a fair die **{WAIT} times** and get no six. On the **next** roll, a six is…",
    {2: "More likely than usual", 1: "As likely as ever", 0: "Less likely than usual"},
    1,
    why=f"A die has no memory. One face in {SIDES} is a six, on every roll.",
)

OUTLINE = Outline(
    1,
    Rolls,
    (FOUR_SHORT, ONE_SHORT, DUE),
    Doubt(
        GAMBLER,
        "I haven’t had a six all game. So my next roll is almost sure to be a six!",
        "The die…",
        "Does a die know what it rolled before?",
        "A die has no memory. It has the same six faces on every roll, so the chance of a "
        f"six is still **{push_chance(6)}**. Your own rolls showed that.",
    ),
    (
        "A chance is the faces that **work**, out of **all** the faces.",
        "A few rolls can do anything. **Many rolls** settle near the chance.",
        "One short is **certain**. Four short is **fifty-fifty**.",
        "A die has no memory. Nothing is ever **due**.",
    ),
    Task(
        "chance_to_fail",
        lambda gap, sides: Fraction(sum(face < gap for face in range(1, sides + 1)), sides),
        (
            ((3, 8), "A roll fails when it is less than the gap. Which faces are those?"),
            ((7, 10), "A roll equal to the gap is enough, so it does not fail."),
            ((2, 20), "Use `sides` for the number of faces."),
            ((12, 12), "Only the top face works here."),
            ((9, 4), "No face is enough here, and a chance is never more than 1."),
            ((0, 8), "With no gap nothing can fail, and a chance is never less than 0."),
        ),
    ),
)
