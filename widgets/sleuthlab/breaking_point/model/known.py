"""The deck and tracks that the model was trained with. With any other it is only guessing."""

from sleuthlab.breaking_point.box import Box, Track
from sleuthlab.breaking_point.cards import CARD_NAMED, ROOMS, Colour
from sleuthlab.breaking_point.view import View

BOX = Box(
    dict.fromkeys(CARD_NAMED, 4),
    {room.value: Track(20, 16) if room is Colour.BLACK else Track(14, 10) for room in ROOMS},
)
OTHER_DECK = (
    "This game has a different deck or tracks from the ones that the Chief learned with, "
    "so its estimates may be well off."
)


def knows(view: View) -> bool:
    tracks = {w.room.value: Track(w.top, w.bottom) for w in view.witnesses}
    return view.all_cards == BOX.cards and tracks == BOX.rooms
