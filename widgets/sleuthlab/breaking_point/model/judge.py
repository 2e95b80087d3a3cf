"""What the rest of the game asks of the model. Everything here starts from a seat's view."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.game import Game
from sleuthlab.breaking_point.model import network, search
from sleuthlab.breaking_point.model.features import as_rows
from sleuthlab.breaking_point.model.lookahead import Thought, appraise, think, together
from sleuthlab.breaking_point.model.sight import Sight
from sleuthlab.breaking_point.model.weights import trained
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.view import View


@dataclass(frozen=True)
class Assessment:
    """`chance` is that of winning, with a draw as half, if the seat plays its best from here.

    `worths` has the chance after each move that might be best. It is empty while the rival chooses.
    """

    chance: float
    worths: dict[Move, float]

    def best(self, rng: Random) -> Move:
        """Only a guess between suspects is left to `rng`."""
        best = [move for move, worth in self.worths.items() if worth == self.chance]
        return rng.choice(best) if isinstance(best[0], moves.Accuse) else best[0]


def assess(view: View, also: Move | None = None) -> Assessment:
    """The legal move `also` is sure to be among the worths."""
    return assess_all([(view, also)])[0]


def assess_all(moments: Sequence[tuple[View, Move | None]]) -> list[Assessment]:
    """Quicker than one at a time."""
    return think(together(_assess(view, also) for view, also in moments), _network)


def play_out(games: Sequence[Game], rng: Random) -> None:
    """Finish each game, with both seats taking the move that looks best at a glance."""
    think(together(_finish(game, rng) for game in games), _network)


def _assess(view: View, also: Move | None) -> Thought[Assessment]:
    sight = Sight.of(view)
    if not view.legal_moves:
        [chance] = yield from appraise([sight])
        return Assessment(chance, {})
    worths = yield from search.survey(sight, also)
    if guess := worths.pop(moves.Accuse(1), 0):
        fitting = {suspect.number for suspect in view.candidates}
        for move in view.legal_moves:
            if isinstance(move, moves.Accuse):
                worths[move] = guess * (move.suspect_number in fitting)
    return Assessment(max(worths.values()), worths)


def _finish(game: Game, rng: Random) -> Thought[None]:
    while not game.over:
        move, *others = game.legal_moves()
        if others:
            view = game.view(game.to_move)
            move = yield from search.glance(Sight.of(view))
            if isinstance(move, moves.Accuse):
                move = moves.Accuse(rng.choice(view.candidates).number)
        game.play(move)


def _network(rows: list[bytes]) -> list[float]:
    return network.chances(trained(), as_rows(rows))
