"""The learner's own calls: verdicts on four reports, and the sandbox of mystery bots."""

from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art.robot import robot
from sleuthlab.course.lessons.is_my_strategy_better.evidence import Record
from sleuthlab.course.lessons.is_my_strategy_better.tosses import (
    BATCH,
    BATCHES,
    MYSTERIES,
    mysteries,
)
from sleuthlab.course.lessons.is_my_strategy_better.trials import MOST_LINE_UPS, REPORTS, Trials
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.is_my_strategy_better import kit


def reports(lesson: Frame[Trials]) -> Page:
    play, scores = lesson.work.play, list(REPORTS.items())

    def card(at: int, name: str, score: Record) -> Element:
        stamped, here = at < play.stamped, at == play.stamped
        # A wrong call earns a look at the interval.
        shown = stamped or (here and lesson.remark)
        return h.div(
            class_=["sb-card sb-report", {"sb-here": here, "sb-later": at > play.stamped}]
        )[
            _mugshot(at),
            h.p[h.strong[name], h.span[f"won {score}, or ", h.b[percent(score.share)]]],
            kit.verdict_stamp(score.verdict) if stamped else None,
            kit.interval_bar(score, score.rough_interval if shown else None),
            h.small[kit.span_words(score.rough_interval) if shown else None],
        ]

    stage = h.div(".sb-rows")[(card(at, *report) for at, report in enumerate(scores))]
    lead = [
        prose("Each of these bots duelled Sergeant. Find its interval, and **stamp its report**."),
        prose(
            "If the interval is all above 50%, the bot is better. All below: worse. "
            "If it includes 50%, you can’t tell yet."
        ),
    ]
    if play.stamped == len(scores):
        flashy = max(REPORTS, key=lambda name: REPORTS[name].share)
        proven = next(name for name, score in scores if score.verdict == "stronger")
        told = finding(
            prose(
                f"{proven}’s dull **{percent(REPORTS[proven].share)}** is better evidence "
                f"of skill than {flashy}’s **{percent(REPORTS[flashy].share)}**."
            ),
            prose("Always ask: **out of how many?**"),
        )
        return Page("Stamp the reports", lead, stage, told)
    name, score = scores[play.stamped]
    nudge = (
        f"The margin is 1 ÷ √{score.games} = {percent(score.margin)}, so the interval is "
        f"{kit.span_words(score.rough_interval)}. That {kit.REASONS[score.verdict]}."
    )
    accept = partial(setattr, play, "stamped", play.stamped + 1)
    margin: Node = [h.b[name], f" won {score}. The margin is 1 ÷ √{score.games}."]
    task = [
        h.p(say(margin))[margin],
        kit.verdict_buttons(lesson, f"stamp-{play.stamped}", score.verdict, nudge, accept),
    ]
    return Page("Stamp the reports", lead, stage, task, "Stamp all four reports first.")


def mystery_bots(lesson: Frame[Trials]) -> Page:
    play = lesson.work.play
    bots = mysteries(lesson.work.seed, play.line_up, play.bought)
    left, hired = BATCH * (BATCHES - len(play.bought)), play.hired

    def buttons(at: int, name: str) -> Node:
        key = f"buy-{at}"
        buy = (
            on_click(key, partial(play.bought.append, at))
            if left
            else refused(key, "You have no games left. Hire a bot.")
        )
        hire = on_click(f"hire-{at}", partial(setattr, play, "hired", at))
        return [
            h.button(".sl-button.sl-primary", buy, aria_label=f"+{BATCH} games for {name}")[
                f"+{BATCH}"
            ],
            h.button(".sl-button", hire, aria_label=f"Hire {name}")["Hire"],
        ]

    def card(at: int, name: str) -> Element:
        rate, score = bots[at]
        so_far = f"{score}: {kit.span_words(score.interval)}" if score.games else "untested"
        return h.div(class_=["sb-card sb-mystery", {"sb-here": at == hired}])[
            _mugshot(at),
            h.p[h.strong[name], h.small[so_far]],
            kit.interval_bar(
                score, score.interval if score.games else None, None if hired is None else rate
            ),
            h.div[buttons(at, name) if hired is None else h.b[f"▼ Truly {rate}%"]],
        ]

    def next_line_up() -> None:
        play.line_up, play.bought, play.hired = (play.line_up + 1) % MOST_LINE_UPS, [], None

    task: Node = h.small["Each game here is a toss of a coin, weighted to that bot’s secret rate."]
    if hired is not None:
        rates = [rate for rate, _ in bots]
        best = rates.index(max(rates))
        missed = [
            name
            for name, (rate, score) in zip(MYSTERIES, bots, strict=True)
            if not score.interval[0] <= rate / 100 <= score.interval[1]
        ]
        outcome = (
            "That is **the best of the five**!"
            if hired == best
            else f"The best was **{MYSTERIES[best]}**, at {rates[best]}%."
        )
        task = [
            finding(
                prose(f"You hired {MYSTERIES[hired]}, whose true rate is **{rates[hired]}%**."),
                prose(outcome),
                missed
                and h.small[f"{missed[0]}’s interval missed its true rate. About 1 in 20 do."],
            ),
            h.div[action("line-up", "Five new bots", next_line_up)],
        ]
    budget = count_row((f"{left:,}", "games left"))
    lead = [
        prose(
            f"Which bot is the best? Press **+{BATCH}** to test one for {BATCH} games. "
            "Spend your games with care, then **hire one**."
        ),
        h.div(say(budget))[budget],
    ]
    stage = h.div(".sb-rows")[(card(at, name) for at, name in enumerate(MYSTERIES))]
    return Page("Mystery bots", lead, stage, task)


def _mugshot(at: int) -> Element:
    """A different face for each place in a list."""
    return kit.dog(robot((6 - 3 * at) % 7, 1 + at % 4))
