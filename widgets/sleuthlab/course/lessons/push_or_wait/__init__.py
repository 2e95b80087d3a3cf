"""Lesson 6: Push or wait?"""

from fractions import Fraction

from sleuthlab.breaking_point.rules import DROP_ON_FAILURE
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.push_or_wait.notes import Notes
from sleuthlab.course.lessons.push_or_wait.odds import GAP, GAPS, RIVAL_GAP, by_pushing, by_waiting
from sleuthlab.course.outline import Doubt, Outline, Prediction, Task
from sleuthlab.course.questions import Bounds
from sleuthlab.text import percent

PUSHER, WAITER = LINE_UP[5], LINE_UP[8]
PUSHING, WAITING = by_pushing(GAP, RIVAL_GAP), by_waiting(RIVAL_GAP)
# The wins in 100 games that each answer about the duel covers.
BANDS = (range(25), range(25, 50), range(50, 75), range(75, 101))

WHO = Prediction(
    "who",
    "Who chose better?",
    f"{PUSHER.name} and {WAITER.name} were each **{GAP} short** of the marker, with a rival "
    f"**{RIVAL_GAP} short**. {PUSHER.name} pushed (rolled a die), and won. {WAITER.name} waited, "
    "and lost. Who made the better choice?",
    {0: f"{PUSHER.name}, who pushed", 1: f"{WAITER.name}, who waited", 2: "They were equally good"},
    int(WAITING > PUSHING),
    why=f"Waiting wins **{percent(WAITING)}** of the time here, and pushing wins "
    f"**{percent(PUSHING)}**. That was true before anyone rolled, and no roll can change it.",
)
BREAK_EVEN = Prediction(
    "break-even",
    "The tipping point",
    f"Your rival is **{RIVAL_GAP} short**, and your miss would bring them {DROP_ON_FAILURE} "
    "closer. How far short must you be for a push to be **exactly as good** as waiting?",
    {gap: f"{gap} short" for gap in range(1, GAP)},
    next(gap for gap in GAPS if by_pushing(gap, RIVAL_GAP) == WAITING),
    why=f"From there, hitting, or missing and surviving, comes to {WAITING}, just as waiting does.",
)
DUEL = Prediction(
    "duel",
    "Always against Never",
    "**Captain Always** pushes whenever a roll could work. **Doctor Never** waits until the cards "
    "alone are enough. They play 100 whole games. How many should the Captain expect to win?",
    {place: f"{band[0]} to {band[-1]} games" for place, band in enumerate(BANDS)},
    1,  # Measured by tests/benchmarks/lesson_06_figures.py, and held by a seeded test.
    why="Each miss costs cards and helps the rival. This is measured, with no special cards.",
)

OUTLINE = Outline(
    6,
    Notes,
    (WHO, BREAK_EVEN, DUEL),
    Doubt(
        PUSHER,
        "I pushed and I won. So pushing was the right choice. The result proves it!",
        "One result…",
        "What would happen if that turn were played 1,000 times?",
        "One result is a choice **plus luck**. Judge the choice by what was known before the roll. "
        f"Pushing wins {percent(PUSHING)} of the time there and waiting wins {percent(WAITING)}, "
        "so it was a bad choice that turned out well.",
    ),
    (
        "Judge a choice by what you knew **before** the roll, not by its result.",
        "**Expected value**: multiply each chance by its worth, then add.",
        "A miss has a price. It **helps your rival** too.",
        "Always pushing and never pushing both lose to **picking your moments**.",
    ),
    Task(
        "break_even_chance",
        lambda hit, miss, wait: max(Fraction(0), Fraction(wait - miss, hit - miss)),
        (
            ((100, 0, 40), "A miss is worth nothing here, so solve chance * hit = wait."),
            ((80, 0, 20), "A hit is not always worth 100. Use `hit`."),
            ((90, 30, 50), "Solve chance * hit + (1 - chance) * miss = wait."),
            ((10, -5, 0), "A miss can be worth less than nothing. The same equation holds."),
            ((70, 40, 30), "Even a miss beats waiting here, and a chance is never less than 0."),
        ),
    ),
    {
        "race": Bounds(1, 2, 9),
        "fork": Bounds(3, 3, 100, -100),
        "percent-fork": Bounds(3, 3, 100, 0),
    },
)
