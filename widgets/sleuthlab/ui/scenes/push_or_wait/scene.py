"""The race for the last clue, on the table: played once, and then tried with every roll."""

from functools import lru_cache, partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art import badges, station
from sleuthlab.breaking_point.rules import DROP_ON_FAILURE
from sleuthlab.course.lessons.push_or_wait import race as staged
from sleuthlab.course.lessons.push_or_wait.notes import MOST_GOES, Notes
from sleuthlab.course.lessons.push_or_wait.odds import GAP, GAPS, RIVAL_GAP, sixths
from sleuthlab.course.lessons.push_or_wait.race import HELD, ROOM, START, TRACK, Table
from sleuthlab.maths import push_chance
from sleuthlab.maths.pushes import FACES
from sleuthlab.ui import tabletop
from sleuthlab.ui.core.parts import picture, say
from sleuthlab.ui.lesson import props
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.pieces.die_faces import face_button

_NAMES = ("You", "Your rival")
_PORTRAITS = (badges.detective("", 1), station.OFFICERS["rookie"])

_played = lru_cache(maxsize=16)(staged.race)


def portrait(svg: str) -> Element:
    return h.span(".pw-portrait")[picture(svg)]


def enough(gap: int) -> Element:
    """The six faces, with those that close the gap picked out."""
    words = f"{sixths(push_chance(gap))} of the {FACES} faces are enough"
    return h.span(".pw-enough", role="img", aria_label=words)[
        (h.i(class_={"pw-on": face >= gap})[face] for face in GAPS)
    ]


def race(*gaps: int) -> Element:
    """How far short the rival is, and before that how far short you are if there are two gaps."""
    return h.div(".pw-seats")[
        (
            h.div(".pw-seat")[_who(seat), h.strong[f"{gap} short"]]
            for seat, gap in enumerate(gaps, len(_NAMES) - len(gaps))
        )
    ]


def _who(seat: int) -> Element:
    return h.header[portrait(_PORTRAITS[seat]), h.b[_NAMES[seat]]]


def _table(table: Table, key: str) -> Element:
    """A new `key` throws the die again."""
    words = "Get to my number and I’ll talk. Not before!"
    if table.total:
        words = "All right! I’ll talk." if table.won else "Not enough. But you’re wearing me down…"
    return h.div(class_=["pw-table", {"pw-rolled": bool(table.roll)}])[
        h.div(data_key=key, class_={"ls-late": bool(table.roll)})[
            props.witness_says(words, 1 + TRACK.top - table.marker, table.won)
        ],
        h.div(".pw-track")[
            h.span(".sl-label")["Marker"],
            tabletop.track(ROOM, TRACK.top, TRACK.bottom, table.marker),
        ],
        h.div(".pw-seats")[_seat(table, 0, key), _seat(table, 1, key)],
    ]


def _seat(table: Table, seat: int, key: str) -> Element:
    melds, gap, moved = table.melds[seat], table.gap(seat), table.seat == seat
    standing: Node = [h.strong[f"{gap} short"], enough(gap)]
    if table.won:
        standing = h.span(class_=["sl-stamp", {"sl-good": moved}])["Won" if moved else "Lost"]
    return h.div(class_=["pw-seat", {"pw-moved": moved}])[
        _who(seat),
        tabletop.rolling_die(table.roll, key) if moved and table.roll else None,
        h.div(".pw-melds")[map(tabletop.meld, melds), None if melds else h.small["No cards down"]],
        h.div(".pw-standing", data_key=f"{gap}-{table.won}")[standing],
    ]


def _told(before: Table, table: Table) -> str:
    if not table.total:
        return "You wait, and keep your cards. The marker stays put."
    if not table.roll:
        return f"You add your next three cards, and make {table.total}. **You win!**"
    who = "Your rival rolls" if table.seat else "You roll"
    made = (
        f"{who} a {table.roll}, and {'makes' if table.seat else 'make'} {table.total + table.roll}."
    )
    if table.won:
        return f"{made} **{'You lose.' if table.seat else 'You win!'}**"
    return (
        f"{made} **A miss!** {'They' if table.seat else 'You'} lose three cards, and the marker "
        f"drops from {before.marker} to **{table.marker}**."
    )


def moment(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    seed = f"{lesson.work.seed} go {play.goes}"
    seen = [START, *_played(play.pushed, seed)[: play.turns]] if play.turns else [START]
    table = seen[-1]

    def choose(push: bool) -> None:
        play.pushed, play.turns = push, 1

    def again() -> None:
        play.goes, play.turns = play.goes % MOST_GOES + 1, 0

    task: Node
    if not play.turns:
        task = [
            h.div(".pw-choice")[
                action(
                    "push", ["Push", h.small["Roll a die, and add it on"]], partial(choose, True)
                ),
                action(
                    "wait", ["Wait", h.small["Let your rival roll first"]], partial(choose, False)
                ),
            ],
            h.div(".pw-held")[
                tabletop.meld(HELD),
                prose("You add these cards next turn. So **if your rival misses, you win**."),
            ],
        ]
    else:
        onward = "Your next turn" if table.seat else "Your rival’s turn"
        late = {"class": "pw-late" if table.roll else None, "data-key": f"turn-{play.turns}"}
        latest = prose(_told(*seen[-2:]))
        task = [
            h.ol(".pw-story")[
                [h.li[prose(_told(*seen[at - 1 : at + 1]))] for at in range(1, len(seen) - 1)],
                h.li(late, say(f"Turn {play.turns}.", latest))[latest],
            ],
            h.div[
                action("again", "Play that turn again", again, main=False)
                if table.won
                else action(
                    f"turn-{play.turns}", onward, partial(setattr, play, "turns", len(seen))
                )
            ],
        ]
    lead = [
        prose("Race your rival to the last clue. The first to reach the **marker** wins."),
        prose(
            f"The marker starts on {START.marker}. Your cards add up to {START.marker - GAP}, so "
            f"you start **{GAP} short**. A roll that misses costs three cards, and drops the "
            f"marker by {DROP_ON_FAILURE}."
        ),
    ]
    todo = None if table.won or play.goes else "Choose, and play it to the end first."
    return Page("The last clue", lead, _table(table, f"die-{play.turns}"), task, todo)


def every_roll(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    rolled = play.faces[-1] if play.faces else None
    table = _played(True, "every roll", (rolled,))[0] if rolled else START
    done = any(face < GAP for face in play.faces)

    def pick(face: int) -> None:
        play.faces = [*sorted(set(play.faces) - {face}), face]

    buttons = h.div(".pw-six", role="group", aria_label="Your roll")[
        (
            face_button(
                f"face-{n}", n, FACES, n >= GAP if n in play.faces else None, n == rolled, pick
            )
            for n in GAPS
        )
    ]
    outcome = h.div(".ls-reply")[prose(_told(START, table))] if rolled else None
    told = h.div(say(outcome))[outcome]
    before, after = (sixths(push_chance(RIVAL_GAP - drop)) for drop in (0, DROP_ON_FAILURE))
    found = finding(
        prose("**A miss helps your rival.** The marker drops for both of you."),
        prose(f"Their chance to hit jumps from {before} in {FACES} to **{after} in {FACES}**."),
    )
    lead = [
        prose("A push looks like a free shot at winning. So what is the catch?"),
        prose("Choose your own roll. **Make it miss**, and watch your rival’s side."),
    ]
    task = [buttons, told, found if done else None]
    todo = None if done else "Try a roll that misses first."
    return Page("What a miss does", lead, _table(table, f"die-{rolled}"), task, todo)
