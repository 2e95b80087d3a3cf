"""The learner's part in their last finished round of Painter Detective."""

import math
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from sleuthlab.course.lessons.can_i_trust_the_witness.statement import Sketch
from sleuthlab.course.lessons.can_i_trust_the_witness.testimony import Seen, Testimony
from sleuthlab.course.lessons.painter_games import Played, kept_games
from sleuthlab.painter import listening
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.game import Game
from sleuthlab.painter.round import Phase, View
from sleuthlab.painter.suspects import suspects

_STROKES, _POINTS = 150, 1_000  # A poster is copied into the learner's file, which must stay small.


class Found(NamedTuple):
    player: str
    work: Testimony | Sketch


@lru_cache(maxsize=1)
def last_game(saved: str, learner: str) -> Found | None:
    """A namesake's work comes first, and testimony before a poster. A bad save gives None."""
    found = [each for game in kept_games(saved, "party", "case") for each in _work_in(game)]
    names = {learner.casefold(), *learner.casefold().split()[:1]}
    return min(
        found,
        key=lambda each: (each.player.casefold() not in names, isinstance(each.work, Sketch)),
        default=None,
    )


def _work_in(record: Played) -> list[Found]:
    try:
        view = _last_verdict(record)
    except ValueError:
        return []
    if not (view and view.offender):
        return []
    seen = Seen.of(suspects()[view.offender - 1])
    return [
        Found(player.name, work)
        for seat, player in enumerate(record.setting.players)
        if not player.computer
        and (work := _sketch(view, seen) if seat == view.detective else _said(view, seen, seat))
    ]


def _last_verdict(record: Played) -> View | None:
    """A round that is still being played is passed over, so nothing can spoil it."""
    game, rounds = Game(len(record.setting.players), record.setting.first), []
    for move in record.log:
        game.play(move)
        if game.round and game.round not in rounds:
            rounds.append(game.round)
    views = (played.view(played.opening.detective) for played in reversed(rounds))
    return next((view for view in views if view.phase is Phase.VERDICT), None)


def _said(view: View, seen: Seen, seat: int) -> Testimony | None:
    """Words that were spoken aloud, or not understood, are left out."""
    held = (part for witness, part in view.turns if witness == seat)
    heard = {part: listening.understand(part, view.said(seat, part)).variant for part in held}
    said = {part: variant for part, variant in heard.items() if variant}
    return Testimony(seen, said) if said else None


def _sketch(view: View, seen: Seen) -> Sketch | None:
    grades = {part: grade for part, grade in view.grades.items() if grade}
    if not view.poster or view.poster.blank or not grades:
        return None
    return Sketch(seen, _thinned(view.poster), grades)


def _thinned(drawing: Drawing) -> Drawing:
    longest = sorted(enumerate(drawing.strokes), key=lambda each: -len(each[1].points))[:_STROKES]
    strokes = [stroke for _, stroke in sorted(longest, key=lambda each: each[0])]
    stride = math.ceil(sum(len(stroke.points) for stroke in strokes) / _POINTS)
    thinned = []
    for stroke in strokes:
        points = (*stroke.points[:-1:stride], stroke.points[-1])
        thinned.append(replace(stroke, points=tuple((round(x, 3), round(y, 3)) for x, y in points)))
    return Drawing(tuple(thinned))
