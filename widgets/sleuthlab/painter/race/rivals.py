"""Computer rivals. All they are given is a reading of the drawing, and the cards still free."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from sleuthlab.painter.reader import Reading
from sleuthlab.painter.suspects import COUNT

LOOK_ALIKES = 3


class Speed(StrEnum):
    SLOW = "slow"
    QUICK = "quick"
    LIGHTNING = "lightning"


# On a clear drawing: the usual seconds to find a face, and the chance of grabbing a look-alike.
_HABITS = {Speed.SLOW: (34, 0.35), Speed.QUICK: (18, 0.2), Speed.LIGHTNING: (8, 0.08)}
# Below this a rival has next to nothing to go on.
_HOPELESS = 1.5 / COUNT


def thinking_time(reading: Reading, speed: Speed, rng: Random) -> float:
    """Seconds from the showing of the poster to the rival's call."""
    return _HABITS[speed][0] * (1 + 0.7 * reading.doubt) * rng.uniform(0.75, 1.3)


def choose(reading: Reading, speed: Speed, unclaimed: Sequence[int], rng: Random) -> int | None:
    """The suspect to claim, or None to pass."""
    doubt = reading.doubt
    if 1 - doubt < _HOPELESS:
        return None
    best, *others = (number for number, _ in reading.ranking(unclaimed))
    slips = rng.random() < _HABITS[speed][1] * (1 + doubt)
    return rng.choice(others[:LOOK_ALIKES]) if slips else best
