"""The hall of twins: what luck alone does to bots that are all exactly as good as Sergeant."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from sleuthlab.course.lessons.is_my_strategy_better import BOASTER, CHAMPION, EQUAL, LUCK
from sleuthlab.course.lessons.is_my_strategy_better.tosses import (
    FINALISTS,
    GAMES,
    TWINS,
    Twin,
    finalists,
    hall,
)
from sleuthlab.course.lessons.is_my_strategy_better.trials import BOAST, Trials
from sleuthlab.text import decimal, percent
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.pieces.tally import count_row
from sleuthlab.ui.scenes.is_my_strategy_better import kit

BY_HAND = 3
_FEWEST_ROWS = 10
_SCORES_SHOWN = (8, 22)


def boast(_: Frame[Trials], guess: int | None) -> Node:
    return [
        kit.barks(kit.BOLT, BOASTER, f"I beat Sergeant in {BOAST} games. I’m clearly better!"),
        kit.pack(TWINS, guess or 0),
        h.p(".ls-caption")[f"{TWINS} equal bots. How many win {BOAST.wins} or more?"],
    ]


def hall_of_twins(lesson: Frame[Trials]) -> Page:
    play, twins = lesson.work.play, hall(lesson.work.seed)
    sent = twins[: play.sent]
    lucky = sum(twin.wins >= BOAST.wins for twin in sent)

    def send_rest() -> Iterator[None]:
        while play.sent < TWINS:
            play.sent += 1
            if play.sent < TWINS:
                yield

    latest = h.div(".sb-latest", data_key="latest" if lesson.running else f"twin-{play.sent}")[
        h.b[f"Twin {sent[-1].number} won {sent[-1].wins}" if sent else "Twin 1 is ready"],
        kit.stamps(sent[-1].first if sent else "", GAMES, "sb-small"),
    ]
    stage = [latest, _heap(twins, play.sent)]
    title, lead = (
        "The hall of twins",
        [
            prose(
                f"These {TWINS} twin bots are all **exactly as good** as Sergeant. "
                f"Each plays {GAMES} games."
            ),
            prose("A game between equals is like a coin toss, so here we toss coins."),
        ],
    )
    if play.sent == TWINS:
        told = finding(
            prose(f"**{lucky} of your {TWINS}** won {BOAST.wins} or more, by luck alone."),
            prose(
                f"Each had a chance of **{percent(LUCK, 1)}**, "
                f"so on average about {EQUAL.truth} do. "
                f"{BOASTER} may just have been lucky too."
            ),
            recalled(EQUAL, lesson),
        )
        return Page(title, lead, stage, told)
    tally = count_row((play.sent, "played so far"), (lucky, f"won {BOAST.wins} or more"))
    buttons = h.div(".sl-row")[
        action(
            "send",
            "Send in a twin",
            partial(setattr, play, "sent", play.sent + 1),
            play.sent < BY_HAND,
        ),
        play.sent >= BY_HAND
        and action("rest", "Send in the rest", lambda: lesson.run(send_rest())),
    ]
    task = [tally, None if lesson.running else buttons]
    return Page(title, lead, stage, task, f"Send in all {TWINS} twins first.")


def _heap(twins: Sequence[Twin], sent: int) -> Element:
    """A dot plot whose dots are the twins. It has room for them all from the start."""
    room, so_far = (Counter(twin.wins for twin in some) for some in (twins, twins[:sent]))
    scores = range(min(*_SCORES_SHOWN, *room), max(*_SCORES_SHOWN, *room) + 1)
    shape = f"--across:{len(scores)};--up:{max(_FEWEST_ROWS, *room.values())};{kit.TWIN_STYLE}"
    counts = ", ".join(f"{so_far[wins]} won {wins}" for wins in sorted(so_far))
    columns = (
        h.div(class_={"sb-over": wins >= BOAST.wins}, data_key=f"score-{wins}")[
            h.b[wins], (h.i for _ in range(so_far[wins]))
        ]
        for wins in scores
    )
    return h.figure(".sb-heap", style=shape)[
        h.div(role="img", aria_label=f"The twins, piled up by score: {counts or 'none yet'}.")[
            columns, h.span[f"{BOAST.wins} or more"]
        ],
        h.figcaption(".ls-caption")[f"Wins in {GAMES} games"],
    ]


def crowning(lesson: Frame[Trials], _: int | None) -> Node:
    champion = finalists(lesson.work.seed)[0]
    words = f"{champion.wins} wins! No twin won more. I was born to rule."
    return [
        kit.barks(kit.TWIN, f"Twin {champion.number}", words, crowned=True),
        kit.stamps(champion.first, GAMES),
    ]


def rematch(lesson: Frame[Trials]) -> Page:
    played, best = lesson.work.play.rematched, finalists(lesson.work.seed)

    def row(place: int, twin: Twin) -> Element:
        words = ["Rematch", h.span(".sl-unseen")[f" for twin {twin.number}"]]
        again: Node = action(f"again-{place}", words, partial(played.add, place), not place)
        if place in played:
            again = [Markup(kit.stamps(twin.again, GAMES, "sb-small")), h.strong[twin.wins_again]]
        return h.div(".sb-card.sb-finalist")[
            kit.dog(kit.TWIN, crowned=not place),
            h.div[h.small[f"Twin {twin.number} won"], h.strong[twin.wins]],
            h.div(say(again))[again],
        ]

    champion, words = best[0], "Stand back and watch a champion."
    if 0 in played:
        fell = champion.wins_again < BOAST.wins
        words = f"{champion.wins_again}? " + (
            "There must be a fault in the coin!" if fell else "Told you so! (Phew.)"
        )
    stage = [
        h.div(".ls-quip")[kit.barks(kit.TWIN, f"Twin {champion.number}", words, crowned=True)],
        h.div(".sb-rows")[(row(place, twin) for place, twin in enumerate(best))],
    ]
    lead = prose(f"Here are your top {FINALISTS}. **Give each a rematch** of {GAMES} new games.")
    if len(played) < FINALISTS:
        return Page("The rematch", lead, stage, None, f"Play all {FINALISTS} rematches first.")
    before = Fraction(sum(twin.wins for twin in best), FINALISTS)
    after = Fraction(sum(twin.wins_again for twin in best), FINALISTS)
    told = finding(
        prose(
            f"They averaged **{decimal(before, 1)}** wins before, and **{decimal(after, 1)}** now."
        ),
        prose(
            "They were the **luckiest**, not the best. Luck is not kept, and it is not paid "
            f"back. Every twin should expect **{GAMES // 2}**."
        ),
        recalled(CHAMPION, lesson),
    )
    return Page("The rematch", lead, stage, told)
