"""Shuffles and die rolls, derived from a game's key.

They come from a hash because `random` does not promise the same shuffle in every Python version,
and a resumed game must go on as it would have. Saved games depend on every detail here.
"""

from collections.abc import Sequence
from hashlib import shake_128
from typing import TypeVar

from sleuthlab import dealing

KEY_BYTES = 16
_WIDTH = 8

T = TypeVar("T")


def new_key(seed: int | None) -> str:
    if seed is None:
        return dealing.new_seed(8 * KEY_BYTES).to_bytes(KEY_BYTES).hex()
    return shake_128(f"seed {seed}".encode()).hexdigest(KEY_BYTES)


def pick(key: str, occasion: str, options: int) -> int:
    """A number from 1 to `options`."""
    return int.from_bytes(_noise(key, occasion, _WIDTH), "big") % options + 1


def shuffled(key: str, occasion: str, items: Sequence[T]) -> tuple[T, ...]:
    noise = _noise(key, occasion, _WIDTH * len(items))
    order = sorted(range(len(items)), key=lambda i: noise[_WIDTH * i : _WIDTH * (i + 1)])
    return tuple(items[i] for i in order)


def _noise(key: str, occasion: str, length: int) -> bytes:
    return shake_128(f"{key} {occasion}".encode()).digest(length)
