"""Games of the model against itself, and what each position should have been judged to be worth."""

from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import Cards
from sleuthlab.breaking_point.game import game_from
from sleuthlab.breaking_point.model import lookahead, network
from sleuthlab.breaking_point.model.features import Floats, Rows, as_rows
from sleuthlab.breaking_point.model.known import BOX
from sleuthlab.breaking_point.model.lookahead import Thought, appraise, is_leaf, options, weigh
from sleuthlab.breaking_point.model.rows import row
from sleuthlab.breaking_point.model.sight import Sight, seen_in_hand
from sleuthlab.breaking_point.opening import deal
from sleuthlab.breaking_point.state import SEATS, Phase

CUT_OFF = 60  # Player-turns. A longer game has stalled, and teaches little.
NOISE = 0.004  # On each option's worth, so that close seconds are tried.
BLUNDERS = 0.01  # The share of choices made at random, so that it knows poor positions too.
TRACE = 0.8  # The share of the next position's surprise that a position answers for.


class Moment(NamedTuple):
    sight: Sight
    best: float | None = None  # The worth of the best option, where the seat had the choice.
    gift: float = 0  # What the rival knowingly gave away by trying another, where they had it.


def play(weights: network.Weights, seeds: range) -> tuple[Rows, Floats, float]:
    """The rows, their targets, and the player-turns that a game took."""
    games = lookahead.think(
        lookahead.together(map(_game, seeds)), lambda rows: network.chances(weights, as_rows(rows))
    )
    rows, targets = zip(*(lesson for lessons, _ in games for lesson in lessons), strict=True)
    turns = sum(turns for _, turns in games) / len(games)
    return as_rows(list(rows)), np.array(targets, np.float32), turns


def _game(seed: int) -> Thought[tuple[list[tuple[bytes, float]], int]]:
    game, rng = game_from(deal(seed=seed, box=BOX)), Random(seed)
    trails: list[list[Moment]] = [[], []]
    known: list[Cards] = [(), ()]
    while not game.over and game.turn < CUT_OFF:
        seat = game.to_move
        view = game.view(seat)
        move, gift = yield from _choose(Sight.of(view, known[1 - seat]), trails[seat], rng)
        trails[1 - seat].append(Moment(Sight.of(game.view(1 - seat), known[seat]), gift=gift))
        if isinstance(move, moves.Accuse):
            move = moves.Accuse(rng.choice(view.candidates).number)
        game.play(move)
        news = game.view(0).events[-1:]
        known = [seen_in_hand(each, news, known[each]) for each in SEATS]
    lessons = []
    for seat in SEATS:
        trails[seat].append(Moment(Sight.of(game.view(seat), known[1 - seat])))
        lessons += yield from _lessons(trails[seat])
    return lessons, game.turn


def _choose(sight: Sight, trail: list[Moment], rng: Random) -> Thought[tuple[moves.Move, float]]:
    gift = 0.0
    while True:
        choices = options(sight)
        if choices == [None]:
            trail.append(Moment(sight))
            sight = lookahead.passed(sight)
            continue
        worths = yield from weigh(sight, choices)
        trail.append(Moment(sight, max(worths)))
        if sight.table.phase is not Phase.ACCUSE and rng.random() < BLUNDERS:
            choice = rng.choice(choices)
        else:
            noisy = [worth + NOISE * rng.random() for worth in worths]
            choice = choices[noisy.index(max(noisy))]
        gift += max(worths) - worths[choices.index(choice)]
        if isinstance(choice, moves.DrawTwo):
            trail.append(Moment(replace(sight, drawing=True)))
        if choice is not None:
            return choice, gift
        sight = lookahead.passed(sight)


def _lessons(trail: list[Moment]) -> Thought[list[tuple[bytes, float]]]:
    """Temporal-difference targets.

    After a seat's own choice, the surprise is measured against its best option and not against
    what followed. So neither its trials nor its luck with the die add noise.
    """
    judged = yield from appraise(moment.sight for moment in trail)
    lessons, error = [], 0.0
    for at in reversed(range(len(trail) - 1)):
        sight, best, gift = trail[at]
        surprise = (judged[at + 1] - gift if best is None else best) - judged[at]
        error = surprise + (TRACE if is_leaf(sight) else 1) * error
        if is_leaf(sight):
            lessons.append((row(sight), judged[at] + error))
    return lessons
