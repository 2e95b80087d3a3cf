"""The pushes and waits of a finished game, sorted by choice and by luck."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from sleuthlab.art.station import OFFICERS
from sleuthlab.breaking_point.game import Game
from sleuthlab.breaking_point.match import SHELF
from sleuthlab.course.lessons.push_or_wait import calls
from sleuthlab.course.lessons.push_or_wait.notes import Call, Notes
from sleuthlab.text import count
from sleuthlab.ui import tabletop
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, face, finding, prose, reply
from sleuthlab.ui.pieces.chance_bar import bar
from sleuthlab.ui.scenes.push_or_wait.scene import portrait

_TITLE = "Choice or luck?"
_SLICE = 6
# By whether the choice was good, and whether the luck was.
_TRAYS = {
    (True, True): "Well earned",
    (True, False): "Hard luck",
    (False, True): "Got away with it",
    (False, False): "Paid for it",
}


def sort_calls(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    if not play.calls:
        return _choose_game(lesson)
    call = play.calls[play.placed] if play.placed < len(play.calls) else None

    def place(good: bool, lucky: bool) -> None:
        lesson.remark = _misplaced(play.calls[play.placed], good, lucky)
        play.placed += lesson.remark is None

    def start_again() -> None:
        play.calls, play.placed, lesson.remark = [], 0, None

    def tray(good: bool, lucky: bool) -> Element:
        inside = _tray(good, lucky, play.calls[: play.placed])
        if not call:
            return h.div[inside]
        # Each turn has its own controls, so a double click cannot sort the next one.
        kind = f"{_quality(good)}-{_quality(lucky)}"
        control = on_click(f"tray-{play.placed}-{kind}", partial(place, good, lucky))
        return h.button(control, data_key=kind)[inside]

    trays = h.div(".pw-trays")[(tray(*kind) for kind in _TRAYS)]
    whose = "your game" if play.own else "an example game"
    lead = prose(
        f"These turns are from **{whose}**. The Chief, our best computer player, estimates what "
        "each choice was worth **before** the roll."
    )
    other = h.button(".ls-quiet", on_click("other-game", start_again))["Change the game"]
    if not call:
        return Page(_TITLE, lead, trays, [_summary(play.calls), other])
    task = [
        prose(f"**Tap the tray** where this one belongs ({play.placed + 1} of {len(play.calls)})."),
        None if call.pushed else h.small["A wait is lucky if a push would have missed."],
        reply(lesson.remark, wrong=True),
        other,
    ]
    dealt = Markup(_card(call))
    stage = [h.div(".pw-dealt", say(dealt))[dealt], trays]
    return Page(_TITLE, lead, stage, task, "Sort every turn first.")


def _choose_game(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    match = calls.finished_match(lesson.nearby.get(SHELF, ""))

    def read(game: Game, seat: int, own: bool) -> Iterator[None]:
        found = []
        for call in calls.calls_in(game, seat):
            found.append(call)
            if len(found) % _SLICE == 0:
                yield
        play.calls, play.own = calls.clearest(found), own
        nothing = "No push or wait there was clearly right or wrong. Use the example."
        lesson.remark = None if play.calls else nothing

    buttons = []
    words = "This browser has no finished game of Breaking Point to review, so use our example."
    if match:
        words = "This browser has a finished game of Breaking Point. Is it yours?"
        names = [f"my game against {match.names[1]}"] if match.bot else match.names
        buttons = [
            action(
                f"own-{seat}", f"Review {name}", partial(lesson.run, read(match.game, seat, True))
            )
            for seat, name in enumerate(names)
        ]
    buttons.append(
        action(
            "example",
            "Use the example",
            lambda: lesson.run(read(calls.example(), 0, False)),
            main=not match,
        )
    )
    status = "The Chief is reading the game…" if lesson.running else lesson.remark
    task = [h.div(".sl-row")[buttons], h.div(say(status))[status and h.p(".ls-reply")[status]]]
    lead = [prose("Every result is a **choice** plus **luck**. Pull the two apart."), prose(words)]
    stage = h.div(".pw-trays")[(h.div[_tray(*kind, [])] for kind in _TRAYS)]
    return Page(_TITLE, lead, stage, task, "Choose a game first.")


def _quality(good: bool) -> str:
    return "good" if good else "bad"


def _tray(good: bool, lucky: bool, placed: list[Call]) -> Node:
    return [
        h.small[f"{_quality(good).title()} choice, {_quality(lucky)} luck"],
        h.strong[_TRAYS[good, lucky]],
        h.span(".pw-filed")[
            (
                h.span(data_key=f"call-{at}")[
                    face(call.roll), f"{'Push' if call.pushed else 'Wait'}, {call.gap} short"
                ]
                for at, call in enumerate(placed)
                if (call.good, call.lucky) == (good, lucky)
            )
        ],
    ]


def _card(call: Call) -> Element:
    did = "Pushed" if call.pushed else "Waited"
    result = "hit" if call.hit else "missed"
    bars = (
        bar(Fraction(worth, 100), name, h.b[f"{worth}%"])
        for name, worth in (("Push", call.pushing), ("Wait", call.waiting))
    )
    return h.article(class_=f"pw-call pc-{call.room}", data_key=f"turn-{call.turn}")[
        h.header[
            tabletop.symbol(call.room), h.b[f"{did} from {call.gap} short"], f"Turn {call.turn}"
        ],
        h.div[h.small[portrait(OFFICERS["chief"]), "Chance of winning"], bars],
        h.div(".pw-roll")[
            tabletop.rolling_die(call.roll, "die"),
            h.small[f"The push {result}" if call.pushed else f"A push would have {result}"],
        ],
    ]


def _misplaced(call: Call, good: bool, lucky: bool) -> str | None:
    if good != call.good:
        better = "pushing" if call.pushing > call.waiting else "waiting"
        did = "push" if call.pushed else "wait"
        return (
            f"Cover up the die. Before the roll, {better} was worth more. The choice was to {did}."
        )
    if lucky == call.lucky:
        return None
    if call.pushed:
        return f"Right about the choice. Now the luck: the push {'hit' if call.hit else 'missed'}."
    fate = "passed up a hit" if call.hit else "dodged a miss"
    return f"Right about the choice. Now the luck: waiting {fate}."


def _summary(placed: list[Call]) -> Element:
    fooled = sum(call.good != call.lucky for call in placed)
    words = "This time, luck agreed with every choice. It will not always."
    if fooled:
        words = f"Going by the result would have misjudged **{fooled} of {len(placed)}**."
    good = sum(call.good for call in placed)
    return finding(
        prose(f"That makes {count(good, 'good choice')} in {len(placed)}. {words}"),
        prose("You cannot pick your luck. You can only aim for the **top row**."),
    )
