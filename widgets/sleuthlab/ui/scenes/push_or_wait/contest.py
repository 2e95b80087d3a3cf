"""Always against Never, and then against a rule of the learner's own."""

from collections.abc import Iterator
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art.badges import detective
from sleuthlab.course.lessons.push_or_wait import BANDS, DUEL
from sleuthlab.course.lessons.push_or_wait.duels import ALWAYS, NEVER, challenge
from sleuthlab.course.lessons.push_or_wait.notes import GAMES, Notes
from sleuthlab.text import count, percent
from sleuthlab.ui.core.parts import choices
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.predictions import recalled
from sleuthlab.ui.lesson.props import action, finding, prose
from sleuthlab.ui.scenes.push_or_wait import charts
from sleuthlab.ui.scenes.push_or_wait.scene import enough, portrait

_SLICE = 8
_ALWAYS, _NEVER, _OWN = detective("A", 0), detective("N", 2), detective("", 1)


def line_up(_: Frame[Notes], __: int | None) -> Node:
    rivals = (
        (_ALWAYS, "Captain Always", "“One chance in six? That’s a chance!”"),
        (_NEVER, "Doctor Never", "“Dice? I don’t touch them.”"),
    )
    return [
        h.div(".pw-seats.pw-bill")[
            (
                h.div(".pw-seat")[portrait(art), h.strong[name], h.p[cry]]
                for art, name, cry in rivals
            )
        ],
        h.p(".ls-caption")["In every other way they play alike. Neither uses special cards."],
    ]


def _duel(lesson: Frame[Notes], limit: int) -> None:
    duels = lesson.work.play.duels

    def slices() -> Iterator[None]:
        while (start := len(duels[limit])) < GAMES:
            numbers = range(start, min(GAMES, start + _SLICE))
            duels[limit] += challenge(limit, lesson.work.seed, numbers)
            if numbers.stop < GAMES:
                yield

    lesson.run(slices())


def _score(art: str, name: str, results: str) -> Element:
    return h.div(".pw-score")[
        portrait(_ALWAYS),
        h.div[h.strong[results.count("L")], "Always"],
        h.small[count(len(results), "game")],
        h.div[h.strong[results.count("W")], name],
        portrait(art),
    ]


def always_or_never(lesson: Frame[Notes]) -> Page:
    results = lesson.work.play.duels[NEVER]
    wins, guess = [result == "L" for result in results], DUEL.made(lesson.work)
    stops = [n for n in (10, 30, 100, GAMES) if n <= len(wins)]
    chart = lesson.chart.figure(
        charts.running(lesson.chart, wins, None if guess is None else BANDS[guess]),
        f"Always has won {sum(wins)} of {len(wins)} games.",
        ("Games", "Always won", "Share"),
        ((n, sum(wins[:n]), percent(sum(wins[:n]) / n)) for n in stops),
    )
    done = len(results) == GAMES
    task: Node
    if done:
        share = sum(wins) / GAMES
        usual = 100 * sum(wins) // GAMES in BANDS[DUEL.truth]
        luck = "" if usual else " That is an unusual run."
        task = finding(
            prose(f"Captain Always won **{percent(share)}** of these games.{luck}"),
            prose(
                "In the long run the Captain wins **under half**. All that rolling loses to no "
                "rolling at all! Each miss costs cards, and helps the rival."
            ),
            recalled(DUEL, lesson),
            h.small[
                "With the game’s special cards, such as Re-Roll, the Captain would come out ahead."
            ],
        )
    else:
        words = "Playing…" if lesson.running else f"Play {GAMES} games"
        task = h.div[action("duel", words, partial(_duel, lesson, NEVER))]
    lead = prose("A whole game is too big for a tree. So **estimate**: deal real games, and count.")
    stage = [_score(_NEVER, "Never", results), chart]
    return Page("The duel", lead, stage, task, None if done else f"Play all {GAMES} games first.")


def own_rule(lesson: Frame[Notes]) -> Page:
    play = lesson.work.play
    results = play.duels[play.limit] if play.limit else ""
    shares = {n: r.count("W") / len(r) for n, r in enumerate(play.duels) if r}
    done = any(len(r) == GAMES for r in play.duels[NEVER + 1 :])

    def enter(limit: int) -> None:
        play.limit = limit
        _duel(lesson, limit)

    chart = lesson.chart.figure(
        charts.by_limit(lesson.chart, shares, play.limit),
        "Games won against Always."
        + "".join(
            f" {f'Up to {n} short' if n else 'Never'}: {percent(s)}." for n, s in shares.items()
        ),
        ("Pushes from up to", "Games", "Won"),
        (
            (f"{n} short" if n else "Never", len(play.duels[n]), percent(s))
            for n, s in shares.items()
        ),
    )
    limits = {limit: str(limit) for limit in range(NEVER + 1, ALWAYS)}
    task: list[Node] = [
        choices("limit", "I push if I am short by at most", limits, play.limit, enter)
    ]
    if play.limit:
        task.append(h.div(".sl-row")["Your riskiest roll:", enough(play.limit)])
    if len(results) == GAMES:
        task.append(
            finding(
                prose(
                    f"Your rule won **{percent(shares[play.limit])}**."
                    + (f" The Doctor won {percent(shares[NEVER])}." if NEVER in shares else "")
                ),
                prose(
                    "In the long run, **every rule in between** does better than the Doctor. "
                    f"In only {GAMES} games, a small difference may be luck."
                ),
            )
        )
    elif results and not lesson.running:
        task.append(h.div[action("carry-on", "Carry on", partial(enter, play.limit))])
    lead = [
        prose("Captain Always takes even bad risks. Doctor Never turns down even good ones."),
        prose("**Pick a rule in between**, and play the Captain. Can you outdo the Doctor?"),
    ]
    stage = [_score(_OWN, "You", results), chart]
    todo = None if done else "Choose a rule, and let it finish its duel."
    return Page("Pick your moments", lead, stage, task, todo)
