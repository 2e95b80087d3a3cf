"""The same choice again, in the learner's own last game or in an example."""

from fractions import Fraction
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.match import SHELF
from sleuthlab.course.lessons.accuse_now.calls import Calls, Judged, Moment
from sleuthlab.course.lessons.accuse_now.moments import Found, from_game, judged, moment_of
from sleuthlab.course.lessons.accuse_now.staged import EXAMPLE, scene
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.pieces.chance_bar import bar
from sleuthlab.ui.scenes.accuse_now import scenery

TOO_CLOSE = Fraction(5, 100)  # For an estimate to tell the two choices apart.


def your_call(lesson: Frame[Calls]) -> Page:
    play = lesson.work.play
    own = from_game(lesson.nearby[SHELF]) if SHELF in lesson.nearby else None
    found = own if own and not play.example else Found(moment_of(view := scene(EXAMPLE)), view)
    moment = play.judged.moment if play.judged else found.moment
    is_example = moment.result == "example"

    def call(accuses: bool) -> None:
        play.judged = judged(found, accuses)

    def swap() -> None:
        play.example, play.judged = not is_example, None

    lead = "This really happened, in the last game of Breaking Point on this browser."
    if is_example:
        lead = "Here is a new moment, from an example game."
    task: list[Node]
    if play.judged:
        task = [_verdict(play.judged)]
    else:
        task = [
            prose(
                "Count the suspects. Look at the rival. "
                "**Which gives you the better chance of winning?**"
            ),
            h.div(".an-calls")[
                action("call-accuse", "Guess now", partial(call, True)),
                action("call-wait", "Wait", partial(call, False)),
            ],
        ]
    if own:
        words = "Use my own game" if is_example else "Not your game? Use an example"
        task.append(h.button(".ls-quiet", on_click("swap", swap))[words])
    elif not play.judged:
        task.append(h.small["Your own last game of Breaking Point can show here."])
    stage = [scenery.poster(moment.suspects), scenery.detectives(moment)]
    return Page("Your call", prose(lead), stage, task, None if play.judged else "Make your call.")


def _verdict(call: Judged) -> Element:
    moment, guess = call.moment, Fraction(1, len(call.moment.suspects))
    bars = [_bar("Guess now", guess, f"1 in {guess.denominator}, or {percent(guess)}")]
    if call.waiting is None:
        return finding(
            bars,
            prose("Chief’s model cannot be read, so waiting has no estimate."),
            _history(moment),
        )
    waiting = Fraction(call.waiting, 100)
    agreed = call.accuses == (guess > waiting)
    if abs(waiting - guess) <= TOO_CLOSE:
        agreed = True
        words = "It is **too close to call**. Either choice is reasonable."
    else:
        better = "**guessing**" if guess > waiting else "**waiting**"
        opening = (
            "Good call:" if agreed else f"You chose to {'guess' if call.accuses else 'wait'}, but"
        )
        words = f"{opening} {better} is better here."
    return h.div(class_={"an-neutral": not agreed})[
        finding(
            prose(words),
            bars,
            _bar("Wait", waiting, f"about {percent(waiting)}"),
            h.small["The chance for waiting is an estimate by Chief, our best computer player."],
            _history(moment),
        )
    ]


def _bar(name: str, chance: Fraction, words: str) -> Element:
    return bar(chance, name, h.b[words])


def _history(moment: Moment) -> Node:
    if moment.result == "example":
        return prose("A poor chance can still be your **best** chance.")
    chose = "accused" if moment.accused else "waited"
    who = moment.me.name if moment.friends else "you"
    return h.p[f"In the game, {who} {chose} and {moment.result}. One result can’t judge a choice."]
