"""Which true win rates fit a score, and how more games narrow them down."""

import math
from fractions import Fraction
from functools import partial
from typing import Annotated

import htpy as h
from htpy import Element, Node
from msgspec import Meta, Struct

from sleuthlab.course.lessons.is_my_strategy_better.evidence import Record, edges
from sleuthlab.course.lessons.is_my_strategy_better.tosses import GAMES
from sleuthlab.course.lessons.is_my_strategy_better.trials import (
    BOAST,
    BOASTER,
    LADDER,
    LENGTHS,
    LONG,
    RATES,
)
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import pressed
from sleuthlab.ui.lesson.props import fraction, prose, slider
from sleuthlab.ui.lesson.scene import Parts, Scene
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.is_my_strategy_better import charts, kit

LOW, HIGH = edges(BOAST)
_START = int(100 * BOAST.share)

_Rate = Annotated[int, Meta(ge=RATES[0], le=RATES[-1])]
_Length = Annotated[int, Meta(ge=LENGTHS[0], le=LENGTHS[-1], multiple_of=LENGTHS.step)]


class _Swept(Struct):
    rate: _Rate = _START
    lowest: _Rate = _START  # The rates that the slider has passed over.
    highest: _Rate = _START


class TrueRates(Scene[_Swept]):
    """A slider of rates to try on Bolt's score. It takes what Bolt says of each `rate`."""

    sheets = kit.SHEETS

    def __init__(self, fits: str, edge: str, too_low: str, too_high: str) -> None:
        self._fits, self._edge, self._too_low, self._too_high = fits, edge, too_low, too_high
        super().__init__(_Swept())

    @property
    def todo(self) -> str | None:
        done = self.state.lowest <= LOW and self.state.highest >= HIGH
        return None if done else "Slide down, and up, until the score no longer fits."

    def _move(self, to: int) -> None:
        swept = self.state
        swept.rate, swept.lowest, swept.highest = to, min(to, swept.lowest), max(to, swept.highest)

    def parts(self) -> Parts:
        rate = self.state.rate
        inside = self._fits if LOW < rate < HIGH else self._edge
        words = self._too_low if rate < LOW else self._too_high if rate > HIGH else inside
        stage = [
            h.div(".ls-quip")[kit.barks(kit.BOLT, BOASTER, words.format(rate=rate))],
            charts.likely_scores(self, Fraction(rate, 100)),
        ]
        label = ("Suppose its true rate is ", h.strong[f"{rate}%"])
        return Parts(
            stage, h.div[slider("rate", label, RATES, rate, self._move), _strip(self.state)]
        )


class TooWide(Scene[None]):
    """What Bolt says, over its interval."""

    sheets = kit.SHEETS

    def __init__(self, words: str) -> None:
        self._words = words
        super().__init__(None)

    def parts(self) -> Parts:
        card = h.div(".sb-card.sb-wide")[
            prose(f"{BOAST} fits **{kit.span_words(BOAST.interval)}**"),
            kit.interval_bar(BOAST, BOAST.interval),
            kit.scale(),
        ]
        return Parts([kit.barks(kit.BOLT, BOASTER, self._words), card])


class _Lengthened(Struct):
    games: _Length = GAMES
    longest: _Length = GAMES


class MoreGames(Scene[_Lengthened]):
    """Bolt's interval as games are added. `widths` has some that were passed, by their games."""

    sheets = kit.SHEETS

    def __init__(self) -> None:
        super().__init__(_Lengthened())

    @property
    def todo(self) -> str | None:
        return "Add more games first." if self.state.longest < LONG else None

    @property
    def widths(self) -> dict[int, int]:
        passed = (games for games in (GAMES, LONG, LENGTHS[-1]) if games <= self.state.longest)
        return {games: _width(BOAST.over(games)) for games in passed}

    def _move(self, to: int) -> None:
        self.state.games, self.state.longest = to, max(to, self.state.longest)

    def parts(self) -> Parts:
        score = BOAST.over(self.state.games)
        tally = count_row(
            (kit.span_words(score.interval), "95% interval"),
            (_width(score), "percentage points wide"),
        )
        label = (h.strong[f"{score.games} games"], f" and {score.wins} wins")
        stage = [tally, charts.narrowing(self, score.games, self.state.longest)]
        return Parts(stage, slider("games", label, LENGTHS, score.games, self._move))


class _Tapped(Struct):
    rungs: set[Annotated[int, Meta(ge=0, lt=len(LADDER))]] = set()


class Margins(Scene[_Tapped]):
    """The same share of four numbers of games, each tapped for its margin."""

    sheets = kit.SHEETS

    def __init__(self) -> None:
        super().__init__(_Tapped())

    @property
    def todo(self) -> str | None:
        return "Tap all four duels first." if len(self.state.rungs) < len(LADDER) else None

    def _rung(self, at: int, score: Record) -> Element:
        tried = self.state.rungs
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

    def parts(self) -> Parts:
        caption = f"Four bots. Each won {percent(LADDER[0].share)} of its games."
        rungs = [self._rung(at, score) for at, score in enumerate(LADDER)]
        return Parts([h.p(".ls-caption")[caption], h.div(".sb-rows")[rungs, kit.scale()]])


def _strip(swept: _Swept) -> Element:
    """Under the slider: the rates tried so far, with those that fit marked off."""
    low, high = max(swept.lowest, LOW), min(swept.highest, HIGH)
    places = {"from": swept.lowest, "to": swept.highest, "low": low, "high": high}
    style = ";".join(
        f"--{name}:{percent(RATES.index(rate) / (len(RATES) - 1), 1)}"
        for name, rate in places.items()
    )
    words = f"So far, {low}% to {high}% fit."
    return h.div(".sb-swept", style=style, role="img", aria_label=words)[
        h.i, h.b[f"{low}% to {high}% fit" if high - low >= len(RATES) // 3 else None]
    ]


def _width(score: Record) -> int:
    low, high = edges(score)
    return high - low
