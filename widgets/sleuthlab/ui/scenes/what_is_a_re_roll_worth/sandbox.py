"""Any cards on either side, at any gap."""

from functools import partial

import htpy as h
from htpy import Node

from sleuthlab.breaking_point.cards import Card
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import Hands, path_of
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import MOST_CARDS, Tries
from sleuthlab.maths import push_chance
from sleuthlab.text import count, percent
from sleuthlab.ui import tabletop
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import pressed, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, prose, slider
from sleuthlab.ui.scenes.what_is_a_re_roll_worth import charts
from sleuthlab.ui.scenes.what_is_a_re_roll_worth.table import labelled, rolled, trail


def deal(lesson: Frame[Tries]) -> Page:
    play = lesson.work.play
    gap, hands, trial = play.gap, Hands(play.rerolls, play.cops), play.trial
    chance, talks = push_chance(gap, *hands), trial.talks(gap, hands)

    def change(field: str, to: int) -> None:
        setattr(play, field, to)
        trial.replay()

    def push() -> None:
        trial.replay()
        while trial.talks(gap, hands) is None:
            trial.roll(f"{lesson.work.seed} sandbox")

    def hand(label: str, field: str, card: Card, held: int) -> Node:
        cards = (
            h.button(
                on_click(f"{field}-{n}", partial(change, field, n - (n <= held))),
                aria_pressed=pressed(n <= held),
            )[tabletop.card(card), h.span(".sl-unseen")[f" number {n}"]]
            for n in range(1, MOST_CARDS + 1)
        )
        return labelled(f"{label}: {held}", cards)

    chart = lesson.chart.figure(
        charts.cards_by_gap(lesson.chart, [*FACES, gap], hands, "These cards"),
        f"At {gap} short, these cards change the chance from {push_chance(gap)} to {chance}.",
        ("Short by", "No cards", "These cards"),
        ((n, push_chance(n), push_chance(n, *hands)) for n in FACES),
    )
    table = h.div(".rr-table.rr-deal")[
        hand("You", "rerolls", Card.RE_ROLL, hands.rerolls),
        hand("Your rival", "cops", Card.GOOD_COP, hands.cops),
    ]
    rolls = count(sum(hands) + 1, "roll")
    label = (
        h.strong[f"{gap} short: {percent(chance, 1)}"],
        h.br,
        f"You need {count(hands.cops + 1, 'hit')} in {rolls}.",
    )
    dice = [rolled(face, gap, "die") for face in trial.rolls]
    verdict = None if talks is None else "The witness talks!" if talks else "No clue this time."
    heard = verdict and f"Try {trial.replays} rolls {', '.join(map(str, trial.rolls))}. {verdict}"
    task = [
        slider("gap", label, FACES, gap, partial(change, "gap")),
        h.div(".sl-row")[
            action("try", "Roll it", push),
            h.div(".rr-trail.rr-reel", data_key=f"trial-{trial.replays}")[
                trail(path_of(trial.rolls, gap), hands, dice)
            ],
            h.b(
                ".rr-verdict",
                say(heard),
                data_key=str(trial.replays),
                style=f"--at:{len(dice)}",
            )[verdict],
        ],
        h.small["The real game allows just one Good Cop/Bad Cop a turn."],
    ]
    lead = [
        prose("**Tap cards** to deal them, or to take them back."),
        h.p(".rr-dare")[
            f"Can you get over 50% at {SIDES} short?",
            h.span(".sl-stamp.sl-good")["Yes!"] if gap == SIDES and 2 * chance > 1 else None,
        ],
    ]
    return Page("Deal your own", lead, [table, chart], task)
