"""Which true win rates fit a score, and how more games narrow them down."""

import math
from fractions import Fraction
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.course.lessons.is_my_strategy_better import BOASTER, HALVE, HIGH, LOW
from sleuthlab.course.lessons.is_my_strategy_better.evidence import Record, edges
from sleuthlab.course.lessons.is_my_strategy_better.tosses import GAMES
from sleuthlab.course.lessons.is_my_strategy_better.trials import (
    BOAST,
    LADDER,
    LENGTHS,
    LONG,
    RATES,
    Trials,
)
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import pressed
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import finding, fraction, prose, slider
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.is_my_strategy_better import charts, kit


def true_rates(lesson: Frame[Trials]) -> Page:
    play = lesson.work.play
    rate, done = play.rate, play.lowest <= LOW and play.highest >= HIGH

    def move(to: int) -> None:
        play.rate, play.lowest, play.highest = to, min(to, play.lowest), max(to, play.highest)

    if rate in (LOW, HIGH):
        words = f"At {rate}%, my {BOAST.wins} is right on the edge."
    elif LOW < rate < HIGH:
        words = f"At {rate}%, my {BOAST.wins} is nothing odd. It fits."
    else:
        words = f"At {rate}%, I was oddly {'lucky' if rate < LOW else 'unlucky'}. No fit."
    stage = [
        h.div(".ls-quip")[kit.barks(kit.BOLT, BOASTER, words)],
        charts.likely_scores(lesson.chart, Fraction(rate, 100)),
    ]
    told = None
    if done:
        told = finding(
            prose(f"{BOAST} fits **{LOW}% to {HIGH}%**. {BOASTER} may even be the weaker bot!"),
            prose(
                "This is the **95% interval**. About 19 in 20 such intervals hold the true rate."
            ),
        )
    label = ("Suppose its true rate is ", h.strong[f"{rate}%"])
    task = [h.div[slider("rate", label, RATES, rate, move), _swept(play)], told]
    lead = [
        prose(
            f"{BOASTER} won {BOAST}. Its **true rate** is the share it would win in endless games."
        ),
        prose(
            f"A rate **fits** if {BOAST.wins} is a usual score for it. "
            "**Slide down, then up, until it stops fitting.**"
        ),
    ]
    todo = None if done else "Slide down, and up, until the score no longer fits."
    return Page(f"How good is {BOASTER}?", lead, stage, task, todo)


def _swept(play: Trials) -> Element:
    """Under the slider: the rates tried so far, with those that fit marked off."""
    low, high = max(play.lowest, LOW), min(play.highest, HIGH)
    places = {"from": play.lowest, "to": play.highest, "low": low, "high": high}
    style = ";".join(
        f"--{name}:{percent(RATES.index(rate) / (len(RATES) - 1), 1)}"
        for name, rate in places.items()
    )
    words = f"So far, {low}% to {high}% fit."
    return h.div(".sb-swept", style=style, role="img", aria_label=words)[
        h.i, h.b[f"{low}% to {high}% fit" if high - low >= len(RATES) // 3 else None]
    ]


def too_wide(_: Frame[Trials], __: int | None) -> Node:
    return [
        kit.barks(kit.BOLT, BOASTER, "Maybe worse? How rude. Give me more games!"),
        h.div(".sb-card.sb-wide")[
            prose(f"{BOAST} fits **{kit.span_words(BOAST.interval)}**"),
            kit.interval_bar(BOAST, BOAST.interval),
            kit.scale(),
        ],
    ]


def more_games(lesson: Frame[Trials]) -> Page:
    play = lesson.work.play
    score, done = BOAST.over(play.games), play.longest >= LONG

    def move(to: int) -> None:
        play.games, play.longest = to, max(to, play.longest)

    tally = count_row(
        (kit.span_words(score.interval), "95% interval"), (_width(score), "percentage points wide")
    )
    widths = ", then ".join(
        f"**{_width(BOAST.over(games))}** at {games} games"
        for games in (GAMES, LONG, LENGTHS[-1])
        if games <= play.longest
    )
    label = (h.strong[f"{score.games} games"], f" and {score.wins} wins")
    task = [
        slider("games", label, LENGTHS, play.games, move),
        finding(
            prose("**Four times** the games make it about **half** as wide."),
            prose(f"The width is {widths}."),
            recalled(HALVE, lesson),
        )
        if done
        else None,
    ]
    lead = prose(
        f"Suppose {BOASTER} keeps winning {percent(BOAST.share)}. "
        f"**Add games** until the interval is about half as wide."
    )
    stage = [tally, charts.narrowing(lesson.chart, play.games, play.longest)]
    return Page("More games", lead, stage, task, None if done else "Add more games first.")


def _width(score: Record) -> int:
    low, high = edges(score)
    return high - low


def rule_of_thumb(lesson: Frame[Trials]) -> Page:
    tried = lesson.work.play.rungs

    def rung(at: int, score: Record) -> Element:
        shown = at in tried
        working: Node = "Tap to work it out"
        if shown:
            root = fraction(1, math.isqrt(score.games))
            working = [f"1 ÷ √{score.games} = ", root, " = ", h.b[percent(score.margin)]]
        control = on_click(f"rung-{at}", partial(tried.add, at))
        return h.button(".sb-card.sb-rung", control, aria_pressed=pressed(shown))[
            h.strong[f"{score.games:,} games"],
            h.span[working],
            h.b[kit.span_words(score.rough_interval) if shown else "?"],
            kit.interval_bar(score, score.rough_interval if shown else None),
        ]

    share, done = percent(LADDER[0].share), len(tried) == len(LADDER)
    stage = [
        h.p(".ls-caption")[f"Four bots. Each won {share} of its games."],
        h.div(".sb-rows")[(rung(at, score) for at, score in enumerate(LADDER)), kit.scale()],
    ]
    lead = [
        prose("Here is a shortcut. The interval is the share of wins, plus or minus a **margin**."),
        h.div(".ls-sum")["margin ≈ 1 ÷ √games"],
        prose("An equal bot wins 50%. **Tap each duel.** Which intervals rule that out?"),
    ]
    clear = " and ".join(f"{score.games:,}" for score in LADDER if score.verdict == "stronger")
    told = finding(
        prose(f"The same {share} is good evidence of a better bot only over **{clear}** games."),
        h.small["The shortcut is best near 50%. Far from there, it is wider than it need be."],
    )
    todo = None if done else "Tap all four duels first."
    return Page("A rule of thumb", lead, stage, told if done else None, todo)
