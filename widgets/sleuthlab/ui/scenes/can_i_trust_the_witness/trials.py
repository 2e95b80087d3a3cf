"""The witness on trial: a few of her alarms by hand, and then a thousand cases."""

from collections.abc import Callable, Iterator
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.course.lessons.can_i_trust_the_witness import BEA, SCAR
from sleuthlab.course.lessons.can_i_trust_the_witness.alarms import (
    BY_HAND,
    CASES,
    SCARS,
    Case,
    alarms,
    cases,
)
from sleuthlab.course.lessons.can_i_trust_the_witness.notes import Notes
from sleuthlab.course.lessons.can_i_trust_the_witness.testimony import crowd
from sleuthlab.painter.suspects import COUNT
from sleuthlab.text import count, percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import picture, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, finding, prose, speech
from sleuthlab.ui.scenes.can_i_trust_the_witness import charts, figures

_CASES_A_FRAME = 40
_SURE = ("Scar! I’m sure of it.", "A scar, dear. Plain as day.", "Scar! I’d know it anywhere.")
_SMUG = ("I told you so!", "Nothing gets past my curtains.")
_SHEEPISH = ("Oh. It must have been a shadow.", "Well, it was rather dark.", "Was it jam, perhaps?")


def line_up(_: Frame[Notes], __: int | None) -> Node:
    others = COUNT - SCARS
    return [
        speech(BEA, "The thief had a scar, dear. I saw it from my window."),
        h.div(".tw-line-up")[
            h.div[(figures.card(each, each.name) for each in crowd()[:SCARS])],
            h.p(".ls-caption")[f"{SCARS} with a scar"],
            figures.block(False, others // SCARS, SCARS),
            h.p(".ls-caption")[f"{others} with none"],
        ],
    ]


def by_hand(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    raised = list(alarms(lesson.work.seed).items())[:BY_HAND]
    checked = [case for _, case in raised[: len(play.bets)]]
    waiting, done = play.heard > len(checked), len(checked) == BY_HAND
    at = len(checked) - (not waiting)

    words, card = "Try me, dear. I see everything.", figures.card_back("Who did it?")
    if waiting:
        words = _SURE[at % len(_SURE)]
        card = figures.card_back(f"Case {raised[at][0]}", f"back-{at}")
    elif checked:
        lines = _SMUG if checked[at].scar else _SHEEPISH
        words = lines[at % len(lines)]
        stamp = h.span(class_=["sl-stamp", {"sl-good": checked[at].scar}])[_kind(checked[at])]
        card = h.span(".tw-stamped", data_key=f"face-{at}")[
            figures.card(crowd()[checked[at].culprit], "face"), stamp
        ]

    task: Node
    if done:
        true = sum(case.scar for case in checked)
        won = sum(bet == case.scar for bet, case in zip(play.bets, checked, strict=True))
        task = finding(
            prose(
                f"She was right about **{true} of her {BY_HAND}** alarms. "
                f"You won {count(won, 'bet')}."
            ),
            prose("Just luck? It takes far more cases to tell."),
        )
    elif waiting:
        quiet = raised[at][0] - (raised[at - 1][0] if at else 0) - 1
        passed = f"{count(quiet, 'case')} went by with no alarm. " if quiet else ""
        bets = [
            _move(f"bet-scar-{at}", "There is a scar", partial(play.bets.append, True), False),
            action(f"bet-none-{at}", "False alarm", partial(play.bets.append, False), False),
        ]
        task = _turn(f"{passed}Now she says **“scar”**. What do you bet?", bets)
    else:
        deal = partial(setattr, play, "heard", len(checked) + 1)
        news = ""
        if checked:
            outcome = "win" if play.bets[at] == checked[at].scar else "lose"
            news = f"**{_kind(checked[at])}.** You {outcome} that bet."
        task = _turn(news, _move(f"deal-{len(checked)}", "Deal until she says “scar”", deal, True))

    lead = [
        prose(f"Test {BEA.name} on new cases. Each thief is dealt at random from all {COUNT}."),
        prose(f"When she says “scar”, that is an **alarm**. Bet on {BY_HAND} of them."),
    ]
    stage = [speech(BEA, words), h.div(".tw-dock")[card], _tray(checked)]
    return Page(
        "True or false alarm?",
        lead,
        stage,
        task,
        None if done else f"Check {BY_HAND} alarms first.",
    )


def _turn(news: str, moves: Node) -> Node:
    return [h.div(".tw-news", say(prose(news)))[prose(news)], h.div(".sl-row")[moves]]


def _move(key: str, words: str, act: Callable[[], object], main: bool) -> Element:
    """It stays one button as its job changes, and so keeps the keyboard's focus."""
    return h.button(
        on_click(key, act), class_=["sl-button", {"sl-primary": main}], data_key="move"
    )[words]


def _kind(case: Case) -> str:
    return "True alarm" if case.scar else "False alarm"


def _tray(checked: list[Case]) -> Element:
    return h.div(".tw-tray")[
        (
            h.span(class_={"tw-true": case.scar})[
                picture(crowd()[case.culprit].svg()), "Scar" if case.scar else "No scar"
            ]
            for case in checked
        ),
        [h.span(".tw-empty")] * (BY_HAND - len(checked)),
    ]


def thousand(lesson: Frame[Notes]) -> Page:
    play, seed = lesson.work.play, lesson.work.seed
    dealt = max(play.dealt, [0, *alarms(seed)][len(play.bets)])
    raised, done = alarms(seed, dealt), dealt == CASES
    true = sum(case.scar for case in raised.values())

    def deal() -> Iterator[None]:
        for reached in range(dealt + _CASES_A_FRAME, CASES, _CASES_A_FRAME):
            play.dealt = reached
            yield
        play.dealt = CASES

    def row(stop: int) -> tuple[str, int, int]:
        scars = [case.scar for number, case in raised.items() if number <= stop]
        return f"{stop:,}", len(scars), sum(scars)

    chart = lesson.chart.figure(
        charts.settling(lesson.chart, raised, SCAR.made(lesson.work)),
        f"The share of alarms that were true: {true} of {len(raised)} after {dealt:,} cases.",
        ("Cases", "Alarms", "True alarms"),
        map(row, [*range(CASES // 4, dealt, CASES // 4), dealt]),
    )
    heaps = h.div(".tw-heaps")[
        h.div[h.b[count(true, "true alarm")], figures.heap(true, 0)],
        h.div[h.b[count(len(raised) - true, "false alarm")], figures.heap(0, len(raised) - true)],
    ]
    task: Node
    if done:
        right = sum(case.right for case in cases(seed))
        task = finding(
            prose(f"{BEA.name} was right in **{percent(right / CASES)}** of the {CASES:,} cases."),
            prose(
                f"Yet of her {len(raised)} alarms, {true} were true. That is just "
                f"**{percent(true / len(raised))}**."
            ),
            prose("How can both be true?"),
        )
    else:
        words = f"Case {dealt:,}…" if lesson.running else f"Deal all {CASES:,} cases"
        task = h.div[action("deal", words, lambda: lesson.run(deal()))]
    lead = prose("Let the computer carry on from your cases, and sort every alarm into a heap.")
    todo = None if done else f"Deal all {CASES:,} cases first."
    return Page("A thousand cases", lead, [heaps, chart], task, todo)
