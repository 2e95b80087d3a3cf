"""Which part each stroke belongs to."""

from collections.abc import Sequence

import numpy as np

from sleuthlab.painter.reader.features import Frame, boxed
from sleuthlab.painter.reader.trace import Trace
from sleuthlab.painter.suspects import PARTS


def sort_ink(ink: Trace, tags: Sequence[str | None]) -> tuple[dict[str, Trace], Frame | None]:
    """Each part's ink, and where the face is."""
    if not ink:
        return dict.fromkeys(PARTS, ink), None
    lines = {int(n): ink.at[ink.stroke == n] for n in np.unique(ink.stroke)}
    biggest = max(lines, key=lambda n: np.ptp(lines[n], axis=0).prod())
    face = boxed(lines[biggest])
    owners = np.zeros(len(tags), int)
    for n, line in lines.items():
        x, y = face.of(line).mean(0)
        guess = "eyes" if y < 0.1 else "mouth" if y > 0.45 else "nose" if abs(x) < 0.2 else "marks"
        guess = "contour" if n == biggest else "hair" if y < -0.6 or abs(x) > 0.9 else guess
        owners[n] = PARTS.index(tags[n] or guess)
    return {part: ink.only(owners[ink.stroke] == n) for n, part in enumerate(PARTS)}, face
