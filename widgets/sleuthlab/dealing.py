"""Where every new game and lesson gets its chance from. The tests put a seeded source here."""

from random import Random, SystemRandom

source: Random = SystemRandom()


def new_seed(bits: int = 32) -> int:
    return source.getrandbits(bits)


def new_dealer() -> Random:
    """With too many possible seeds for a player to search them for the deal."""
    return Random(new_seed(128))
