"""Lesson 4: Can I draw from words alone?"""

from itertools import count

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.can_i_draw_from_words_alone.crowds import (
    CODES,
    CROWD,
    TRAITS,
    twin_chance,
)
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import Casebook
from sleuthlab.course.outline import Doubt, Outline, Prediction, Task
from sleuthlab.course.questions import Bounds
from sleuthlab.painter.suspects import MIN_DIFFERENCES, PARTS
from sleuthlab.text import percent

FIRST_CROWDS = 100
CHANCE = twin_chance(CROWD, CODES)
DOUBTER = LINE_UP[7]

TWIN = Prediction(
    "twin",
    "Does the offender have a twin?",
    f"An offender hides in a crowd of **{CROWD}**. Each person gets one of **{CODES} codes** at "
    f"random. A **twin** has the same code as the offender. Out of {FIRST_CROWDS} crowds, how "
    "many have a twin in them?",
    {n: f"{n} in {FIRST_CROWDS}" for n in range(FIRST_CROWDS + 1)},
    round(FIRST_CROWDS * CHANCE),
    why=f"Each stranger misses the offender’s code {CODES - 1} times in {CODES}. But all "
    f"{CROWD - 1} must miss, and that happens only **{percent(1 - CHANCE)}** of the time.",
    near=5,
)
CERTAIN = Prediction(
    "certain",
    "When is a twin certain?",
    f"Each person gets one of **{CODES} codes** at random. How big must a crowd be to make it "
    "**certain** that someone else has the offender’s code?",
    {n: f"{n} people" for n in (CODES, CODES + 1, 2 * CODES)} | {0: "It is never certain"},
    0,
    why="However many strangers there are, they could all miss that one code.",
)
WRONG_PART = Prediction(
    "wrong-part",
    "One wrong part",
    f"The game has {CROWD} faces, each made of {len(PARTS)} parts. A poster of the offender has "
    "**one part wrong**. Does it still match the offender better than anyone else?",
    {0: "Never", 1: "About half the time", 2: "Usually, but not always", 3: "Always"},
    3,
    why=f"Any two faces differ in at least {MIN_DIFFERENCES} parts, so nobody else can catch up.",
)

OUTLINE = Outline(
    4,
    Casebook,
    (TWIN, CERTAIN, WRONG_PART),
    Doubt(
        DOUBTER,
        f"{CODES} random codes for only {CROWD} people? That’s plenty. Everyone gets their own!",
        "Random codes…",
        "Does a random code know which ones are taken?",
        "Random codes do not take turns, so some come up twice while others are never used. "
        f"There are {CROWD - 1} strangers who could each match the offender. At least one of "
        f"them does **{percent(CHANCE)}** of the time.",
    ),
    (
        f"Each yes/no trait **doubles** the codes. {len(TRAITS)} traits make {CODES}.",
        f"In a random crowd of {CROWD}, the offender has a twin **{percent(CHANCE)}** of the time.",
        "For “at least one”, find the chance of **none**. Then take it from 1.",
        f"Faces **designed** to differ in {MIN_DIFFERENCES} parts survive one wrong part.",
    ),
    Task(
        "traits_needed",
        lambda people, risk: next(n for n in count(1) if twin_chance(people, 2**n) <= risk),
        (
            ((10, 0.3), "Try 1 trait, then 2, then 3. Stop when the chance is low enough."),
            ((30, 0.1), "Give the number of traits, not the number of codes."),
            ((100, 0.01), "Each extra trait doubles the codes: there are 2 ** traits."),
            (
                (2, 0.5),
                "A chance that equals the risk is low enough. And 2 people means 1 stranger.",
            ),
            ((3, 0.25), "The offender is one of the people, so there is one stranger fewer."),
            ((1000, 0.001), "Keep going for as long as it takes. A `while` loop can do that."),
        ),
    ),
    {
        "holes": Bounds(2, 2, 32),
        "kinds": Bounds(1, len(PARTS), 12),
        "split": Bounds(1, 1, 100),
        "apart": Bounds(2, 2, 16),
    },
)
