"""Lesson 7: Accuse now?"""

from sleuthlab.course.lessons.accuse_now.calls import Calls
from sleuthlab.course.lessons.accuse_now.odds import MY_GAP, RIVAL_GAP
from sleuthlab.course.lessons.accuse_now.race import BEHIND, CROWD, HALF, PLANS, best_size
from sleuthlab.course.outline import Prediction
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.maths import race_chance

# Its truth is measured, not worked out: a test holds it to the engine.
WAITING = Prediction(
    "waiting",
    "Waiting to be sure",
    f"Two suspects are left. For the last clue, Sergeant must roll {RIVAL_GAP} or more, and you "
    f"{MY_GAP} or more. Sergeant goes first. If you **always wait** until you are sure, "
    "what share of such games do you win?",
    {3: "More than 75%", 2: "50% to 75%", 1: "25% to 50%", 0: "Less than 25%"},
    0,
    why="You are never wrong, but Sergeant rolls first and usually gets there before you. "
    "A guess between two suspects wins **half** of the games.",
)
PLAN = Prediction(
    "plan",
    f"{CROWD} against {BEHIND}",
    "In a race, you take turns to pick some suspects and ask if your thief is among them. "
    f"The first down to one wins. You go first with **{CROWD}**, and Sergeant has **{BEHIND}**. "
    "Which plan wins most often?",
    PLANS,
    best_size(CROWD, BEHIND),
    why=f"Halving always finishes too late. A bold question wins {race_chance(CROWD, BEHIND)}.",
)
LEVEL = Prediction(
    "level",
    f"{CROWD} against {CROWD}",
    f"You and Sergeant race down to one suspect, from **{CROWD} each**. You go first. "
    "How many suspects should you pick for your first question?",
    {size: f"Pick {size}" + (" (half)" if size == HALF else "") for size in PLANS},
    best_size(CROWD, CROWD),
    why=f"Whoever is not behind should halve. That wins {race_chance(CROWD, CROWD)}.",
)

PLAY = Calls
LEARNT = (
    "Every clue **doubles** the chance that a guess is right.",
    "Waiting is a gamble too: your rival may **finish first**.",
    "Compare the **chances of winning**, not the chances of being right.",
    "In a race, **halve** if you are level or ahead. Well behind, be **bold**.",
)
OUTLINE = LESSONS[7].outline
