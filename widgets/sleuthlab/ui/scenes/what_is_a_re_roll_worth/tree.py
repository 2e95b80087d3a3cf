"""The tree of a push with a Re-Roll, grown a branch at a time."""

from collections.abc import Mapping, Sequence
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.cards import Card
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES, worked
from sleuthlab.course.lessons.what_is_a_re_roll_worth import LONG_SHOT
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import TREE_STAGES, Tries
from sleuthlab.maths import push_chance
from sleuthlab.text import percent
from sleuthlab.ui import tabletop
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import finding, fraction, prose, reply
from sleuthlab.ui.pieces import branches
from sleuthlab.ui.pieces.branches import Branch
from sleuthlab.ui.pieces.die_faces import all_faces

GOOD = worked(list(FACES), LONG_SHOT)
BAD = SIDES - GOOD
WAYS = SIDES**2

_SAVED = "Miss, Hit"
_NAMES = ("Talks at once", "Saved: talks", "Stays silent")


def grow(lesson: Frame[Tries]) -> Page:
    play = lesson.work.play
    grown = play.grown
    hit, miss = fraction(GOOD, SIDES), fraction(BAD, SIDES)
    at_once, saved = fraction(GOOD * SIDES, WAYS), fraction(BAD * GOOD, WAYS)

    def advance() -> None:
        play.grown, lesson.remark = grown + 1, None

    def choose(options: Mapping[str, tuple[Node, str | None]]) -> Node:
        """Each option has its sum, and what is wrong with it."""
        buttons = (
            h.button(
                ".sl-button",
                on_click(key, partial(setattr, lesson, "remark", slip) if slip else advance),
            )[working]
            for key, (working, slip) in options.items()
        )
        return [h.div(".rr-sums")[buttons], reply(lesson.remark)]

    nodes: list[Node] = [h.span(".ls-face.ls-blank")["?"], tabletop.card(Card.RE_ROLL)]
    ends: list[Node] = [[hit, "=", at_once] if grown > 2 else hit, "?", "?"]
    if grown > 2:
        ends[1:] = [miss, "×", hit, "=", saved], [miss, "×", miss, "=", fraction(BAD * BAD, WAYS)]
    task: Node
    if grown < len(nodes):
        nodes[grown] = h.button(".rr-playable", on_click(f"grow-{grown}", advance))[
            nodes[grown], h.b["Tap"]
        ]
        task = prose(
            "A hit ends it. A miss does not! **Tap the Re-Roll.**"
            if grown
            else "**Tap the die** to grow the first roll’s branches."
        )
    elif grown == 2:
        too_big = "That makes 1, which is certain. Needing two things is harder than needing one."
        task = [
            prose("To be saved, you **miss and then hit**. Which gives the chance of that?"),
            choose(
                {
                    "path-add": ([miss, "+", hit], too_big),
                    "path-multiply": ([miss, "×", hit], None),
                    "path-last": (["Just", hit], "You only get that roll if the first one missed."),
                }
            ),
        ]
    elif grown < TREE_STAGES:
        task = [
            prose(
                f"Yes! In {WAYS} tries, expect {BAD * SIDES} misses. The card saves "
                f"{GOOD}/{SIDES} **of those**, which is {BAD * GOOD}."
            ),
            prose("**Two endings** make the witness talk. Which gives your whole chance?"),
            choose(
                {
                    "ends-rolls": (
                        [hit, "+", hit],
                        "You only get a second roll after a miss. Use the endings.",
                    ),
                    "ends-multiply": (
                        [at_once, "×", saved],
                        "That is less than either one. A second way to win must help.",
                    ),
                    "ends-add": ([at_once, "+", saved], None),
                }
            ),
        ]
    else:
        whole = fraction(GOOD * SIDES + BAD * GOOD, WAYS)
        task = finding(
            h.div(".ls-sum")[
                at_once, "+", saved, "=", whole, f"≈ {percent(push_chance(LONG_SHOT, 1))}"
            ],
            prose("For one thing **and then** another, **multiply** along the path."),
            prose("For one ending **or** another, **add**. Endings never overlap."),
        )
    lead = prose(
        f"A tree is quicker than {WAYS} squares. This time you are **{LONG_SHOT} short**, so "
        f"{GOOD} faces hit and {BAD} miss."
    )
    stage = [
        h.div(".rr-six")[all_faces(SIDES, LONG_SHOT)],
        _tree(GOOD, SIDES, min(grown, 2), nodes, ends, ("Miss", _SAVED) if grown == 2 else ()),
    ]
    return Page(
        "Grow a tree", lead, stage, task, None if grown == TREE_STAGES else "Finish the tree."
    )


def picture(good: int, sides: int) -> Node:
    """For a question: a tree whose endings are still to work out."""
    nodes = [h.b(".kit-node")[f"Roll\xa0{n}"] for n in (1, 2)]
    return h.div(".rr-figure")[_tree(good, sides, 2, nodes, ["?"] * len(_NAMES))]


def _tree(
    good: int,
    sides: int,
    forks: int,
    nodes: Sequence[Node],
    ends: Sequence[Node],
    lit: Sequence[str] = (),
) -> Element:
    """The first `forks` of the two `nodes` have branches. The paths in `lit` stand out."""
    roll = {"Hit": f"{good}/{sides}", "Miss": f"{sides - good}/{sides}"}
    root = branches.read({**roll, "Miss": (roll["Miss"], roll)})

    def token(branch: Branch) -> Element:
        look = {"kit-token rr-token": True, "rr-hit": branch.path in ("Hit", _SAVED)}
        return h.span(class_=look)[branch.names[-1], branch.chances[-1].shown]

    def leaf(ending: Branch) -> Element:
        at = root.endings.index(ending)
        return h.span(class_=f"kit-leaf rr-fate-{at}")[h.b[_NAMES[at]], h.span[ends[at]]]

    return branches.drawn(root, forks, lambda fork: nodes[len(fork.names)], token, leaf, lit)
