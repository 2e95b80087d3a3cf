"""Lesson 8's charts."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from htpy import Element

from sleuthlab.art.chart import Axis, Plot, numbered, percents
from sleuthlab.art.palette import BLUE, EDGE, GOLD, INK, MUTED, RED
from sleuthlab.course.lessons.is_my_strategy_better.evidence import (
    Record,
    pile,
    record_of,
    usual_scores,
)
from sleuthlab.course.lessons.is_my_strategy_better.tosses import GAMES
from sleuthlab.course.lessons.is_my_strategy_better.trials import BOAST, BOASTER, LENGTHS, LONG
from sleuthlab.text import percent
from sleuthlab.ui.lesson.scene import Scene
from sleuthlab.ui.scenes.is_my_strategy_better.kit import span_words

_TALLEST = 0.3
_FAINTEST = 0.0005


def likely_scores(scene: Scene[Any], rate: Fraction) -> Element:
    every = enumerate(map(float, pile(GAMES, rate)))
    chances = {wins: chance for wins, chance in every if chance >= _FAINTEST}
    low, high = usual_scores(GAMES, rate)
    plot = Plot(
        Axis(-0.6, GAMES + 0.6, numbered(range(0, GAMES + 1, 5)), f"Wins in {GAMES} games"),
        Axis(0, _TALLEST, percents(20, 10)),
        f"Scores of a bot that truly wins {percent(rate)}",
    )
    plot.box(low, 0, min(high, GAMES + 0.5), 0.245, BLUE, BLUE, opacity=0.16)
    plot.bars(chances, chances.values(), (RED if n == BOAST.wins else EDGE for n in chances), 0.8)
    plot.line((BOAST.wins, BOAST.wins), (0, 0.205), RED, 1.8)
    plot.note(f"{BOASTER}’s {BOAST.wins}", BOAST.wins, 0.208, RED)
    middle = float(GAMES * rate)
    plot.note("Usual scores", middle, 0.272, BLUE, size=11)
    plot.note("19 duels in 20", middle, 0.248, BLUE, size=10)
    return scene.figure(
        plot,
        f"At a true rate of {percent(rate)}, the usual scores run from about {round(low)} to "
        f"{min(round(high), GAMES)} wins.",
        ("Wins", "Chance"),
        ((wins, percent(chance, 1)) for wins, chance in chances.items()),
    )


def narrowing(scene: Scene[Any], games: int, longest: int) -> Element:
    """The interval is drawn only as far as the learner has slid."""
    scores = {n: BOAST.over(n) for n in LENGTHS if n <= max(games, longest)}
    return _funnel(scene, _games(LENGTHS[-1], 40, 80, 10), scores, games)


def live(scene: Scene[Any], results: str) -> Element:
    played = len(results)
    scores = {n: record_of(results[:n]) for n in range(played + 1)}
    return _funnel(scene, _games(LONG, 0, 100, 25), scores, played)


def _funnel(scene: Scene[Any], plot: Plot, scores: Mapping[int, Record], now: int) -> Element:
    lows, highs = zip(*(score.interval for score in scores.values()), strict=True)
    plot.band(list(scores), lows, highs, BLUE)
    shares = {n: float(score.share) for n, score in scores.items() if score.games}
    plot.line(list(shares), list(shares.values()), INK, 1.8)
    plot.line((now, now), scores[now].interval, BLUE, 5)
    if now in shares:
        plot.dots([now], [shares[now]], GOLD, 5, INK)
    listed = {n: score for n, score in scores.items() if n % GAMES == 0 or n == now}
    return scene.figure(
        plot,
        f"The interval, game by game. After {now} it is {span_words(scores[now].interval)}.",
        ("Games", "Wins", "95% interval"),
        ((n, score.wins, span_words(score.interval)) for n, score in listed.items()),
    )


def _games(games: int, bottom: int, top: int, step: int) -> Plot:
    plot = Plot(
        Axis(0, games * 1.02, numbered(range(0, games + 1, games // 4)), "Games played"),
        Axis(bottom / 100, top / 100 + 0.02, percents(top, step, bottom) | {0.5: "50%\nequal"}),
        "Share of wins, and its 95% interval",
    )
    plot.level(0.5, MUTED, 1.5)
    return plot
