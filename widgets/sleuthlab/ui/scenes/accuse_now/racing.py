"""The race, played by hand on two boards of faces."""

from collections.abc import Callable
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.lessons.accuse_now.calls import REMEMBERED, Calls
from sleuthlab.course.lessons.accuse_now.race import (
    BEHIND,
    CROWD,
    LISTS,
    Board,
    Race,
    Standing,
    best_size,
    is_bold,
)
from sleuthlab.maths import race_chance
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import pressed, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, finding, prose, slider, tick
from sleuthlab.ui.pieces.poster import card_look
from sleuthlab.ui.scenes.accuse_now import charts
from sleuthlab.ui.scenes.accuse_now.scenery import RIVAL, sergeant_says, side, side_name
from sleuthlab.ui.tabletop import mugshot

BY_HAND = 3
TURNS_TOLD = 2


def by_hand(lesson: Frame[Calls]) -> Page:
    play = lesson.work.play

    def record(won: bool) -> None:
        play.results = [*play.results, won][-REMEMBERED:]

    seed = f"{lesson.work.seed} race"
    stage, task = _race(play.race, seed, record)
    owed = max(0, BY_HAND - len(play.results))
    score = h.div(".an-score")[
        h.span(".sl-label")[f"Play {BY_HAND} races" if owed else "Your races"],
        h.span(role="img", aria_label=f"Won {sum(play.results)} of {len(play.results)}")[
            map(tick, play.results), [h.i] * owed
        ],
    ]
    lead = prose(
        "A variant, with no dice: you each hunt your own thief. Take turns to pick **any faces** "
        "and ask if the thief is among them. The first down to **one** wins."
    )
    todo = f"Play {BY_HAND} races first. Try different plans." if owed else None
    stage = [sergeant_says(_taunt(play.race.standing(seed))), stage]
    return Page("A race from behind", lead, stage, [task, score], todo)


def _taunt(now: Standing) -> str:
    if now.over:
        return "How did you catch me?" if now.won else "Case closed. Try again?"
    return "Tick tock, detective." if now.turns else "I gave myself a head start."


def _race(
    race: Race, seed: str, record: Callable[[bool], object] | None = None
) -> tuple[Node, Node]:
    """The boards, and the controls. `record` hears how it ends."""
    now = race.standing(seed)
    left = now.mine.left
    picked = race.picked & left

    def ask() -> None:
        race.ask(picked)
        if record and (after := race.standing(seed)).over:
            record(after.won)

    def pick(number: int) -> None:
        race.picked = picked ^ {number}

    lines = [
        h.li(data_key=f"{race.number}-{place}", style=f"--place:{int(not turn.mine)}")[
            side(turn.mine),
            h.span[
                h.b[side_name(turn.mine)],
                f" picked {turn.size}. ",
                h.b["Yes!" if turn.yes else "No."],
                f" {turn.left} left.",
            ],
        ]
        for place, turn in enumerate(now.turns)
    ]
    verdict, buttons = None, [action("again", "Race again", race.restart)]
    if now.over:
        verdict = h.p(class_={"an-lost": not now.won})[
            h.b["You win!" if now.won else f"{RIVAL} wins."]
        ]
    else:
        if 0 < len(picked) < len(left):
            words = (
                f"Is it one of these {len(picked)}?"
                if len(picked) > 1
                else f"Is it {LINE_UP[min(picked) - 1].name}?"
            )
            control = on_click("ask", ask)
        else:
            words = "Is it one of these?"
            control = refused("ask", "Tap some of your faces first, but not all of them.")
        half = partial(setattr, race, "picked", set(sorted(left)[: len(left) // 2]))
        buttons = [
            h.button(".sl-button.sl-primary", control)[words],
            action("half", "Pick half", half, main=False),
        ]
    news = [
        h.ol[lines[-TURNS_TOLD:]] if lines else prose("You go first. **Tap some of your faces.**"),
        verdict,
    ]
    story = h.div(".an-story", say(news), style=f"--place:{int(not now.won)}")[news]
    return _boards(now, picked, None if now.over else pick), [h.div(".sl-row")[buttons], story]


def _boards(now: Standing, picked: set[int], pick: Callable[[int], object] | None) -> Node:
    def tile(board: Board, number: int) -> Element:
        out = number not in board.left
        chosen = board is now.mine and number in picked
        look = {**card_look(out, found=board.left == {number}), "an-picked": chosen}
        face = mugshot(LINE_UP[number - 1], crossed=out)
        if pick is None or board is now.theirs:
            return h.span(class_=look)[face]
        # It stays a button once it is ruled out, so that the browser can turn it over.
        key = f"pick-{number}"
        control = (
            refused(key, "That one is ruled out.") if out else on_click(key, partial(pick, number))
        )
        return h.button(control, class_=look, aria_pressed=pressed(chosen))[face]

    return [
        h.section(class_=["an-board", {"an-theirs": not mine}])[
            h.h3[side(mine), f"{side_name(mine)}: {len(board.left)} left"],
            h.div(".an-faces")[[tile(board, number) for number in board.dealt]],
        ]
        for mine, board in ((False, now.theirs), (True, now.mine))
    ]


def _starting(theirs: int, _: Frame[Calls], size: int | None) -> Node:
    """The faces that a first question of `size` would be about are picked out."""
    return _boards(Race(theirs=theirs).standing(""), set(range(1, (size or 0) + 1)), None)


behind, level = partial(_starting, BEHIND), partial(_starting, CROWD)


def sandbox(lesson: Frame[Calls]) -> Page:
    play = lesson.work.play
    race, title = play.sandbox, "Any race you like"
    mine, theirs = race.mine, race.theirs
    chance = race_chance(mine, theirs)

    def start() -> None:
        race.restart()
        play.racing = True

    if play.racing:
        stage, task = _race(race, f"{lesson.work.seed} sandbox")
        back = h.button(".ls-quiet", on_click("map", partial(setattr, play, "racing", False)))
        lead = prose(
            f"{RIVAL} plays perfectly. At best, you win **{percent(chance)}** of these races."
        )
        return Page(title, lead, stage, [task, back["Back to the map"]])
    advice = f"Be bold: pick {best_size(mine, theirs)}" if is_bold(mine, theirs) else "Halve"
    chart = lesson.chart.figure(
        charts.boldness(lesson.chart, mine, theirs),
        f"A map of when to be bold. With {mine} against {theirs}: {advice}.",
        (f"{RIVAL} has", f"With {mine}, pick", "Your chance"),
        ((n, best_size(mine, n), race_chance(mine, n)) for n in LISTS),
    )
    controls = [
        slider("mine", ("You have ", h.strong[mine]), LISTS, mine, partial(setattr, race, "mine")),
        slider(
            "theirs",
            (f"{RIVAL} has ", h.strong[theirs]),
            LISTS,
            theirs,
            partial(setattr, race, "theirs"),
        ),
        finding(prose(f"**{advice}.** You win **{percent(chance)}** of races.")),
        h.div[action("start", "Race from here", start)],
    ]
    lead = prose("Slide to move the dot. **When does it pay to be bold?** Look for a pattern.")
    return Page(title, lead, chart, controls)
