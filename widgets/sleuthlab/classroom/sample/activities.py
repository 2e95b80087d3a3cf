"""What a simulated learner does before the questions. Each gives its steps as they are reached."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons import how_many_questions as halving
from sleuthlab.course.lessons import what_is_a_re_roll_worth as re_rolling
from sleuthlab.course.lessons.how_many_questions.searches import (
    ASKS,
    CASES,
    HALVING,
    NAMING,
    NARROW,
    Searches,
    search,
)
from sleuthlab.course.lessons.should_i_roll import GAP
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, FEW, MANY, roll
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import BAD_COP, RE_ROLL
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import (
    CROWDS,
    ENDINGS,
    TREE_STAGES,
    Tries,
)
from sleuthlab.course.outline import Prediction
from sleuthlab.course.work import Work

Steps = Iterator[str | Prediction]

_HITS = FACES[GAP - 1 :]


def _rolling(work: Work[dict[str, Any]], rng: Random) -> Steps:
    play, digits = work.play, "".join(map(str, roll(MANY, f"{work.seed} rolls")))
    yield "witness"
    play["witness"] = {"rolls": roll(rng.randint(1, 4), f"{work.seed} staged")}
    yield from ("predict-four-short", "ten")
    play["die"] = {"seed": work.seed, "rolls": digits[:FEW]}
    yield "many"
    play["die"]["rolls"] = digits
    yield "faces"
    play["faces"] = {"picked": [*_HITS]}
    yield from ("predict-one-short", "gaps")
    play["gaps"] = {"value": 1, "tried": [*FACES, FACES[-1] + 1]}
    yield "rule"
    play["ladder"] = {"limit": rng.choice((2, 3, 3, 4, 4, 4, 5, 6))}
    yield from ("predict-due", "due")
    play["search"] = {"wait": 5}


def _re_rolling(work: Work[Tries], rng: Random) -> Steps:
    play = work.play
    yield "witness"
    play.opening.roll(f"{work.seed} witness", FACES[: GAP - 1])
    while play.opening.talks(GAP, RE_ROLL) is None:
        play.opening.roll(f"{work.seed} witness")
    yield from (re_rolling.TWO_TRIES, "hundred")
    play.roll_afresh(work.seed)
    play.crowds = 1
    yield "thousand"
    play.crowds = CROWDS
    yield "grid"
    play.rows, play.columns, play.overlap_found = set(_HITS), set(_HITS), True
    yield "tree"
    play.grown = TREE_STAGES
    yield from (re_rolling.BEST_GAP, "worth")
    play.worth_gaps = rng.sample(FACES, len(FACES))
    yield "bad-cop"
    play.bad_cop.roll(f"{work.seed} bad-cop", _HITS)
    while play.bad_cop.talks(GAP, BAD_COP) is None:
        play.bad_cop.roll(f"{work.seed} bad-cop")
    yield from (re_rolling.CANCEL, "endings")
    play.found = set(ENDINGS)
    yield "cancel"
    play.cancel_gaps = rng.sample(FACES, len(FACES))


def _halving(work: Work[Searches], rng: Random) -> Steps:
    play, daring = work.play, rng.choice((0, 0, 0.4, 0.7))
    yield "case"
    while len(left := play.left(work.seed)) > 1:
        offered = NAMING | NARROW if rng.random() < daring else HALVING
        useful = [key for key in offered if 0 < len(ASKS[key].fits & {*left}) < len(left)]
        play.asked.append(rng.choice(useful))
    play.own = list(play.asked)
    play.flipped = {s.number for s in LINE_UP if s not in left}
    yield from (halving.SIXTEEN, halving.LUCKY, "race")
    # A thousand searches each would be slow, and there are only so many culprits.
    costs = [(search(s, ()), search(s, HALVING), search(s, play.own)) for s in LINE_UP]
    play.raced = rng.choices(costs, k=CASES)
    yield "width"
    play.widths = [*range(1, halving.CROWD // 2 + 1)]
    yield "tree"
    play.tree = rng.sample(list(HALVING), len(HALVING))
    yield "bits"
    play.cracked = True
    yield from (halving.A_MILLION, "doubling")
    play.doublings, play.reached_million = halving.NEEDED, True


ACTIVITIES: dict[int, Callable[[Work[Any], Random], Steps]] = {
    1: _rolling,
    2: _re_rolling,
    3: _halving,
}
