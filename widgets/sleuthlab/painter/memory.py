"""What a computer witness remembers of a part after five seconds' look."""

from dataclasses import dataclass
from enum import StrEnum
from random import Random

from sleuthlab.art import faces
from sleuthlab.painter.testimony import script


class Memory(StrEnum):
    PERFECT = "perfect"
    GOOD = "good"
    SHAKY = "shaky"


@dataclass(frozen=True)
class Recollection:
    """`variant` is None when the witness has no idea. Being sure is not being right."""

    variant: str | None
    sure: bool


@dataclass(frozen=True)
class _Chances:
    blank: float
    mixed_up: float
    hedge_if_right: float
    hedge_if_wrong: float


_CHANCES = {
    Memory.PERFECT: _Chances(0, 0, 0, 0),
    Memory.GOOD: _Chances(blank=0.03, mixed_up=0.07, hedge_if_right=0.12, hedge_if_wrong=0.75),
    Memory.SHAKY: _Chances(blank=0.1, mixed_up=0.23, hedge_if_right=0.3, hedge_if_wrong=0.75),
}


def similar(part: str, variant: str) -> tuple[str, ...]:
    """The variants that a witness may mistake this one for."""
    faces.check_variant(part, variant)
    return script().part[part].variant[variant].similar


def recall(part: str, variant: str, memory: Memory, rng: Random) -> Recollection:
    """Call it once for each part, and keep the result: a witness sticks to their story."""
    lookalikes = similar(part, variant)
    chances = _CHANCES[memory]
    luck = rng.random()
    if luck < chances.blank:
        return Recollection(None, sure=False)
    if luck < chances.blank + chances.mixed_up:
        return Recollection(rng.choice(lookalikes), rng.random() >= chances.hedge_if_wrong)
    return Recollection(variant, rng.random() >= chances.hedge_if_right)
