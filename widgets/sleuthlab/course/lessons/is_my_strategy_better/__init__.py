"""Lesson 8: Is my strategy better?"""

from sleuthlab.course.lessons.is_my_strategy_better.evidence import Record, by_luck, edges
from sleuthlab.course.lessons.is_my_strategy_better.tosses import GAMES, TWINS
from sleuthlab.course.lessons.is_my_strategy_better.trials import BOAST, LONG, Trials
from sleuthlab.course.outline import Prediction
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.text import percent

BOASTER = "Bolt"
LUCK = by_luck(*BOAST)
LOW, HIGH = edges(BOAST)
_HASTY = Record(7, 10)

EQUAL = Prediction(
    "equal",
    "Skill, or luck?",
    f"A bot called {BOASTER} beat Sergeant in **{BOAST}** games. Could that be luck? Take "
    f"**{TWINS} bots** that are exactly as good as Sergeant. Each plays Sergeant {GAMES} times. "
    f"About how many of the bots win **{BOAST.wins} or more**?",
    {n: f"about {n} of {TWINS}" for n in range(TWINS + 1)},
    round(TWINS * LUCK),
    why=f"A bot that is only equal does that well in **{percent(LUCK, 1)}** of its duels. "
    f"So {BOAST} is a hint, and no more.",
    near=2,
)
CHAMPION = Prediction(
    "champion",
    "The champion’s rematch",
    f"{TWINS} twin bots, all exactly as good as Sergeant, play Sergeant {GAMES} times each. "
    f"The top scorer then plays **{GAMES} new games**. How many of them should it expect to win?",
    {
        2: f"Over {GAMES // 2}: it’s the best",
        1: f"{GAMES // 2}, like any twin",
        0: f"Under {GAMES // 2}: its luck is used up",
    },
    1,
    why="It was the luckiest, and not the best. Luck is neither kept nor paid back.",
)
HALVE = Prediction(
    "halve",
    "Half as wide",
    f"A bot wins {percent(BOAST.share)} of **{GAMES} games**. The true win rates that fit make a "
    "range, called an interval. If it keeps winning that share, about how many games in all "
    "make the interval **half as wide**?",
    {games: f"{games} games" for games in (45, 2 * GAMES, LONG, 10 * GAMES)},
    LONG,
    why="The width goes as 1 ÷ √games, so four times the games make it half as wide.",
)

PLAY = Trials
LEARNT = (
    f"A score is skill **plus luck**. {BOAST} fits any true rate from **{LOW}% to {HIGH}%**.",
    "The best of many equal bots is just the **luckiest**.",
    "**Four times** the games make the interval about **half** as wide.",
    "If the interval includes 50%, you **can’t tell yet**.",
)
OUTLINE = LESSONS[8].outline
