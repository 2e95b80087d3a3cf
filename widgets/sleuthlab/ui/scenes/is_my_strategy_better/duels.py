"""The learner's own bot, on the game's real engine: a short duel, then a long."""

from functools import partial

import htpy as h
from htpy import Node

from sleuthlab.breaking_point.duelling import Verdict
from sleuthlab.breaking_point.workshop import SHELF, Trial
from sleuthlab.course.lessons.is_my_strategy_better.evidence import EVEN, record_of
from sleuthlab.course.lessons.is_my_strategy_better.tosses import GAMES
from sleuthlab.course.lessons.is_my_strategy_better.trials import (
    EXAMPLE,
    LONG,
    Rival,
    Trials,
    slices,
    workshop_bot,
)
from sleuthlab.text import count, percent
from sleuthlab.ui.core.parts import choices, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.scenes.is_my_strategy_better import charts, kit
from sleuthlab.ui.workshop.bench import builder
from sleuthlab.ui.workshop.results import scoreboard

_RIVALS: dict[Rival, str] = {"sergeant": "Sergeant again", "rookie": "Rookie, a beginner"}
_MEANINGS: dict[Verdict, str] = {
    "stronger": "That is good evidence that your bot is the better player.",
    "weaker": "That is good evidence that its rival is the better player.",
    "unclear": "That does not mean that they are equal. A small gap needs many more games.",
}


def short_duel(lesson: Frame[Trials]) -> Page:
    play, title = lesson.work.play, "Build a bot"
    trial, todo = play.short, f"Play all {GAMES} games first."
    lead = [prose("In the card game Breaking Point, you race to win four clues and name a thief.")]
    if trial is None:

        def begin() -> None:
            play.short = play.trial(GAMES, "sergeant", lesson.work.seed)
            lesson.run(slices(play.short))

        lead += [
            prose(
                "Your cards score points. With enough points, a witness gives you a clue. "
                "A few short? You can **push**: roll a die to make up the gap."
            ),
            prose("**Set your bot’s strategy.** Can it win a duel with Sergeant, the police dog?"),
        ]
        task = [_starting_point(lesson), h.div[action("play", f"Play {GAMES} games", begin)]]
        return Page(title, lead, _bench(play), task, todo)
    stage = [
        h.div(".sb-board")[scoreboard(trial)],
        kit.stamps(trial.results, GAMES),
        h.div(".ls-quip")[kit.barks(kit.SERGEANT, "Sergeant", _banter(trial))],
    ]
    if not trial.finished:
        return Page(title, lead, stage, _playing(lesson, trial), todo)
    wins = trial.score().wins
    told = finding(
        prose(
            f"Your bot won **{wins} of {GAMES}** real games. That is **{percent(wins / GAMES)}**."
        ),
        prose("Was that its strategy, or the luck of the cards? You will get a second duel later."),
    )
    return Page(title, lead, stage, told)


def long_duel(lesson: Frame[Trials]) -> Page:
    play, title = lesson.work.play, "Is your bot better?"
    trial, todo = play.long, f"Play all {LONG} games first."
    lead = [
        prose(f"Now for a proper test: **{LONG} new games**."),
        prose(
            "The number is fixed first. If you could stop when ahead, luck might pass for skill."
        ),
    ]
    if trial is None:

        def begin() -> None:
            play.long = play.trial(LONG, play.rival, lesson.work.seed)
            lesson.run(slices(play.long))

        start = h.div[action("play", f"Play {LONG} games", begin)]
        choose = partial(setattr, play, "rival")
        rivals = choices("rival", "Its rival", _RIVALS, play.rival, choose)
        task = [_first_duel(play), prose("**Keep your strategy, or change it.**"), rivals, start]
        return Page(title, lead, _bench(play), task, todo)
    stage = [h.div(".sb-board")[scoreboard(trial)], charts.live(lesson.chart, trial.results)]
    if not trial.finished:
        return Page(title, lead, stage, _playing(lesson, trial), todo)
    score, draws = record_of(trial.results), trial.score().draws
    span, verdict = kit.span_words(score.interval, 1), score.verdict
    left_out = f", leaving out {count(draws, 'draw')}" if draws else ""
    result = prose(f"It won {score}{left_out}. The 95% interval is **{span}**.")
    if not play.called:
        nudge = f"The interval {kit.REASONS[verdict]}, which is what an equal bot wins."
        accept = partial(setattr, play, "called", True)
        ask = [
            result,
            prose(f"**How does it compare with {trial.plan.names[1]}?**"),
            kit.verdict_buttons(lesson, "call", verdict, nudge, accept),
        ]
        return Page(title, lead, stage, ask, "Give your verdict first.")
    told = finding(
        h.div[kit.verdict_stamp(verdict)],
        prose(f"The interval {kit.REASONS[verdict]}. {_MEANINGS[verdict]}"),
        h.small["For longer duels, visit the Bot workshop."],
    )
    return Page(title, lead, stage, [result, told])


def _bench(play: Trials) -> Node:
    return h.div(".sb-bench")[builder(play.bot, partial(setattr, play, "bot"))]


def _starting_point(lesson: Frame[Trials]) -> Node:
    play, own = lesson.work.play, workshop_bot(lesson.nearby.get(SHELF, ""))
    if own is None or own == EXAMPLE:
        return h.small["It starts as an example bot. Make it your own."]
    bots = {"example": EXAMPLE, "workshop": own}
    names = {"example": "An example", "workshop": f"{own.names[0]}, from the Bot workshop"}
    chosen = next((key for key, bot in bots.items() if bot == play.bot), "")
    return choices("from", "Start from", names, chosen, lambda key: setattr(play, "bot", bots[key]))


def _playing(lesson: Frame[Trials], trial: Trial) -> Node:
    if lesson.running:
        words = "Playing real games, card by card…"
        return h.p(".ls-reply", say(words))[words]
    return h.div[action("play", "Carry on playing", lambda: lesson.run(slices(trial)))]


def _banter(trial: Trial) -> str:
    if not trial.finished:
        return "Deal the cards, tin can."
    share = record_of(trial.results).share
    if share == EVEN:
        return "All square. Hmph."
    return "Beginner’s luck, I say." if share > EVEN else "Pure skill on my part, of course."


def _first_duel(play: Trials) -> Node:
    if not play.short or not play.short.finished:
        return None
    score = record_of(play.short.results)
    return h.div(".sb-card")[
        prose(f"Your first duel, {score}, fits **{kit.span_words(score.interval)}**."),
        kit.interval_bar(score, score.interval),
        kit.scale(),
    ]
