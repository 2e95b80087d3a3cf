"""The staged moment: played once by the learner, and then hundreds of times each way."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.state import Event
from sleuthlab.breaking_point.suspects import LINE_UP, Suspect
from sleuthlab.breaking_point.view import View
from sleuthlab.course.lessons.accuse_now import WAITING
from sleuthlab.course.lessons.accuse_now.calls import REPLAYS, Calls, Replayed
from sleuthlab.course.lessons.accuse_now.moments import moment_of
from sleuthlab.course.lessons.accuse_now.race import MOST_TRIES
from sleuthlab.course.lessons.accuse_now.staged import CLOSE, FAR, PAIR, replay, scene
from sleuthlab.text import count, percent
from sleuthlab.ui.core.controls import Attributes, on_click
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.scenes.accuse_now import scenery
from sleuthlab.ui.scenes.accuse_now.scenery import RIVAL, counters, side, side_name

TURNS_TOLD = 3
REPLAYS_A_FRAME = 8

# By whether the learner guessed, and whether they won.
_REACTIONS = {
    (True, True): "Grr. You only guessed!",
    (True, False): "Oops! Wrong one.",
    (False, True): "Bah! I was so close.",
    (False, False): "So kind of you to wait.",
}


def make_the_call(lesson: Frame[Calls]) -> Page:
    play = lesson.work.play
    moment, title = moment_of(scene(CLOSE)), "Two suspects left"
    call = partial(setattr, play, "call")
    lead = prose(
        f"Name the thief before your rival, {RIVAL}, does. Accuse the wrong person, "
        "and **you lose**."
    )
    if play.call is None:

        def accusing(suspect: Suspect) -> Attributes:
            return on_click(f"face-{suspect.number}", partial(call, suspect.number))

        options = [
            prose(
                "One more clue would make you **certain**. It takes a high roll, or lucky cards. "
                f"But if you wait, {RIVAL} plays next."
            ),
            h.div(".an-calls")[
                (
                    action(f"accuse-{s.number}", f"Accuse {s.name}", partial(call, s.number))
                    for s in PAIR
                ),
                action("wait", "Wait for the last clue", partial(call, 0)),
            ],
        ]
        stage = [
            scenery.sergeant_says("Take your time, detective."),
            scenery.poster(moment.suspects, accusing),
            scenery.detectives(moment),
        ]
        return Page(title, lead, stage, options, "Accuse someone, or wait.")

    def deal_again() -> None:
        play.scene, play.call = (play.scene + 1) % MOST_TRIES, None

    end = scene(CLOSE, f"{lesson.work.seed} scene {play.scene}", play.call)
    task = [
        _story(end),
        h.div[action("again", "Play it again", deal_again, main=False)],
    ]
    stage = [
        scenery.sergeant_says(_REACTIONS[bool(play.call), end.winner == 0]),
        scenery.poster(moment.suspects, culprit=end.culprit),
        scenery.detectives(moment_of(end)),
    ]
    return Page(title, lead, stage, task)


def _story(end: View) -> Node:
    since = end.events[len(scene(CLOSE).events) :]
    turns = [list(events) for _, events in groupby(since, lambda event: event.turn)]
    told = turns[-TURNS_TOLD:]
    lines = [
        h.li(style=f"--place:{place}")[
            side(mine := turn[0].active == 0), h.span[h.b[side_name(mine)], " ", _deed(turn)]
        ]
        for place, turn in enumerate(told)
    ]
    verdict = "A draw." if end.winner is None else f"{RIVAL} wins." if end.winner else "You win!"
    story = [
        h.small[f"After {count(len(turns) - len(told), 'turn')}…"] if turns != told else None,
        h.ol[lines],
        h.p(class_={"an-lost": end.winner != 0})[
            h.b[verdict], f" It was {end.culprit.name}." if end.culprit else None
        ],
    ]
    return h.div(".an-story", say(story), data_key="story", style=f"--place:{len(told)}")[story]


def _deed(turn: Sequence[Event]) -> str:
    """One turn in a few words, for someone who has never played."""
    deeds = [f"rolled a {event.roll}" for event in turn if event.roll][-1:]
    if tried := [event for event in turn if event.marker and event.success is not None]:
        deeds = deeds or ["played good cards"]
        deeds.append("got a clue" if tried[0].success else "missed the clue")
    match turn[0].move, turn[-1].move:
        case _, moves.Accuse(number):
            deeds.append(f"accused {LINE_UP[number - 1].name}")
        case moves.Wait(), _:
            deeds.append("waited")
    *earlier, last = deeds or ["collected cards"]
    return f"{', '.join(earlier)} and {last}." if earlier else f"{last}."


def stand_off(_: Frame[Calls], __: int | None) -> Node:
    moment = moment_of(scene(CLOSE))
    return [scenery.poster(moment.suspects), scenery.detectives(moment)]


def replays(lesson: Frame[Calls]) -> Page:
    play = lesson.work.play
    close, far = play.close, play.far
    name, clues, tally = ("far", FAR, far) if close.done else ("close", CLOSE, close)

    def pour() -> Iterator[None]:
        while not tally.done:
            replay(tally, clues, REPLAYS_A_FRAME, f"{lesson.work.seed} {name}")
            if not tally.done:
                yield

    lead = [
        prose(f"One game proves nothing. Replay it **{REPLAYS} times**, with new cards and rolls.")
    ]
    found = None
    if close.done and far.done:
        lead = [prose("You held the same clues both times. Only **your rival** changed.")]
        found = finding(
            prose(
                f"Waiting won **{_share(close.waiting)}** against a close rival, and "
                f"**{_share(far.waiting)}** against one far behind."
            ),
            prose("A guess wins about **half** either way."),
            recalled(WAITING, lesson),
        )
    elif close.done:
        found = finding(
            prose(
                f"Waiting won **{_share(close.waiting)}**. "
                f"Guessing won **{_share(close.accusing)}**."
            ),
            prose(f"So should you always guess? Take two clues away from {RIVAL}, and see."),
        )
    words = f"Replay with {RIVAL} far behind" if close.done else f"Replay it {REPLAYS} times"
    button = None
    if not tally.done:
        words = "Carry on replaying" if tally.waiting else words
        button = h.div[
            action("replay", "Playing…" if lesson.running else words, lambda: lesson.run(pour()))
        ]
    stage = [
        _walls(f"{RIVAL} is close: {count(len(CLOSE.theirs), 'clue')}", close),
        _walls(f"{RIVAL} is far behind: {count(len(FAR.theirs), 'clue')}", far)
        if close.done
        else None,
        h.p(".an-key", aria_hidden="true")[
            counters(1, "an-won"), "A game you won", counters(1, "an-lost"), "A game you lost"
        ],
    ]
    todo = None if tally.done else "Run both sets of replays first."
    return Page("Replay it both ways", lead, stage, [found, button], todo)


def _share(outcomes: str) -> str:
    return percent(outcomes.count("1") / len(outcomes))


def _walls(title: str, tally: Replayed) -> Element:
    def wall(words: str, outcomes: str) -> Node:
        won, played = outcomes.count("1"), len(outcomes)
        return [
            h.p[
                h.b[words],
                h.span[f"won {won} of {played}: ", h.b[_share(outcomes)]] if played else None,
            ],
            h.div(".an-wall", aria_hidden="true")[
                counters(won, "an-won"),
                counters(REPLAYS - played, ""),
                counters(played - won, "an-lost"),
            ],
        ]

    return h.section(".an-walls")[
        h.h3[side(mine=False), title],
        wall("Guess now", tally.accusing),
        wall("Wait until sure", tally.waiting),
    ]
