"""Lesson 1's material: the learner's own rolls, and what can be counted in them."""

from collections import Counter
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from sleuthlab.course.luck import Luck
from sleuthlab.maths import pushes

SIDES = pushes.FACES
FACES = range(1, SIDES + 1)
FEW = 10  # Rolled by hand. The computer carries on from there.
MANY = 10_000
LONGEST_WAIT = 10
DICE = (4, 6, 8, 10, 12, 20)

Face = Annotated[int, Meta(ge=1, le=SIDES)]
Gap = Annotated[int, Meta(ge=1, le=SIDES + 1)]


class Rolls(Struct):
    staged: list[Face] = []  # Rolled at the witness in the opening scene.
    digits: Annotated[str, Meta(pattern=rf"\A[1-{SIDES}]*\Z", max_length=MANY)] = ""
    picked: set[Face] = set()
    gaps: list[Gap] = []  # Those tried on the slider, the latest last.
    wait: Annotated[int, Meta(ge=0, le=LONGEST_WAIT)] = 0  # 0 until the rolls are searched.
    limit: Annotated[int, Meta(ge=0, le=SIDES)] = 0
    sides: Annotated[int, Meta(ge=min(DICE), le=max(DICE))] = 12
    far: Annotated[int, Meta(ge=1, le=max(DICE))] = 4

    @property
    def faces(self) -> list[int]:
        return list(map(int, self.digits))

    def roll_until(self, count: int, seed: int) -> None:
        more = min(count, MANY) - len(self.digits)
        self.digits += "".join(map(str, roll(more, f"{seed} from {len(self.digits)}")))


def roll(count: int, seed: str, sides: int = SIDES) -> list[int]:
    return Luck(seed).choices(range(1, sides + 1), k=count)


def worked(faces: list[int], gap: int) -> int:
    return sum(face >= gap for face in faces)


def after_waiting(faces: list[int], wait: int) -> Counter[int]:
    """What came next, each time that the last `wait` rolls held no six."""
    following: Counter[int] = Counter()
    since_six = 0
    for face, next_face in pairwise(faces):
        since_six = 0 if face == 6 else since_six + 1
        if since_six >= wait:
            following[next_face] += 1
    return following


def first_wait(faces: list[int], wait: int) -> list[int]:
    """The first `wait` rolls in a row with no six, or nothing if there are none."""
    runs = (faces[start : start + wait] for start in range(len(faces) - wait + 1))
    return next((run for run in runs if 6 not in run), [])
