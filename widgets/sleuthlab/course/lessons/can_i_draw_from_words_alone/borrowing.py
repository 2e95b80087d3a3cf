"""The latest poster that a person drew in Painter Detective, in this browser."""

from functools import lru_cache

from sleuthlab.course.lessons.can_i_draw_from_words_alone.ink import pack
from sleuthlab.course.lessons.can_i_draw_from_words_alone.portrait import Likeness
from sleuthlab.course.lessons.painter_games import Played, kept_games
from sleuthlab.painter.drawing import SheetFull
from sleuthlab.painter.game import Deal
from sleuthlab.painter.round import Pick, Show


@lru_cache(maxsize=1)
def latest_poster(stored: str) -> Likeness | None:
    """A quick case's is preferred, since a party's may be anyone's."""
    for game in kept_games(stored, "case", "party"):
        try:
            if found := _last_in(game):
                return found
        except SheetFull:
            continue
    return None


def _last_in(game: Played) -> Likeness | None:
    """Only a round that has reached its pick counts, or this would give the offender away."""
    people = {seat for seat, player in enumerate(game.setting.players) if not player.computer}
    offender = shown = found = None
    for move in game.log:
        match move:
            case Deal(opening):
                offender, shown = opening.offender, None
            case Show(seat, poster) if seat in people and not poster.blank:
                shown = poster
            case Pick() if offender and shown:
                found = offender, shown
    return Likeness(found[0], pack(found[1])) if found else None
