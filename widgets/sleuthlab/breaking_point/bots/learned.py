"""`chief`, who plays the move that the win-chance model rates best."""

from random import Random

from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.view import View


def chief(view: View, rng: Random) -> Move:
    """The strongest computer player. It learned by playing itself, with the usual deck."""
    # The model needs numpy, which a game against anyone else should not have to load.
    from sleuthlab.breaking_point.model.judge import assess

    if not view.legal_moves:
        raise ValueError(f"Seat {view.seat} has no move to make just now.")
    return view.legal_moves[0] if len(view.legal_moves) == 1 else assess(view).best(rng)
