"""The same push on 100 witnesses, sorted by what happened, and then on 1,000."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, partial
from math import ceil

import htpy as h
from htpy import Node
from markupsafe import Markup

from sleuthlab.art import station
from sleuthlab.breaking_point.cards import ROOMS, Card
from sleuthlab.course.lessons.should_i_roll import GAP
from sleuthlab.course.lessons.what_is_a_re_roll_worth import ADDER, ONE_TRY, TWO_TRIES
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import (
    CROWD,
    CROWDS,
    EARLIER_SHELF,
    Fate,
    Tries,
    earlier_rolls,
    fate,
)
from sleuthlab.text import percent
from sleuthlab.ui import tabletop
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, crowd, finding, prose, speech
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.what_is_a_re_roll_worth import charts
from sleuthlab.ui.scenes.what_is_a_re_roll_worth.table import DICE, playable, stamp, stencils

ACROSS = 15
PILES = {
    Fate.AT_ONCE: "talked at once",
    Fate.SAVED: "saved by the card",
    Fate.SILENT: "still silent",
}


def waiting(_: Frame[Tries], guess: int | None) -> Node:
    return [
        crowd(CROWD, guess or 0),
        h.div(".rr-caption")[
            tabletop.card(Card.RE_ROLL), h.p(".ls-caption")["A new Re-Roll for each witness"]
        ],
    ]


def hundred(lesson: Frame[Tries]) -> Page:
    play = lesson.work.play
    pairs = play.pairs(0)
    tally = Counter(fate(*pair, GAP) for pair in pairs)
    missed, saved = CROWD - tally[Fate.AT_ONCE], tally[Fate.SAVED]
    lead = [
        prose(f"Here are {CROWD} witnesses. You are **{GAP} short** with each. Who will talk?"),
        prose("These rolls come from **Lesson 1**, taken in pairs.") if play.borrowed else None,
    ]
    task: Node
    if not pairs:
        task, todo = _first_rolls(lesson), "Make the first rolls."
    elif not play.crowds:
        task = [
            finding(prose(f"**{CROWD - missed}** talked at once. They need no Re-Roll.")),
            playable(partial(setattr, play, "crowds", 1), f"Re-Roll the other {missed}"),
        ]
        todo = "Play your Re-Roll first."
    else:
        task = finding(
            prose(f"Only the **{missed}** misses got a Re-Roll. It saved **{saved}** of them."),
            prose(f"So {CROWD - missed} + {saved} = **{CROWD - missed + saved}** talked."),
            prose("Was that just luck? Ask a neighbour what they got."),
        )
        todo = None
    return Page("Sort the witnesses", lead, _piles(pairs, bool(play.crowds)), task, todo)


def _first_rolls(lesson: Frame[Tries]) -> Node:
    play = lesson.work.play
    afresh = partial(play.roll_afresh, lesson.work.seed)
    earlier = earlier_rolls(lesson.nearby.get(EARLIER_SHELF, ""))
    if not earlier:
        return h.div[action("roll", f"Roll for all {CROWD}", afresh)]
    name, digits = earlier
    return [
        h.p["This browser has Lesson 1 rolls by ", h.b(".rr-name")[name], ". Are they yours?"],
        h.div(".sl-row")[
            action("borrow", "Yes, use my rolls", partial(play.borrow, digits)),
            action("roll", "Roll new ones", afresh, main=False),
        ],
    ]


@cache
def _witnesses() -> Markup:
    return stencils(
        {
            f"{room}-{talking:d}": station.witness(room, 0, talking)
            for room in ROOMS
            for talking in (False, True)
        }
    )


def _piles(pairs: list[tuple[int, int]], rerolled: bool) -> Node:
    """Each witness keeps their place in the page, so the browser slides them from pile to pile."""
    fates = [fate(first, second if rerolled else first, GAP) for first, second in pairs] or [
        Fate.SILENT
    ] * CROWD
    shown = list(Fate) if rerolled else [Fate.AT_ONCE, Fate.SILENT] if pairs else [Fate.SILENT]
    tally, tops, rows = Counter(fates), {}, 0
    for pile in shown:
        tops[pile], rows = rows, rows + 1 + ceil(tally[pile] / ACROSS)
    names = {pile: PILES[pile] if pairs else "witnesses, all silent" for pile in shown}
    placed: Counter[Fate] = Counter()
    people = []
    for at, pile in enumerate(fates):
        down, along = divmod(placed[pile], ACROSS)
        placed[pile] += 1
        people.append(
            h.i(
                class_=f"rr-fate-{pile}", style=f"--x:{along};--y:{tops[pile] + 1 + down};--n:{at}"
            )[
                stamp(f"{ROOMS[(at + at // 7) % len(ROOMS)]}-{pile is not Fate.SILENT:d}"),
                stamp(pairs[at][rerolled and pile is not Fate.AT_ONCE]) if pairs else None,
            ]
        )
    trays = (
        h.p(
            class_=f"rr-fate-{pile}",
            style=f"--y:{tops[pile]};--rows:{ceil(tally[pile] / ACROSS)}",
            data_key=f"pile-{pile}",
        )[h.b[tally[pile]], " ", name]
        for pile, name in names.items()
    )
    words = ", ".join(f"{tally[pile]} {name}" for pile, name in names.items())
    shape = f"--across:{ACROSS};--rows:{rows}"
    return h.div(".rr-piles", role="img", aria_label=words, style=shape)[
        DICE,
        _witnesses(),
        h.div[trays],
        h.div[people],
    ]


def thousand(lesson: Frame[Tries]) -> Page:
    play = lesson.work.play
    tallies, done = play.tallies(), play.crowds == CROWDS
    talked = [CROWD - tally[Fate.SILENT] for tally in tallies]
    total, asked = sum(tallies, Counter[Fate]()), CROWD * play.crowds

    def pour() -> Iterator[None]:
        if not play.digits:
            play.roll_afresh(lesson.work.seed)
        while play.crowds < CROWDS - 1:
            play.crowds += 1
            yield from (None, None)  # Two frames each, so that the eye can follow.
        play.crowds = CROWDS

    chart = lesson.chart.figure(
        charts.crowds(lesson.chart, tallies),
        f"{sum(talked):,} of {asked:,} witnesses have talked, in crowds of {CROWD}.",
        ("Crowd", "First roll", "Saved", "Silent"),
        ((n, *(tally[pile] for pile in Fate)) for n, tally in enumerate(tallies, 1)),
    )
    counts = count_row(
        *((total[pile], name) for pile, name in PILES.items()), colours=("gold", "blue", "grey")
    )
    task: Node
    if done:
        task = finding(
            prose(f"**{sum(talked):,} of {asked:,}** talked: **{percent(sum(talked) / asked)}**."),
            recalled(TWO_TRIES, lesson),
        )
        words = f"{total[Fate.SILENT]} still silent? Where did my adding go wrong?"
    else:
        label = "Rolling…" if lesson.running else f"Roll for all {CROWDS} crowds"
        task = h.div[action("pour", label, lambda: lesson.run(pour()))]
        words = (
            f"Just bad luck! {percent(ONE_TRY)} + {percent(ONE_TRY)} = {percent(2 * ONE_TRY)}. "
            "They should all talk."
        )
    lead = prose(f"Is {ADDER.name} right? Try **{CROWDS} crowds** of {CROWD}.")
    stage = [h.div(".ls-quip")[speech(ADDER, words)], chart]
    todo = None if done else f"Roll for all {CROWD * CROWDS:,} first."
    return Page("A thousand witnesses", lead, stage, [counts, task], todo)
