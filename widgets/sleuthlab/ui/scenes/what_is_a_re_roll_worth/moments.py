"""Two moments of the game, played by hand: your Re-Roll, and the rival's Good Cop/Bad Cop."""

from collections.abc import Callable, Sequence

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.cards import Card
from sleuthlab.course.lessons.should_i_roll import GAP, POINT, TOTAL
from sleuthlab.course.lessons.should_i_roll.rolls import FACES
from sleuthlab.course.lessons.what_is_a_re_roll_worth import ONE_TRY
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import BAD_COP, RE_ROLL
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import Moment, Tries
from sleuthlab.maths import push_chance
from sleuthlab.ui import tabletop
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, exactly, finding, gap_ruler, prose, witness_says
from sleuthlab.ui.scenes.what_is_a_re_roll_worth.table import (
    labelled,
    playable,
    rival_says,
    rolled,
)

MISSES, HITS = FACES[: GAP - 1], FACES[GAP - 1 :]


def second_chance(lesson: Frame[Tries]) -> Page:
    moment = lesson.work.play.opening
    talks, roll = moment.talks(GAP, RE_ROLL), _roller(lesson, moment, MISSES)
    card: Node = tabletop.card(Card.RE_ROLL)
    if not moment.rolls:
        words, task = "I saw who took the trophy. But I’m not telling!", _button(roll)
    elif talks is None:
        words, card = "Ha! You missed.", playable(roll, "Tap to play")
        task = _news(moment, "A **miss**. Tap your **Re-Roll** card to roll again!", bad=True)
    else:
        words = "All right! The thief wore glasses." if talks else "Two misses! My lips are sealed."
        result = "A **hit**. You get the clue!" if talks else "Another **miss**. No clue this time."
        task = [_news(moment, result, bad=not talks), _replay(moment, "miss")]
        if len(moment.rolls) > 1:
            card = h.span(".rr-spent")[card, h.span(".sl-stamp")["Played"]]
    lead = [
        prose(f"This witness talks if you reach **{POINT}**. Your cards make **{TOTAL}**."),
        prose(f"You are **{GAP} short**, so a roll of {GAP} or more is a **hit**."),
        prose("If you miss, your **Re-Roll** card lets you roll once more."),
    ]
    stage = _room(moment, witness_says(words, talking=bool(talks)), labelled("Your hand", card))
    todo = "Play your Re-Roll first." if moment.rolls else "Roll the die first."
    done = talks is not None or moment.replays
    return Page("A second chance", lead, stage, task, None if done else todo)


def bad_cop(lesson: Frame[Tries]) -> Page:
    moment = lesson.work.play.bad_cop
    talks, roll = moment.talks(GAP, BAD_COP), _roller(lesson, moment, HITS)
    played = bool(moment.rolls) and moment.rolls[0] >= GAP
    task: Node
    if not moment.rolls:
        words, task = "Go on, roll. Don’t mind me.", _button(roll)
    elif talks is None:
        words = "Not so fast! Good Cop/Bad Cop. Roll that again!"
        task = [
            _news(moment, "A **hit**. But your rival’s card undoes it!", bad=True),
            _button(roll, "re-roll", "Roll again"),
        ]
    else:
        gloat = "Ha! No clue for you." if played else "Ha! I didn’t even need my card."
        words = "Grr. Two hits. The clue is yours." if talks else gloat
        rule = [
            prose("Against this card you must **hit, and hit again**. Your chance is only:"),
            h.div(".ls-sum")[
                exactly(ONE_TRY), "×", exactly(ONE_TRY), "=", exactly(push_chance(GAP, cops=1))
            ],
        ]
        task = [_late(moment)[finding(rule)], _replay(moment, "hit")]
    card = h.span(".rr-flip")[tabletop.card(Card.GOOD_COP)] if played else tabletop.card_back()
    lead = prose(f"You are **{GAP} short**, with no Re-Roll. Your rival looks far too pleased.")
    stage = _room(moment, rival_says(words), labelled("Rival’s hand", card))
    done = talks is not None or moment.replays
    return Page("Not so fast!", lead, stage, task, None if done else "Finish your rolls first.")


def _roller(lesson: Frame[Tries], moment: Moment, staged: Sequence[int]) -> Callable[[], None]:
    """The very first roll is one of the `staged` faces, so that everyone sees the card played."""
    faces = FACES if moment.rolls or moment.replays else staged
    return lambda: moment.roll(f"{lesson.work.seed} {lesson.step.key}", faces)


def _button(roll: Callable[[], None], key: str = "roll", words: str = "Roll the die") -> Node:
    return h.div[action(key, words, roll)]


def _replay(moment: Moment, staged: str) -> Node:
    confession = f"We made your first roll a {staged}, to show you the card. All the rest are fair."
    return [
        None if moment.replays else h.small[confession],
        h.div[action("replay", "Play it again", moment.replay, main=False)],
    ]


def _late(moment: Moment) -> Element:
    """Holds whatever waits for the die to land."""
    key = f"roll-{moment.replays}-{len(moment.rolls)}"
    return h.div(class_={"ls-late": bool(moment.rolls)}, data_key=key)


def _news(moment: Moment, words: str, bad: bool) -> Node:
    face = moment.rolls[-1]
    told = finding(prose(f"{TOTAL} + {face} = {TOTAL + face}. {words}"))
    return _late(moment)[h.div(class_={"rr-bad": bad})[told]]


def _room(moment: Moment, speaker: Node, hand: Node) -> Node:
    rolls = moment.rolls[:2]
    dice = [h.span(".rr-roll")[rolled(face, GAP, f"die-{moment.replays}")] for face in rolls]
    return h.div(".rr-room")[
        _late(moment)[speaker],
        h.div(".rr-table")[labelled("Your rolls", dice or h.span(".ls-face.ls-blank")["?"]), hand],
        h.div(data_key=f"ruler-{len(rolls)}")[gap_ruler(TOTAL, POINT, rolls[-1] if rolls else 0)],
    ]
