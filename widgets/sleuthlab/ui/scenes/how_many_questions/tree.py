"""The tree that the learner's questions build, and the code that it gives each suspect."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.suspects import LINE_UP, Suspect
from sleuthlab.course.lessons.how_many_questions import CROWD, SIXTEEN
from sleuthlab.course.lessons.how_many_questions.searches import (
    ASKS,
    BITS,
    HALVING,
    MAX_LEVELS,
    NARROW,
    Searches,
    code,
    groups,
)
from sleuthlab.course.luck import Luck
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import picture, pressed, say
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.pieces.poster import card_look
from sleuthlab.ui.scenes.how_many_questions.case import poster
from sleuthlab.ui.tabletop import mugshot


def _is_best(tree: Sequence[str]) -> bool:
    return len(tree) == BITS and len(groups(tree)) == CROWD


def build(lesson: Frame[Searches]) -> Page:
    tree = lesson.work.play.tree
    biggest = [max(map(len, groups(tree[:n]).values())) for n in range(len(tree) + 1)]
    trail = h.div(".qu-trail")[
        prose("Biggest group: " + " → ".join(f"**{size}**" for size in biggest)),
        h.button(".ls-quiet", on_click("undo", tree.pop))["Undo"] if tree else None,
    ]

    def offer(key: str) -> Node:
        if key in tree:
            control = refused(f"add-{key}", "That one is already in your tree.")
        else:
            control = on_click(f"add-{key}", partial(tree.append, key))
        return h.button(".sl-button", control)[ASKS[key].words]

    task: list[Node]
    if _is_best(tree):
        task = [
            finding(
                prose(f"**{BITS} questions** find anyone, with no luck."),
                prose(f"{BITS - 1} questions make only {2 ** (BITS - 1)} groups."),
                recalled(SIXTEEN, lesson),
            )
        ]
    elif len(tree) == MAX_LEVELS or biggest[-1] == 1:
        uneven = next(ASKS[key].words for key in tree if key not in HALVING)
        task = [
            h.p(".ls-reply")[f"It can be done in fewer. “{uneven}” does not split them in half."],
            h.div[action("replant", "Start a new tree", tree.clear)],
        ]
    else:
        task = [h.div(".qu-asks")[map(offer, HALVING | NARROW)]]
    job = prose("Each question splits the groups. Get **everyone alone**, in as few as you can.")
    lead = [None if _is_best(tree) else job, trail]
    todo = None if _is_best(tree) else "Get everyone alone, with as few questions as you can."
    return Page("Grow a question tree", lead, _drawn(tree), task, todo)


def _drawn(tree: Sequence[str]) -> Element:
    """Everything is placed by how far `along` the suspects it is, and how `deep` in the tree.

    The stylesheet decides which of those runs across the page.
    """
    levels = max(len(tree), BITS)
    places: dict[str, tuple[float, float]] = {}
    nodes, branches = [], []

    def at(along: float, deep: float) -> str:
        return f"--along:{along:.4f};--deep:{deep:.4f}"

    for depth in range(len(tree) + 1):
        start = 0
        for bits, group in groups(tree[:depth]).items():
            along, deep = places[bits] = (start + len(group) / 2) / CROWD, depth / levels
            if bits:
                from_along, from_deep = places[bits[:-1]]
                middle = (from_deep + deep) / 2
                branches.append(f"M{from_along} {from_deep}V{middle}H{along}V{deep}")
            word = {"": "all", "0": "no", "1": "yes"}[bits[-1:]]
            nodes.append(
                h.span(class_=f"qu-node qu-{word}", style=at(along, deep), data_key=f"n{bits}")[
                    h.small[word], len(group)
                ]
            )
            start += len(group)
    ordered = [(bits, s) for bits, group in groups(tree).items() for s in group]
    seats = {suspect: (seat + 0.5) / CROWD for seat, (_, suspect) in enumerate(ordered)}
    # In line-up order, so that each face keeps its element and slides to its new place.
    leaves = (
        h.span(".qu-leaf", style=at(seats[s], len(tree) / levels), title=s.name)[
            picture(s._repr_svg_())
        ]
        for s in LINE_UP
    )
    labels = (
        h.b(".qu-level", style=at(0, (depth + 0.5) / levels))[ASKS[key].words]
        for depth, key in enumerate(tree)
    )
    lines = h.svg(viewBox="0 0 1 1", preserveAspectRatio="none")[h.path(d="".join(branches))]
    sizes = ", ".join(str(len(group)) for group in groups(tree).values())
    return h.div(".qu-tree", role="img", aria_label=f"A tree with groups of {sizes}")[
        h.div[lines, leaves, nodes, labels]
    ]


def bits(lesson: Frame[Searches]) -> Page:
    play = lesson.work.play
    tree = play.tree if _is_best(play.tree) else list(HALVING)
    typed = f"{play.code:0{BITS}b}"
    wanted = Luck(f"{lesson.work.seed} wanted").choice(
        [suspect for suspect in LINE_UP if code(suspect, tree).count("1") >= 2]
    )

    def switch(place: int) -> None:
        play.code ^= 1 << (BITS - 1 - place)
        play.cracked |= f"{play.code:0{BITS}b}" == code(wanted, tree)

    def tile(suspect: Suspect) -> Node:
        own = code(suspect, tree)
        return h.span(class_=card_look(found=own == typed))[
            mugshot(suspect), h.code[own] if play.cracked or own == typed else None
        ]

    switches = h.div(".qu-switches")[
        (
            h.button(on_click(f"bit-{at}", partial(switch, at)), aria_pressed=pressed(bit == "1"))[
                h.small[ASKS[key].words], h.b[bit]
            ]
            for at, (key, bit) in enumerate(zip(tree, typed, strict=True))
        )
    ]
    (match,) = groups(tree)[typed]
    decoded = [f"{typed} is ", h.b[match.name], "."]
    task = [
        switches,
        h.p(say(decoded))[decoded],
        finding(
            prose("Each 0 or 1 is called a **bit**."),
            prose(f"{BITS} bits make {' × '.join('2' * BITS)} = **{2**BITS} codes**."),
        )
        if play.cracked
        else None,
    ]
    lead = prose(
        "Write **1** for yes and **0** for no. "
        f"Tap the switches to make the code for **{wanted.name}**."
    )
    todo = None if play.cracked else f"Make the code for {wanted.name} first."
    return Page("A face in four digits", lead, poster(tile), task, todo)
