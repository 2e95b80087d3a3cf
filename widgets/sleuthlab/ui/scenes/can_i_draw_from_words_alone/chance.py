"""The exact chance: stranger by stranger, for every size of crowd, and for any traits."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art.chart import Plot
from sleuthlab.art.palette import BLUE
from sleuthlab.course.lessons.can_i_draw_from_words_alone import CERTAIN, CHANCE, DOUBTER
from sleuthlab.course.lessons.can_i_draw_from_words_alone.crowds import (
    CODES,
    CROWD,
    MANY,
    deal,
    twin_chance,
    twins,
)
from sleuthlab.course.lessons.can_i_draw_from_words_alone.play import (
    SANDBOX_TRAITS,
    SIZES,
    Casebook,
)
from sleuthlab.text import count, percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import (
    action,
    crowd,
    finding,
    fraction,
    prose,
    reply,
    slider,
    speech,
)
from sleuthlab.ui.pieces.chance_bar import split
from sleuthlab.ui.scenes.can_i_draw_from_words_alone import charts
from sleuthlab.ui.scenes.can_i_draw_from_words_alone.people import pigeonholes

STRANGERS = CROWD - 1
BY_HAND = 4
RARE = Fraction(1, 20)
_TENTH_OF_A_PERCENT = Fraction(1, 1000)


def _shown(chance: Fraction) -> str:
    """Rounding must not make it look certain or impossible."""
    if chance > 1 - _TENTH_OF_A_PERCENT:
        return f"over {percent(1 - _TENTH_OF_A_PERCENT, 1)}"
    if chance < _TENTH_OF_A_PERCENT:
        return f"under {percent(_TENTH_OF_A_PERCENT, 1)}"
    return percent(chance, 1)


def _first_stranger(lesson: Frame[Casebook]) -> Page:
    replies = {
        1: "That is the chance of landing in the offender’s hole. How many holes miss it?",
        CODES // 2: "Hit or miss is not fifty-fifty here. Count the holes that miss.",
        STRANGERS: f"{STRANGERS} is the number of strangers. Count the holes that miss.",
        CODES - 1: None,
    }

    def choose(top: int) -> None:
        lesson.remark = replies[top]
        lesson.work.play.strangers = int(top == CODES - 1)

    options = (
        h.button(".sl-button", on_click(f"miss-{top}", partial(choose, top)))[fraction(top, CODES)]
        for top in replies
    )
    task = [
        h.div(".dw-fractions")[options],
        reply(lesson.remark),
    ]
    lead = [
        prose("Start with just **one stranger**, who drops into a random hole."),
        prose("What is the chance that they **miss** the offender’s hole?"),
    ]
    words = f"{CODES} holes. The offender is in one."
    stage = [pigeonholes(deal(lesson.work.seed, 0)[:1], 0, words), h.p(".ls-caption")[words]]
    return Page("One stranger", lead, stage, task, "Pick the chance first.")


def _split(twin: Fraction, left: str, right: str) -> Element:
    return h.div(".dw-split")[split(1 - twin, ["All miss ", h.b[left]], ["A twin ", h.b[right]])]


def left_over(percentage: int) -> Element:
    """For a question: the chance that all miss, and the rest still to find."""
    miss = Fraction(percentage, 100)
    return _split(1 - miss, percent(miss), "?")


def one_by_one(lesson: Frame[Casebook]) -> Page:
    play = lesson.work.play
    here = play.strangers
    if not here:
        return _first_stranger(lesson)
    twin, done = twin_chance(here + 1, CODES), here == STRANGERS

    def file_in() -> Iterator[None]:
        while play.strangers < STRANGERS:
            play.strangers = min(STRANGERS, play.strangers + 2)
            if play.strangers < STRANGERS:
                yield

    stage = [
        h.div(".dw-product", role="img", aria_label=f"{CODES - 1}/{CODES}, {count(here, 'time')}")[
            [h.span[fraction(CODES - 1, CODES)] for _ in range(here)],
            (h.i for _ in range(STRANGERS - here)),
        ],
        _split(twin, percent(1 - twin, 1), percent(twin, 1)),
    ]
    task: Node
    if done:
        power = ["(", fraction(CODES - 1, CODES), ")", h.sup[STRANGERS]]
        task = finding(
            prose(f"All {STRANGERS} miss only **{percent(1 - CHANCE, 1)}** of the time."),
            prose("The rest of the time, there is **at least one twin**:"),
            h.p(".ls-sum")[h.span["1 − ", power, f" ≈ {percent(CHANCE, 1)}"]],
            h.small[f"The small {STRANGERS} means multiply {STRANGERS} of them together."],
        )
    else:
        more = partial(setattr, play, "strangers", here + 1)
        so_far = f"{here} of {STRANGERS} strangers"
        task = h.div(".sl-row")[
            action("more", "Add a stranger", more)
            if here < BY_HAND
            else action("more", "Add all the rest", lambda: lesson.run(file_in())),
            h.span(say(not lesson.running and so_far))[so_far],
        ]
    lead = [
        prose(f"Yes! One stranger misses **{CODES - 1} times in {CODES}**."),
        prose(
            f"For no twin, **all {STRANGERS}** strangers must miss. So **multiply** by "
            f"{CODES - 1}/{CODES} for each one."
        ),
    ]
    todo = None if done else f"Add all {STRANGERS} strangers first."
    return Page("Again and again", lead, stage, task, todo)


def growing(_: Frame[Casebook], guess: int | None) -> Node:
    size = CROWD if guess is None else guess or SIZES[-1]
    return [
        speech(DOUBTER, f"Each stranger adds 1/{CODES}. So {CODES} strangers make it certain!"),
        h.div(".dw-growing")[crowd(size, 1)],
    ]


def _figure(lesson: Frame[Casebook], plot: Plot, codes: int, people: int, biggest: int) -> Element:
    sizes = {size for size in (2, 10, CROWD, 100, 200, SIZES[-1]) if size <= biggest} | {people}
    return lesson.chart.figure(
        plot,
        f"With {people} people the chance of a twin is {_shown(twin_chance(people, codes))}.",
        ("People", "Chance of a twin"),
        ((size, _shown(twin_chance(size, codes))) for size in sorted(sizes)),
    )


def every_size(lesson: Frame[Casebook]) -> Page:
    play = lesson.work.play
    biggest = max(play.size, play.biggest)
    done = biggest > 2 * CODES

    def move(to: int) -> None:
        play.size, play.biggest = to, max(to, biggest)

    plot = charts.by_size(
        lesson.chart, CODES, play.size, biggest, _shown(twin_chance(play.size, CODES))
    )
    plot.line((1, CODES + 1), (0, 1), BLUE, 1.8, dashed=True)
    plot.note(f"{DOUBTER.name}’s adding", CODES + 6, 0.99, BLUE, ha="left", va="center", size=11)
    task = [
        slider("size", h.strong[f"{play.size} people"], SIZES, play.size, move),
        finding(
            prose("However many come, they **could all miss**."),
            recalled(CERTAIN, lesson),
            prose(
                f"{CODES} strangers make only **{_shown(twin_chance(CODES + 1, CODES))}**. "
                f"{DOUBTER.name}’s adding counts a crowd again for each extra twin."
            ),
        )
        if done
        else None,
    ]
    lead = prose("**Make the crowd huge.** Does the solid red curve reach 100%?")
    todo = None if done else f"Try more than {2 * CODES} people first."
    return Page(
        "Any size of crowd", lead, _figure(lesson, plot, CODES, play.size, biggest), task, todo
    )


def sandbox(lesson: Frame[Casebook]) -> Page:
    play = lesson.work.play
    codes, people = 2**play.traits, play.people
    chance = twin_chance(people, codes)

    def change(field: str, to: int) -> None:
        setattr(play, field, to)
        play.trial = None

    def test() -> None:
        crowds = (deal(lesson.work.seed, number, people, codes) for number in range(MANY))
        play.trial = sum(twins(dealt) > 0 for dealt in crowds)

    plot = charts.by_size(lesson.chart, codes, people, SIZES[-1], _shown(chance))
    plot.line((0, SIZES[-1]), (float(RARE), float(RARE)), BLUE, 1.5, dashed=True)
    traits = (h.strong[count(play.traits, "trait")], f" {codes:,} codes")
    tested = play.trial is not None and f"{play.trial:,} had a twin."
    just_enough = chance < RARE <= twin_chance(people, codes // 2)
    task = [
        slider("traits", traits, SANDBOX_TRAITS, play.traits, partial(change, "traits")),
        slider("people", h.strong[f"{people} people"], SIZES, people, partial(change, "people")),
        h.div(".sl-row")[
            action("test", f"Deal {MANY:,} crowds", test, main=False), h.span(say(tested))[tested]
        ],
        finding(prose(f"**Just enough!** {people} people need {play.traits} traits."))
        if just_enough
        else None,
    ]
    lead = prose(
        f"Find the **fewest traits** that keep twins under **{percent(RARE)}**, the dashed line."
    )
    return Page("Make twins rare", lead, _figure(lesson, plot, codes, people, SIZES[-1]), task)
