"""The poster, the two detectives, and the small pictures that Lesson 7's scenes share."""

from collections.abc import Callable, Collection
from itertools import groupby
from pathlib import Path

import htpy as h
from htpy import Element, Node
from markupsafe import Markup

from sleuthlab.art import badges, station
from sleuthlab.breaking_point.cards import ROOMS
from sleuthlab.breaking_point.suspects import LINE_UP, Suspect, Trait
from sleuthlab.course.lessons.accuse_now.moments import Detective, Moment
from sleuthlab.maths.pushes import FACES
from sleuthlab.text import count
from sleuthlab.ui import tabletop
from sleuthlab.ui.core.controls import Attributes
from sleuthlab.ui.core.parts import picture
from sleuthlab.ui.lesson.props import bubble
from sleuthlab.ui.lesson.scene import lesson_styles
from sleuthlab.ui.pieces.crowd import crowd
from sleuthlab.ui.pieces.die_faces import marked_faces
from sleuthlab.ui.pieces.poster import heading

STYLES = (Path(__file__).with_name("style.css"),)
SHEETS = lesson_styles(*STYLES)
RIVAL = "Sergeant"


def badge(name: str, mine: bool, friends: bool = False) -> Element:
    """Between `friends`, a name is only a name."""
    officer = None if mine or friends else station.OFFICERS.get(name.lower())
    initial = "?" if mine and not friends else name[0].upper()
    return h.span(".an-badge")[picture(officer or badges.detective(initial, int(mine)))]


def side(mine: bool) -> Element:
    """The learner's badge, or Sergeant's."""
    return badge(side_name(mine), mine)


def side_name(mine: bool) -> str:
    return "You" if mine else RIVAL


def sergeant_says(words: str) -> Element:
    return h.div(".ls-quip.an-says")[bubble(side(mine=False), RIVAL, words)]


def poster(
    left: Collection[int],
    control: Callable[[Suspect], Attributes] | None = None,
    culprit: Suspect | None = None,
) -> Element:
    """With a `control`, those who are `left` can be accused."""

    def tile(suspect: Suspect) -> Element:
        fits = suspect.number in left
        mugshot = tabletop.mugshot(suspect, crossed=not fits)
        look = {"an-fits": fits, "an-guilty": suspect == culprit}
        if control and fits:
            return h.button(control(suspect), class_=look)[h.span(".sl-unseen")["Accuse "], mugshot]
        stamp = h.span(".sl-stamp")["Guilty"] if suspect == culprit else None
        return h.span(class_=look)[mugshot, stamp]

    return h.section(".an-poster", aria_label="Wanted poster")[
        heading("Wanted", len(left)),
        h.div(".an-groups")[
            (
                h.div[h.div(".an-faces")[[tile(suspect) for suspect in alike]], h.p[colours]]
                for colours, alike in groupby(LINE_UP, _colours)
            )
        ],
    ]


def _colours(suspect: Suspect) -> str:
    """One caption serves four faces: on a phone, there is no room for words under each."""
    return f"{suspect.clue(Trait.HAIR)}, {suspect.clue(Trait.EYES)}".capitalize()


def detectives(moment: Moment) -> Element:
    return h.div(".an-detectives")[_card(moment, mine=True), _card(moment, mine=False)]


def _card(moment: Moment, mine: bool) -> Element:
    who = moment.me if mine else moment.rival
    pips = (
        h.span(class_=f"pc-{room}")[tabletop.symbol(room)] if room in who.rooms else h.i["?"]
        for room in sorted(ROOMS, key=lambda room: room not in who.rooms)
    )
    return h.div(".an-card")[
        badge(who.name, mine, moment.friends),
        h.b[f"{who.name}: {count(len(who.rooms), 'clue')}"],
        h.div(".an-pips", aria_hidden="true")[pips],
        h.p[_reach(who)],
        working_faces(who.gap) if len(who.rooms) < len(ROOMS) else None,
    ]


def _reach(who: Detective) -> Node:
    missing = len(ROOMS) - len(who.rooms)
    if not missing:
        return "Knows who did it"
    clue = "Last clue" if missing == 1 else "Next clue"
    if who.gap > FACES:
        return [f"{clue}: ", h.b["needs more cards"]]
    return [f"{clue}: ", h.b[f"roll {_at_least(who.gap)}" if who.gap else "no roll needed"]]


def _at_least(gap: int) -> str:
    return f"a {gap}" if gap == FACES else f"{gap} or more"


def working_faces(gap: int) -> Element:
    return h.div(".an-six", aria_hidden="true")[marked_faces(gap)]


def counters(number: int, look: str) -> Markup:
    """Plain text, since a page may hold hundreds."""
    return Markup('<i class="{}"></i>').format(look) * number


def rolls(mine: int, theirs: int) -> Element:
    """What each needs to roll for the last clue, in the order that they roll."""
    return h.div(".an-detectives")[
        (
            h.div(".an-card.an-plain")[
                badge(name, is_mine),
                h.b[name],
                h.p["Last clue: ", h.b[f"roll {_at_least(gap)}"]],
                working_faces(gap),
            ]
            for name, is_mine, gap in (("Rival", False, theirs), ("You", True, mine))
        )
    ]


def lists(mine: int, theirs: int) -> Element:
    """How many suspects each has left in a race."""
    return h.div(".an-detectives")[
        (
            h.div(".an-card.an-plain")[
                badge(name, is_mine),
                h.b[f"{name}: {size} left"],
                h.div(".an-list", aria_hidden="true")[crowd(size, columns=8)],
            ]
            for name, is_mine, size in (("You", True, mine), ("Rival", False, theirs))
        )
    ]
