"""Which part each stroke belongs to. Its ink decides, and its turn and order are hints."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sleuthlab.painter.reader import habits, networks
from sleuthlab.painter.reader.context import context_features
from sleuthlab.painter.suspects import PARTS
from sleuthlab.painter.trace import Floats, Ints, Mask, Trace

# No network is trusted to rule a part out.
_DOUBT = 0.0005
_SURELY_BLANK = 0.85
# For a part whose own turn has ink, which may be a try that the networks do not recognise.
_BLANK_THOUGH_TRIED = 0.93
_SURELY_SORTED = 0.75
_FULL_SAY = 6
_ALIKE = 0.97
_MOST_RUNS = 100


@dataclass(frozen=True)
class Sorted:
    """`owners` has each step's part and `turns` its turn. The others have a flag for each part."""

    owners: Ints
    turns: Ints
    blank: Mask
    muddled: Mask

    @property
    def nearly_on_time(self) -> bool:
        """Whether some ink has left its turn's part, though every turn has ink of its own part."""
        kept = self.owners == self.turns
        return not kept.all() and bool(np.isin(self.turns, self.turns[kept]).all())


def sort_ink(ink: Trace, tags: Sequence[str | None]) -> Sorted:
    if not ink:
        return Sorted(ink.stroke, ink.stroke, np.full(len(PARTS), True), np.full(len(PARTS), False))
    starts, counts = ink.runs()
    turns = np.array(
        [PARTS.index(tag) if (tag := tags[n]) else habits.NO_TURN for n in ink.stroke[starts]]
    )
    seen = networks.chances("context", context_features(ink))
    firsts = _runs(seen, turns, _carried_on(ink, starts))
    chances, blank = habits.weighed(_looks(seen, firsts), turns[firsts])
    owners = chances.argmax(1)
    unclaimed = np.bincount(owners, minlength=len(PARTS)) == 0
    needed = np.where(np.isin(range(len(PARTS)), turns), _BLANK_THOUGH_TRIED, _SURELY_BLANK)
    return Sorted(
        np.repeat(owners, np.add.reduceat(counts, firsts)),
        np.repeat(turns, counts),
        unclaimed & (blank >= needed),
        np.maximum(chances, 1 - chances).min(0) < _SURELY_SORTED,
    )


def _looks(seen: Floats, firsts: Ints) -> Floats:
    """Strokes that look alike are misread alike, so twenty are not twenty times the evidence."""
    shares = seen / np.linalg.norm(seen, axis=1, keepdims=True)
    say = np.minimum(1, _FULL_SAY / (shares @ shares.sum(0)))
    evidence = np.add.reduceat(say[:, None] * np.log(seen + _DOUBT), firsts)
    return networks.softmax(evidence) + 1e-30


def _carried_on(ink: Trace, starts: Ints) -> Mask:
    """For each stroke but the first, whether it goes on from the very spot where the last ended."""
    ends, tails = starts[1:] - 1, starts[1:]
    gaps = ink.at[tails] - ink.at[ends] - (ink.run[tails] + ink.run[ends]) / 2
    return np.asarray(np.abs(gaps).max(1) < 1e-6)


def _runs(seen: Floats, turns: Ints, carried_on: Mask) -> Ints:
    """Where each run of strokes starts. A run is plainly all one part, so it is weighed as one."""
    alike = np.maximum(carried_on, (seen[1:] * seen[:-1]).sum(1))
    alike = np.append(0, alike * (turns[1:] == turns[:-1]))
    weakest = np.argsort(alike, kind="stable")[:_MOST_RUNS]
    return np.sort(weakest[alike[weakest] < _ALIKE])
