"""One card each: every way that it can end, and whether the cards cancel."""

from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.course.lessons.should_i_roll import GAP
from sleuthlab.course.lessons.should_i_roll.rolls import FACES, SIDES
from sleuthlab.course.lessons.what_is_a_re_roll_worth import CANCEL, LONG_SHOT
from sleuthlab.course.lessons.what_is_a_re_roll_worth.pushes import ONE_EACH, Path, path_chance
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import ENDINGS, Tries
from sleuthlab.maths import push_chance
from sleuthlab.text import percent
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import finding, fraction, prose, reply, slid, slider
from sleuthlab.ui.scenes.what_is_a_re_roll_worth import charts
from sleuthlab.ui.scenes.what_is_a_re_roll_worth.table import position, rival_says, token, trail

WINS = tuple(path for path in ENDINGS if ONE_EACH.talks(path))
LOSSES = tuple(path for path in reversed(ENDINGS) if path not in WINS)


def face_off(_: Frame[Tries], __: int | None) -> Node:
    return [rival_says("My card cancels yours. Or does it?"), position(0, *ONE_EACH)]


def find_endings(lesson: Frame[Tries]) -> Page:
    play = lesson.work.play
    path, done = tuple(play.path), len(play.found) == len(ENDINGS)
    talks = ONE_EACH.talks(path)

    def land(hit: bool) -> None:
        longer = (*path, hit) if talks is None else (hit,)
        play.path, lesson.remark = list(longer), None
        if longer in play.found:
            missing = next(ending for ending in ENDINGS if ending not in play.found)
            steps = ", ".join("Hit" if step else "Miss" for step in missing)
            lesson.remark = f"You have that one already. Try {steps}."
        elif longer in ENDINGS:
            play.found.add(longer)

    if not path:
        words = "Go on, then. Hit or miss?"
    elif talks is None:
        words = "I undo that hit. Roll again!" if path[-1] else "Bah, a Re-Roll. Roll again."
    else:
        words = "Two hits. I have no card left!" if talks else "Two misses. You have no card left!"
    stage = [
        h.div(".ls-quip")[rival_says(words)],
        h.div(".rr-trail")[
            trail(path, ONE_EACH, [token(hit) for hit in path]),
            h.span(".ls-face.ls-blank")["?"] if talks is None else None,
        ],
        h.div(".rr-endings")[
            _column("The witness talks", WINS, play), _column("No clue", LOSSES, play)
        ],
    ]
    task: Node
    if done:
        task = finding(
            prose("**Two hits** win. **Two misses** lose. It is a **best of three**!"),
            prose("But these endings are not all equally likely. So do the cards cancel?"),
        )
    else:
        ask = "First roll" if not path else "Next roll" if talks is None else "Start a new one"
        task = [
            h.span(".sl-label")[f"{ask} · {len(play.found)} of {len(ENDINGS)} found"],
            h.div(".rr-sums")[
                (
                    h.button(on_click(key, partial(land, hit)))[token(hit)]
                    for key, hit in (("hit", True), ("miss", False))
                )
            ],
            reply(lesson.remark),
        ]
    lead = [
        prose("Your card undoes **one miss**. Your rival’s card undoes **one hit**."),
        prose(f"You are in charge of the die. **Find all {len(ENDINGS)} ways** that this can end."),
    ]
    todo = None if done else f"Find all {len(ENDINGS)} endings first."
    return Page("Be the die", lead, stage, task, todo)


def _column(title: str, endings: tuple[Path, ...], play: Tries) -> Element:
    return h.div[
        h.b[title],
        (
            h.div(".rr-found", data_key=str(at))[map(token, path)]
            if path in play.found
            else h.div["?"]
            for at, path in enumerate(endings)
        ),
    ]


def every_gap(lesson: Frame[Tries]) -> Page:
    play = lesson.work.play
    tried = play.cancel_gaps or [GAP]
    gap, done = tried[-1], set(tried) == set(FACES)
    hit, both = push_chance(gap), push_chance(gap, *ONE_EACH)

    def move(to: int) -> None:
        play.cancel_gaps = slid(tried, to)

    def working(path: Path) -> Node:
        tops = [int(SIDES * (hit if step else 1 - hit)) for step in path]
        factors = [part for top in tops for part in ("×", fraction(top, SIDES))][1:]
        return h.div[
            h.div[map(token, path)],
            h.span[factors],
            h.b[percent(path_chance(path, hit), 1)],
        ]

    verdict = "They cancel" if both == hit else "They help you" if both > hit else "They hurt you"
    chart = lesson.chart.figure(
        charts.cards_by_gap(lesson.chart, tried, ONE_EACH, "One card each"),
        f"At {gap} short the chance is {hit} with no cards, and {both} with one each. {verdict}.",
        ("Short by", "No cards", "One card each"),
        ((n, push_chance(n), push_chance(n, *ONE_EACH)) for n in sorted(tried)),
    )
    label = (h.strong[f"{gap} short"], f" {verdict}: {percent(hit)} → {percent(both)}")
    task = [
        slider("gap", label, FACES, gap, move),
        finding(
            prose(
                f"A best of three helps the **favourite**. At {LONG_SHOT} short most rolls miss, "
                "so that is your rival."
            ),
            recalled(CANCEL, lesson),
        )
        if done
        else None,
    ]
    lead = prose("Add your three ways to win. **Slide to both ends.**")
    stage = [h.div(".rr-paths")[map(working, WINS)], chart]
    return Page("Do they cancel?", lead, stage, task, None if done else "Try both ends first.")
