"""A die to roll."""

from pathlib import Path
from typing import Any

import htpy as h
from htpy import Node
from traitlets import Bunch, Int, default, observe, validate

from sleuthlab import dealing
from sleuthlab.art.die import die
from sleuthlab.art.palette import MUTED
from sleuthlab.art.svg import place, sheet, text
from sleuthlab.course.luck import Luck
from sleuthlab.ui import tabletop
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import picture, say
from sleuthlab.ui.pieces.piece import Piece, piece_styles
from sleuthlab.ui.pieces.traits import BadValue, Items, whole

MOST_SIDES = 100
MOST_ROLLS = 1_000_000
_SHOWN = 6
_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")
_FULL = f"A die keeps at most {MOST_ROLLS:,} rolls."


class Die(Piece):
    """A click rolls it, and so does `roll`. Each roll follows from `seed` and its number.

    `rolls` is every face so far, and `value` the last one. Changing `sides` makes it a new die.

    >>> die = Die(seed=1)
    >>> die.roll(5)
    >>> die.rolls, die.value
    ((5, 2, 4, 5, 2), 2)
    """

    sheets = piece_styles(tabletop.STYLES, Path(__file__).with_suffix(".css"))
    label = "Die"
    learners_traits = ("seed", "rolls")

    sides = Int(6, min=2, max=MOST_SIDES)
    rolls = Items[int]()
    seed = Int()

    def __init__(self, sides: int = 6, seed: int | None = None, **traits: Any) -> None:
        self.seed = dealing.new_seed() if seed is None else seed
        self._luck, self._luck_at = self._luck_after(0), (self.seed, 0)
        self.sides = sides
        super().__init__(**traits)

    def roll(self, times: int = 1) -> None:
        if len(self.rolls) + whole("times", times, 0, MOST_ROLLS) > MOST_ROLLS:
            raise BadValue(_FULL)
        made = len(self.rolls)
        if self._luck_at != (self.seed, made):
            self._luck = self._luck_after(made)
        self._luck_at = self.seed, made + times
        self.rolls += tuple(self._luck.choices(range(1, self.sides + 1), times))

    @property
    def todo(self) -> str | None:
        return None if self.rolls else "Roll the die first."

    def progress(self) -> dict[str, Any]:
        """Thousands of rolls are saved at every click, so they go as digits."""
        rolls = bytes(self.rolls).translate(_DIGITS).decode() if self.sides < 10 else self.rolls
        return {"seed": self.seed, "rolls": rolls}

    def resume(self, progress: Any) -> None:
        super().resume({**progress, "rolls": [*map(int, progress.get("rolls", ()))]})

    def _luck_after(self, rolls: int) -> Luck:
        luck = Luck(f"die {self.seed}")
        for _ in range(rolls):
            luck.random()
        return luck

    @default("natural_width")
    def _natural_width(self) -> int:
        return 220

    @validate("rolls")
    def _faces_only(self, proposal: Any) -> tuple[int, ...]:
        if len(proposal.value) > MOST_ROLLS:
            raise BadValue(_FULL)
        faces: tuple[int, ...] = proposal.value
        # Each new roll brings all the old ones here again.
        if set(map(type, faces)) == {int} and 1 <= min(faces) <= max(faces) <= self.sides:
            return faces
        return tuple(whole("Each of rolls", face, 1, self.sides) for face in faces)

    @observe("rolls")
    def _show_last(self, _: object) -> None:
        before, last = self.value, self.rolls[-1] if self.rolls else None
        self.set_trait("value", last)
        if last and last == before:  # The same face again is still news.
            self.notify_change(Bunch(name="value", old=before, new=last, owner=self, type="change"))

    @observe("sides")
    def _start_again(self, _: object) -> None:
        self.rolls = ()

    def draw(self) -> Node:
        count = len(self.rolls)
        if self.value is None:
            face, heard = h.span(".kit-unrolled")[picture(die(None))], None
        else:
            face = tabletop.rolling_die(self.value, f"roll-{count}", self.sides)
            heard = f"Roll {count:,} is a {self.value}."
        control = on_click("roll", self.roll) if count < MOST_ROLLS else refused("roll", _FULL)
        earlier = self.rolls[-_SHOWN - 1 : -1]
        return [
            h.button(".kit-die", control, say(heard))[
                face, h.span(".sl-button.sl-primary")["Roll the die"]
            ],
            h.div(".kit-earlier")[
                (picture(die(each, self.sides), f"An earlier {each}") for each in earlier)
            ],
            h.p(".kit-caption")[self._count],
        ]

    def still(self) -> str:
        face = place(die(self.value, self.sides), 62, 16, 96, 96)
        return sheet(220, 152, face, text(self._count, 110, 136, 14, MUTED))

    @property
    def _count(self) -> str:
        count = len(self.rolls)
        return {0: "No rolls yet", 1: "1 roll"}.get(count, f"{count:,} rolls")
