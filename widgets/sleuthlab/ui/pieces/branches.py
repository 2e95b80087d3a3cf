"""The shape of a probability tree, and how it is laid out on a page."""

import reprlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import htpy as h
from htpy import Element, Node

from sleuthlab.ui.pieces.chances import Chance
from sleuthlab.ui.pieces.traits import BadValue

STYLES = Path(__file__).with_name("tree.css")
MOST_STAGES = 4
MOST_ENDINGS = 16
_SLACK = Fraction(1, 10**9)  # For floats.
_ROOMY = 3  # With no more endings than this, there is room for a chance halfway along its branch.


@dataclass(frozen=True)
class Branch:
    """Or the root, which has no `names`. `chances` are those of every branch on the way to it."""

    names: tuple[str, ...]
    chances: tuple[Chance, ...]
    onward: tuple["Branch", ...]

    @property
    def path(self) -> str:
        return ", ".join(self.names)

    @property
    def chance(self) -> Chance:
        """Of getting here."""
        product = Chance(Fraction(1))
        for chance in self.chances:
            product *= chance
        return product

    def walk(self) -> Iterator["Branch"]:
        """Itself and all that follows, in the order in which to read them."""
        yield self
        for branch in self.onward:
            yield from branch.walk()

    @property
    def endings(self) -> list["Branch"]:
        return [branch for branch in self.walk() if not branch.onward]

    @property
    def forks(self) -> list["Branch"]:
        """In the order that they grow."""
        return sorted((each for each in self.walk() if each.onward), key=lambda b: len(b.names))

    @property
    def stages(self) -> int:
        return max(len(ending.names) for ending in self.endings)


def read(given: object, names: tuple[str, ...] = (), chances: tuple[Chance, ...] = ()) -> Branch:
    """From a dict of each branch's chance, or of its chance and the dict that follows it."""
    where = f"The branches after {', '.join(names)!r}" if names else "branches"
    if not isinstance(given, Mapping) or not given:
        raise BadValue(f"{where} must be a dict of names and chances, not {reprlib.repr(given)}.")
    if len(names) == MOST_STAGES or len(given) > MOST_ENDINGS:
        raise _too_big()
    onward = []
    for name, each in given.items():
        forks = isinstance(each, tuple | list) and len(each) == 2
        further = (*names, str(name))
        chance = Chance.read(f"In branches, {', '.join(further)!r}", each[0] if forks else each)
        way = (*chances, chance)
        onward.append(read(each[1], further, way) if forks else Branch(further, way, ()))
    total = sum((branch.chances[-1] for branch in onward), Chance(Fraction(0)))
    if abs(total.value - 1) > _SLACK:
        raise BadValue(f"{where} must add up to 1, not {total}.")
    branch = Branch(names, chances, tuple(onward))
    if len(branch.endings) > MOST_ENDINGS:
        raise _too_big()
    if len({each.path for each in branch.walk()}) < len([*branch.walk()]):
        raise BadValue(f"{where} have two paths with one name.")
    return branch


def _too_big() -> BadValue:
    return BadValue(f"branches can have at most {MOST_STAGES} stages and {MOST_ENDINGS} endings.")


class Layout:
    """Places, as percentages across and down. The endings begin at `right`."""

    def __init__(self, root: Branch) -> None:
        self.root, self._stages = root, root.stages
        self._rows = [ending.path for ending in root.endings]
        self.roomy = len(self._rows) <= _ROOMY
        self.right = {1: 58, 2: 66}.get(self._stages, 72)
        self._left = 7 if self._stages < 3 else 5
        self._step = (self.right - self._left) / self._stages

    def node(self, branch: Branch) -> tuple[float, float]:
        if branch.onward:
            first, last = (self.node(branch.onward[end])[1] for end in (0, -1))
            return self._left + self._step * len(branch.names), (first + last) / 2
        return self.right, 100 * (self._rows.index(branch.path) + 0.5) / len(self._rows)

    def token(self, fork: Branch, branch: Branch) -> tuple[float, float]:
        (x, y), (far_x, far_y) = self.node(fork), self.node(branch)
        if self.roomy:
            return (x + far_x) / 2, (y + far_y) / 2
        return x + self._step * 0.6, far_y

    def line(self, fork: Branch, branch: Branch) -> str:
        (x, y), (far_x, far_y) = self.node(fork), self.node(branch)
        bend = far_x if self.roomy else x + self._step * 0.42
        middle = (x + bend) / 2
        return f"M{x:g} {y:g}C{middle:g} {y:g} {middle:g} {far_y:g} {bend:g} {far_y:g}H{far_x:g}"


def drawn(
    root: Branch,
    grown: int,
    node: Callable[[Branch], Node],
    token: Callable[[Branch], Element],
    ending: Callable[[Branch], Element],
    lit: Sequence[str] = (),
) -> Element:
    """The first `grown` forks have their branches. Those whose paths are `lit` stand out."""
    layout, opened = Layout(root), root.forks[:grown]

    def at(place: tuple[float, float], key: str, inside: Node) -> Element:
        style = f"left:{place[0]:g}%;top:{place[1]:g}%"
        return h.div(style=style, data_key=key)[inside]

    def parts(branch: Branch) -> Iterator[Element]:
        if not branch.onward:
            yield h.div(".kit-end", style=f"grid-row:{root.endings.index(branch) + 1}")[
                ending(branch)
            ]
            return
        yield at(layout.node(branch), f"node {branch.path}", node(branch))
        for each in branch.onward if branch in opened else ():
            yield at(layout.token(branch, each), f"token {each.path}", token(each))
            yield from parts(each)

    lines = (
        h.Element("path")(
            d=layout.line(fork, branch),
            class_={"kit-lit": branch.path in lit, "kit-to-come": fork not in opened},
            data_key=f"{at}-{n}-{fork in opened:d}",
        )
        for at, fork in enumerate(root.forks)
        for n, branch in enumerate(fork.onward)
    )
    shape = f"--right:{layout.right}%;--rows:{len(root.endings)};--stages:{root.stages}"
    return h.div(class_={"kit-tree": True, "kit-roomy": layout.roomy}, style=shape)[
        h.svg(viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden="true")[lines],
        parts(root),
    ]
