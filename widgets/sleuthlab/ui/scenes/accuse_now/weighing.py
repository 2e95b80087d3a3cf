"""The exact chances: of a guess, clue by clue, and of waiting, turn by turn."""

from fractions import Fraction
from functools import partial

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from sleuthlab.art import station
from sleuthlab.breaking_point.cards import Colour
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.accuse_now.calls import Calls
from sleuthlab.course.lessons.accuse_now.odds import (
    BRANCHES,
    CLUES,
    MINE,
    MY_GAP,
    PICTURED,
    RIVAL_GAP,
    THEIRS,
    Branch,
    branches,
    guess_chance,
    waiting_chance,
)
from sleuthlab.course.lessons.accuse_now.staged import TRAITS
from sleuthlab.course.luck import Luck
from sleuthlab.maths.pushes import FACES
from sleuthlab.text import count, percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import picture, pressed, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, exactly, finding, prose, reply, slid, slider
from sleuthlab.ui.scenes.accuse_now import charts, scenery
from sleuthlab.ui.scenes.accuse_now.scenery import RIVAL, counters, side, side_name

GUESS = guess_chance(CLUES - 1)


def clue_by_clue(lesson: Frame[Calls]) -> Page:
    heard = lesson.work.play.heard
    culprit = Luck(f"{lesson.work.seed} clues").choice(LINE_UP)
    clues = [culprit.clue(TRAITS[room]) for room in heard]
    done = len(heard) == CLUES

    def witness(room: Colour) -> Element:
        told = room in heard
        return h.button(
            on_click(f"witness-{room}", partial(heard.add, room)),
            class_=f"pc-{room}",
            aria_pressed=pressed(told),
        )[
            picture(station.witness(room, 2, told)),
            f"“{str(culprit.clue(TRAITS[room])).capitalize()}!”"
            if told
            else f"{TRAITS[room].title}?",
        ]

    known = range(len(heard) + 1)
    unknown = [h.td["?"]] * (CLUES - len(heard))
    rungs = [
        h.tr[h.th(scope="row")["Clues"], [h.td[str(k)] for k in range(CLUES + 1)]],
        h.tr[
            h.th(scope="row")["Suspects"],
            [h.td[str(1 / guess_chance(k))] for k in known],
            unknown,
        ],
        h.tr[
            h.th(scope="row")["A guess wins"],
            [h.td[exactly(guess_chance(k))] for k in known],
            unknown,
        ],
    ]
    ladder = h.table(".an-ladder", say(rungs))[rungs]
    found = finding(
        prose("Each clue halves the suspects, so it **doubles** your chance."),
        h.p[
            "With ",
            h.i["k"],
            " clues, it is ",
            h.b["2", h.sup[h.i["k"]], f" ÷ {len(LINE_UP)}"],
            ".",
        ],
    )
    stage = [
        h.div(".an-witnesses")[map(witness, TRAITS)],
        scenery.poster(
            [s.number for s in LINE_UP if s.fits(clues)], culprit=culprit if done else None
        ),
    ]
    lead = prose("Here is a new case. **Tap each witness** to hear a clue.")
    todo = None if done else "Hear all four witnesses first."
    return Page("What is a guess worth?", lead, stage, [ladder, found if done else None], todo)


