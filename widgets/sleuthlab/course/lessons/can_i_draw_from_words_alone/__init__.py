"""Lesson 4: Can I draw from words alone?"""

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.can_i_draw_from_words_alone.crowds import (
    CODES,
    CROWD,
    TRAITS,
    twin_chance,
)
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import Casebook
from sleuthlab.course.outline import Prediction
from sleuthlab.course.syllabus import LESSONS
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

PLAY = Casebook
LEARNT = (
    f"Each yes/no trait **doubles** the codes. {len(TRAITS)} traits make {CODES}.",
    f"In a random crowd of {CROWD}, the offender has a twin **{percent(CHANCE)}** of the time.",
    "For “at least one”, find the chance of **none**. Then take it from 1.",
    f"Faces **designed** to differ in {MIN_DIFFERENCES} parts survive one wrong part.",
)
OUTLINE = LESSONS[4].outline
