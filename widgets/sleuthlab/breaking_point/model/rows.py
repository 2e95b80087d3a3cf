"""A sight as a row of small counts, which is quick to write and which numpy reads by the batch."""

from functools import lru_cache
from itertools import chain

from sleuthlab.breaking_point.cards import ROOMS, Card, Melds, totals
from sleuthlab.breaking_point.model.sight import Sight
from sleuthlab.breaking_point.state import Phase, Witness

KINDS = len(Card)

# The fields of a row in order, with their shapes. Rooms and cards are in their usual order.
FIELDS = {
    "all_cards": (KINDS,),
    "hand": (KINDS,),
    "known": (KINDS,),
    "discards": (KINDS,),
    "melded": (KINDS,),
    "melds": (len(ROOMS), 4),  # Total, number, and the points of the least and the greatest.
    "rival_melded": (KINDS,),
    "rival_melds": (len(ROOMS), 4),
    "witnesses": (len(ROOMS), 4),  # Marker, places left to fall, needed by me, by the rival.
    "top_discard": (),
    "hidden": (),
    "deck_size": (),
    "stage": (),
    "attempt_room": (),  # From 1, or 0 for none.
    "attempt_success": (),
}

# A stage is the phase, or else the step. The rival's stages follow mine.
_STAGES = {Phase.DRAW: 0, Phase.RE_ROLL: 5, Phase.PAY: 6, Phase.ACCUSE: 7}
_DRAWING = 8
STAGES = 2 * (_DRAWING + 1)
RIVAL_PAYS = STAGES // 2 + _STAGES[Phase.PAY]

_BYTE = {int(card): 1 << 8 * place for place, card in enumerate(Card)}.__getitem__
_ROOM = {room: place for place, room in enumerate(ROOMS, 1)}
_MOST = 255


def row(sight: Sight) -> bytes:
    table, seat = sight.table, sight.seat
    stage = _DRAWING if sight.drawing else _STAGES.get(table.phase, table.step)
    room = success = 0
    if table.active != seat:
        stage += STAGES // 2
        if table.attempt:
            room, success = _ROOM[table.attempt.room], table.attempt.success
    top = table.discards[-1] if table.discards else 0
    return b"".join(
        (
            _counts(sight.all_cards),
            _counts(bytes(table.hands[seat])),
            _counts(bytes(table.hands[1 - seat])),
            _counts(bytes(table.discards)),
            _melds(table.melds[seat]),
            _melds(table.melds[1 - seat]),
            _witnesses(seat, *table.witnesses.values()),
            bytes((top, sight.hidden, sight.deck_size, stage, room, success)),
        )
    )


@lru_cache(maxsize=1 << 10)
def _counts(cards: bytes) -> bytes:
    """The cards come as bytes, which hash many times faster than a tuple of them."""
    return sum(map(_BYTE, cards)).to_bytes(KINDS, "little")


@lru_cache(maxsize=1 << 10)
def _melds(melds: Melds) -> bytes:
    numbers: list[int] = []
    for room, total in totals(melds).items():
        points = [meld.points for meld in melds if meld.counts_in(room)] or [0]
        numbers += min(total, _MOST), len(points) * bool(total), min(points), max(points)
    return _counts(bytes(chain(*(meld.cards for meld in melds)))) + bytes(numbers)


@lru_cache(maxsize=1 << 10)
def _witnesses(seat: int, *witnesses: Witness) -> bytes:
    return bytes(
        number
        for w in witnesses
        for number in (
            w.breaking_point,
            w.breaking_point - w.bottom,
            seat not in w.broken_by,
            1 - seat not in w.broken_by,
        )
    )
