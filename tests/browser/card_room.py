"""Breaking Point in a room, with a known deal so that the game is short."""

from sleuthlab.classroom.games.breaking_point import opening_of
from sleuthlab.classroom.store import rooms
from tests.breaking_point.staging import (
    B1,
    B2,
    B3,
    BLUE_4,
    DIVE,
    G1,
    G2,
    G3,
    R3,
    RED_7,
    TAMPER,
    staged,
)


def start_known_deal(database, class_id, room_code):
    game = staged(
        [R3, R3, R3, DIVE],
        [RED_7],
        [B3, B3, B3, TAMPER],
        [BLUE_4],
        deck=(G1, G1, G2, G2, B1, B2),
        upcard=G3,
        rolls=[4, 6],
    )
    rooms.start(database, rooms.with_code(database, class_id, room_code), 2, opening_of(game))
    return game


def press(player, keys):
    for key in keys.split():
        player.app.locator(f'[data-control="{key}"]:not([aria-disabled])').wait_for()
        # A card in a full hand shows only its corner.
        player.click(key, **({"position": {"x": 10, "y": 40}} if key.startswith("card-") else {}))
