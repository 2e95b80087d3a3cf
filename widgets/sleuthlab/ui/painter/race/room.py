"""The race's room."""

from pathlib import Path

import htpy as h

from sleuthlab.ui.painter.room import Desk, Room, Scene

STYLES = Path(__file__).with_name("race.css")


class RaceRoom(Room):
    STYLES = STYLES

    def __init__(self, desk: Desk, saved: str = "") -> None:
        self._desk = desk

    def show(self) -> Scene:
        words = "Ten posters, 48 faces. Be the first to find who is wanted."
        sheet = h.section(".sl-paper.sl-stack")[
            h.h2["The poster race"], h.p[words], self._desk.pace_choice()
        ]
        return Scene("race-set-up", h.main(".pd-centre")[sheet])
