"""What the network is told about each row: the same features for each colour, and the rest."""

from math import prod
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from sleuthlab.breaking_point.model.rows import FIELDS, KINDS, RIVAL_PAYS, STAGES

Floats = NDArray[np.float32]
Counts = NDArray[np.int16]
Rows = NDArray[np.uint8]
T = TypeVar("T", bound=np.generic)

WIDTH = sum(map(prod, FIELDS.values()))

_COLOURED, _WILD, _SPECIAL = slice(0, 9), slice(9, 12), slice(9, KINDS)
_FAR = 24


def _ramps(*knots: int) -> Floats:
    """A table from a count to how far it has climbed between each knot and the next."""
    counts = np.arange(_FAR + 1)[:, None]
    return np.clip((counts - knots[:-1]) / np.diff(knots), 0, 1).astype(np.float32)


# A gap is counted from 3 past the marker. Each of the die's faces has a ramp to itself.
_NEARNESS = 1 - _ramps(0, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 19, _FAR)
_ROUGH_NEARNESS = 1 - _ramps(0, 3, 6, 9, 13, 18, _FAR)
_FEW = _ramps(0, 1, 2, 4)
_SOME = _ramps(0, 1, 2, 3, 4, 6, 9)
_MANY = _ramps(0, 1, 2, 3, 4, 6, 9, 14, _FAR)
_ONE_OF = np.eye(max(STAGES, KINDS + 1), dtype=np.float32)


def as_rows(rows: list[bytes]) -> Rows:
    return np.frombuffer(b"".join(rows), np.uint8).reshape(-1, WIDTH)


def features(rows: Rows) -> tuple[Floats, Floats]:
    """Shaped (rows, 3 colours, features) and (rows, features)."""
    field = _fields(rows)
    _need_another_witness(field)
    hand, known, discards = field["hand"], field["known"], field["discards"]
    unseen = field["all_cards"] - hand - known - discards - field["melded"] - field["rival_melded"]
    hidden, top = field["hidden"], _ONE_OF[field["top_discard"], 1 : KINDS + 1]
    share = unseen / np.maximum(1, unseen.sum(1, keepdims=True)).astype(np.float32)
    rooms = _rooms(field)
    colours = (
        rooms[:, :3],
        _look_up(_SOME, _by_colour(hand).sum(2)),
        _best_meld(_by_colour(hand))[..., None] / 9,
        _by_colour(hand) / 2,
        _by_colour(known) / 2,
        _by_colour(discards) > 0,
        _by_colour(top),
        _by_colour(share) * 8,
        _by_colour(field["rival_melded"]) > 0,
    )
    needed = field["witnesses"][..., 2:].sum(1)
    whole = (
        rooms[:, 3],
        _look_up(_FEW, hand[:, _SPECIAL]),
        known[:, _SPECIAL] > 0,
        discards[:, _SPECIAL] > 0,
        top[:, _SPECIAL],
        share[:, _SPECIAL] * 8,
        np.minimum(2, share[:, _SPECIAL] * hidden[:, None]),
        field["melded"][:, _WILD] > 0,
        field["rival_melded"][:, _WILD] > 0,
        _look_up(_MANY, hand.sum(1)),
        _look_up(_MANY, hidden + known.sum(1)),
        _look_up(_MANY, field["deck_size"] // 2)[:, 1::2],
        _ONE_OF[needed, :5],
        _ONE_OF[field["stage"], :STAGES],
        field["attempt_success"],
    )
    count = len(rows)
    return (
        np.concatenate(colours, axis=2, dtype=np.float32),
        np.concatenate([part.reshape(count, -1) for part in whole], axis=1, dtype=np.float32),
    )


def _fields(rows: Rows) -> dict[str, Counts]:
    wide, start, fields = rows.astype(np.int16), 0, {}
    for name, shape in FIELDS.items():
        fields[name] = wide[:, start : start + prod(shape)].reshape(len(rows), *shape)
        start += prod(shape)
    return fields


def _need_another_witness(field: dict[str, Counts]) -> None:
    """Whoever has every clue and did not accuse must break a witness again.

    Self-play never gets there, so it is put to the network as if the nearest clue were missing.
    """
    witnesses = field["witnesses"]
    accusing = (field["stage"] >= RIVAL_PAYS) & (field["attempt_success"] > 0)
    for column, melds, exempt in (2, "melds", False), (3, "rival_melds", accusing):
        [stuck] = np.nonzero(~(witnesses[..., column].any(1) | exempt))
        if len(stuck):
            gaps = witnesses[stuck, :, 0] - field[melds][stuck, :, 0]
            witnesses[stuck, gaps.argmin(1), column] = 1


def _rooms(field: dict[str, Counts]) -> Floats:
    """For each room: its marker, and how near each player is, now and with the cards in hand."""
    marker, to_fall, i_need, they_need = np.moveaxis(field["witnesses"], 2, 0)
    mine, theirs = field["melds"], field["rival_melds"]
    gap, their_gap = marker - mine[..., 0], marker - theirs[..., 0]
    next_meld, in_hand = _prospects(field["hand"])
    their_next_meld, their_hand = _prospects(field["known"])
    scale = np.array([1 / 12, 1 / 3, 1 / 9, 1 / 9], np.float32)
    attempted = field["attempt_room"][:, None] == np.arange(1, 5)
    single = (to_fall / 4, i_need, they_need, next_meld / 9, their_next_meld / 9, attempted)

    def nearness(table: Floats, gap: Counts, need: Counts) -> Floats:
        return _look_up(table, np.where(need, gap + 3, _FAR))

    return np.concatenate(
        (
            np.stack(single, axis=2, dtype=np.float32),
            mine * scale,
            theirs * scale,
            nearness(_NEARNESS, gap, i_need),
            nearness(_NEARNESS, gap - next_meld, i_need),
            nearness(_ROUGH_NEARNESS, gap - in_hand, i_need),
            nearness(_NEARNESS, their_gap, they_need),
            nearness(_ROUGH_NEARNESS, their_gap - their_hand, they_need),
        ),
        axis=2,
        dtype=np.float32,
    )


def _prospects(hand: Counts) -> tuple[Counts, Counts]:
    """For each room: the points of the best meld in a hand, and of all its cards that count."""
    usable = _by_colour(hand) + hand[:, None, _WILD]
    best, points = _best_meld(usable), usable[..., 0] + 2 * usable[..., 1] + 3 * usable[..., 2]
    wild = hand[:, 9] + 2 * hand[:, 10] + 3 * hand[:, 11]
    everything = points.sum(1, dtype=np.int16) - 2 * wild
    return np.column_stack((best, best.max(1))), np.column_stack((points, everything))


def _best_meld(held: Counts) -> Counts:
    """From the numbers of 1s, 2s and 3s: the top three cards' points, or 0 with fewer."""
    threes = np.minimum(3, held[..., 2])
    high = np.minimum(3, threes + held[..., 1])
    points: Counts = (3 + high + threes) * (high + held[..., 0] >= 3)
    return points


def _by_colour(kinds: NDArray[T]) -> NDArray[T]:
    return kinds[:, _COLOURED].reshape(-1, 3, 3)


def _look_up(table: Floats, counts: Counts) -> Floats:
    return table.take(counts, axis=0, mode="clip")