def tree(lesson: Frame[Calls]) -> Page:
    play = lesson.work.play
    rolls = branches()
    done = play.unfolded == BRANCHES

    rest = f"{count(rolls[-1].games - rolls[-1].ended, 'game')} left, and so on…"
    growth: Node = [
        [Markup(_branch(branch, place - play.unfolded)) for place, branch in enumerate(rolls)],
        h.li(class_={"an-folded": not done})[h.div(".an-node.an-rest")[rest if done else "…"]],
    ]
    stage = h.ol(".an-tree", say(growth))[growth]
    lead = prose(
        "Leave out the cards, and take turns to roll for the last clue. "
        f"**Follow {PICTURED} games** with average luck."
    )
    task: Node
    if done:
        chance = waiting_chance(MINE, THEIRS)
        won, lost = chance.numerator, chance.denominator - chance.numerator
        task = finding(
            prose(f"In every round, you win **{won}** game for each **{lost}** of {RIVAL}’s."),
            h.div(".ls-sum")[h.small["Waiting wins"], exactly(chance), f"= {percent(chance)}"],
            prose(f"With cards in play, it is lower still. A guess wins **{percent(GUESS)}**."),
        )
    else:
        words = "You roll" if rolls[play.unfolded].mine else f"{RIVAL} rolls"
        task = h.div[action("unfold", words, partial(setattr, play, "unfolded", play.unfolded + 1))]
    return Page(
        "What is waiting worth?", lead, stage, task, None if done else "Make every roll first."
    )


def _branch(branch: Branch, ahead: int) -> Element:
    """`ahead` is how many rolls must be made before this one. Below 0, it has been made."""
    gap, look = (MY_GAP, "an-won") if branch.mine else (RIVAL_GAP, "an-lost")
    wins = f"{side_name(branch.mine)} {'win' if branch.mine else 'wins'}"
    games = branch.games if ahead <= 0 else 0
    ended = branch.ended if ahead < 0 else 0
    return h.li(class_={"an-folded": ahead > 0})[
        h.div(".an-node")[
            side(branch.mine),
            h.b[f"{games or '?'} games"],
            h.div(aria_hidden="true")[counters(games, "")],
        ],
        h.span(".an-edge")[h.small[f"{gap} or more"], h.b[f"{FACES + 1 - gap} in {FACES}"]],
        h.div(class_=["an-leaf", {"an-open": ahead < 0}])[
            h.b[f"{wins} {ended or '?'}"], h.div(aria_hidden="true")[counters(ended, look)]
        ],
    ]


def tipping_point(lesson: Frame[Calls]) -> Page:
    play = lesson.work.play
    tried = play.rival_faces or [int(FACES * THEIRS)]
    faces = tried[-1]
    chances = {n: waiting_chance(MINE, Fraction(n, FACES)) for n in range(FACES + 1)}
    tie = next(n for n, chance in chances.items() if chance == GUESS)
    shown = chances if play.tipped else {n: chances[n] for n in sorted(tried)}

    def move(to: int) -> None:
        play.rival_faces, lesson.remark = slid(tried, to), None

    def claim() -> None:
        play.tipped = faces == tie
        better = "waiting" if chances[faces] > GUESS else "guessing"
        lesson.remark = f"Not here: {better} is still better. Look for a tie."

    chart = lesson.chart.figure(
        charts.waiting(lesson.chart, shown, faces, tie if play.tipped else None),
        f"If {RIVAL}’s roll works {faces} in {FACES}, waiting wins {percent(chances[faces])}. "
        f"A guess wins {percent(GUESS)}.",
        (f"{RIVAL}’s roll works", "Waiting wins"),
        ((f"{n} in {FACES}", chance) for n, chance in shown.items()),
    )
    label = (f"{RIVAL}’s roll works ", h.strong[f"{faces} in {FACES}"])
    task: list[Node] = [slider("faces", label, range(FACES + 1), faces, move)]
    if play.tipped:
        task.append(
            finding(
                prose(f"They tie at **{tie} in {FACES}**. Above that, you should **guess**."),
                prose(f"Going first makes up for {RIVAL}’s worse roll."),
            )
        )
    else:
        task += [
            h.div[action("claim", "They tie here", claim)],
            reply(lesson.remark),
        ]
    dice = h.div(".an-rolls")[side(mine=False), scenery.working_faces(FACES + 1 - faces)]
    lead = prose(
        f"Your own roll works {FACES * MINE} in {FACES}. Slide to change {RIVAL}’s. "
        "**Find where waiting and guessing tie.**"
    )
    todo = None if play.tipped else "Find the tie first."
    return Page("The tipping point", lead, [dice, chart], task, todo)
