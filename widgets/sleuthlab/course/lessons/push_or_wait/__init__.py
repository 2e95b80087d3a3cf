"""Lesson 6: Push or wait?"""

from sleuthlab.breaking_point.rules import DROP_ON_FAILURE
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.push_or_wait.notes import Notes
from sleuthlab.course.lessons.push_or_wait.odds import GAP, GAPS, RIVAL_GAP, by_pushing, by_waiting
from sleuthlab.course.outline import Prediction
from sleuthlab.course.syllabus import LESSONS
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

PLAY = Notes
LEARNT = (
    "Judge a choice by what you knew **before** the roll, not by its result.",
    "**Expected value**: multiply each chance by its worth, then add.",
    "A miss has a price. It **helps your rival** too.",
    "Always pushing and never pushing both lose to **picking your moments**.",
)
OUTLINE = LESSONS[6].outline
