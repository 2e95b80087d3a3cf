"""Lesson 2: What is a re-roll worth?"""

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.should_i_roll import GAP
from sleuthlab.course.lessons.should_i_roll.rolls import FACES
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import worth
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import CROWD, Tries
from sleuthlab.course.outline import Prediction
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.maths import push_chance
from sleuthlab.text import percent

LONG_SHOT = GAP + 1
ADDER = LINE_UP[9]
ONE_TRY, BOTH_MISS = push_chance(GAP), 1 - push_chance(GAP, 1)

_LEVEL, _RAISED = push_chance(LONG_SHOT), push_chance(LONG_SHOT, 1, 1)

TWO_TRIES = Prediction(
    "two-tries",
    "Two tries",
    f"A witness talks if you roll **{GAP} or more** on a die. If you miss, you get **one more "
    f"roll**. Out of **{CROWD} witnesses**, about how many will talk?",
    {n: f"{n} in {CROWD}" for n in range(CROWD + 1)},
    round(CROWD * push_chance(GAP, 1)),
    why=f"About {CROWD * ONE_TRY} talk at once. The Re-Roll saves half of **the rest**, which is "
    f"{CROWD * worth(GAP)} more. The other {CROWD * BOTH_MISS} see you miss twice.",
    near=5,
)
BEST_GAP = Prediction(
    "best-gap",
    "The best time for the card",
    "A Re-Roll gives you a second try after a miss. When does it **add the most** to your chance?",
    {
        2: "2 short: most rolls hit",
        4: "4 short: half the rolls hit",
        6: "6 short: most rolls miss",
        0: "It always adds the same",
    },
    max(FACES, key=worth),
    why=f"The card matters after a miss and then a hit. That is likeliest at {GAP} short: "
    f"{worth(GAP)}.",
)
CANCEL = Prediction(
    "cancel",
    "One card each",
    f"You need **{LONG_SHOT} or more** on a die, a chance of **{_LEVEL}**. Now you may re-roll "
    "**one miss**, but your rival makes you re-roll **one hit**. What is your chance?",
    {2: f"More than {_LEVEL}", 1: f"Still {_LEVEL}: they cancel", 0: f"Less than {_LEVEL}"},
    (_RAISED > _LEVEL) + (_RAISED >= _LEVEL),
    why=f"It is a best of three, so you must be lucky twice: {_RAISED}, or {percent(_RAISED)}.",
)

PLAY = Tries
LEARNT = (
    f"Two {percent(ONE_TRY)} tries make **{percent(push_chance(GAP, 1))}**. "
    "Adding counts some wins twice.",
    "On a tree, **multiply** along a path. Then **add** the endings that you want.",
    "A Re-Roll is worth most when **half** the rolls hit.",
    "One card each is a **best of three**. It helps the side that was likelier to win.",
)
OUTLINE = LESSONS[2].outline
