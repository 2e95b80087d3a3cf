"""What a try at a witness would cost, and which cards could help, before it is made."""

from typing import NamedTuple

from sleuthlab.breaking_point.cards import Card, Colour
from sleuthlab.breaking_point.legal import spare_cards
from sleuthlab.breaking_point.rules import DROP_ON_FAILURE, DROP_ON_SUCCESS
from sleuthlab.breaking_point.view import View


class Stakes(NamedTuple):
    after_hit: int  # Where the marker would be.
    after_miss: int
    cheapest: int  # The points of the smallest meld that could pay.
    rerolls: int  # As many as could be played.
    can_keep: bool  # Whether Keep 1 Meld could be played.
    must_choose: bool  # Playing every Re-Roll would leave Keep 1 Meld as the card to discard.


def stakes(view: View, room: Colour) -> Stakes:
    """For a room where one of the seat's melds counts."""
    witness, spare = view.witness(room), spare_cards(view.hand)
    rerolls = min(view.hand.count(Card.RE_ROLL), spare)
    can_keep = Card.KEEP_MELD in view.hand and spare > 0
    return Stakes(
        after_hit=witness.marker_after(-DROP_ON_SUCCESS),
        after_miss=witness.marker_after(-DROP_ON_FAILURE),
        cheapest=min(meld.points for meld in view.melds if meld.counts_in(room)),
        rerolls=rerolls,
        can_keep=can_keep,
        must_choose=can_keep and rerolls == spare,
    )
