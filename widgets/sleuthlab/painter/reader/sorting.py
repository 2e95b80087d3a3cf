"""Which part each stroke belongs to, from its tag, its place and shape, and its turn in the order."""

from collections.abc import Sequence

import numpy as np

from sleuthlab.painter.reader import networks
from sleuthlab.painter.reader.features import Frame, boxed, stroke_features, whole
from sleuthlab.painter.reader.trace import Floats, Ints, Trace
from sleuthlab.painter.suspects import PARTS

# How likely a tag is on a stroke of the part before it, and of any other, against one of its own.
_LATE = 0.05
_ASTRAY = 0.004
# No network is trusted to rule a part out.
_DOUBT = 0.001
_CONTOUR = PARTS.index("contour")


def sort_ink(ink: Trace, tags: Sequence[str | None]) -> tuple[dict[str, Trace], Frame | None]:
    """Each part's ink, and where the face is, if it has an outline."""
    if not ink:
        return dict.fromkeys(PARTS, ink), None
    starts, counts = ink.runs()
    tagged = np.array([PARTS.index(tag) if (tag := tags[n]) else -1 for n in ink.stroke[starts]])
    trust = _trust(tagged)
    seen = networks.chances("sheet", stroke_features(ink, whole(ink))) + _DOUBT
    outline = np.repeat(_owners(seen * trust, tagged) == _CONTOUR, counts)
    if outline.any():
        seen = networks.chances("face", stroke_features(ink, boxed(ink.at[outline]))) + _DOUBT
    else:
        # With no face to go by, place says too little to overrule a tag.
        trust **= 3
    owners = np.repeat(_owners(_in_order(seen, trust), tagged), counts)
    inks = {part: ink.only(owners == n) for n, part in enumerate(PARTS)}
    return inks, boxed(inks["contour"].at) if inks["contour"] else None


def _trust(tagged: Ints) -> Floats:
    trust = np.ones((len(tagged), len(PARTS)))
    now = before = -1
    for row, tag in zip(trust, tagged, strict=True):
        if tag < 0:
            continue
        if tag != now:
            now, before = tag, now
        row[:] = _ASTRAY
        if before >= 0:
            row[before] = _LATE
        row[tag] = 1
    return trust


def _in_order(seen: Floats, trust: Floats) -> Floats:
    """Untagged strokes lean on their neighbours, as far as the artist kept to one part at a time."""
    fits = seen * trust
    untagged = trust.min(1) == 1
    if not untagged.any():
        return fits
    # Two accounts of the artist are followed at once: one who stays with a part, and one who roams.
    stay = np.array([[0.8], [0.0]])
    passes = []
    for rows in (fits, fits[::-1]):
        expected = np.ones((len(rows) + 1, 2, len(PARTS))) / len(PARTS)
        totals = np.empty((len(rows), 2, 1))
        for n, row in enumerate(rows):
            belief = expected[n] * row
            totals[n] = belief.sum(1, keepdims=True)
            expected[n + 1] = belief * (stay / totals[n]) + (1 - stay) / len(PARTS)
        passes.append(expected[:-1])
    account = np.log(totals).sum(0).argmax()
    leaning = (passes[0] * passes[1][::-1])[:, account]
    return np.where(untagged[:, None], fits * leaning, fits)


def _owners(fits: Floats, tagged: Ints) -> Ints:
    """A part that was drawn in its own turn is never left blank."""
    owners: Ints = fits.argmax(1)
    for _ in PARTS:
        for part in set(tagged[tagged >= 0]) - set(owners):
            owners[tagged == part] = part
    return owners
