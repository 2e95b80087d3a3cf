"""Which part each stroke belongs to, from its tag, place, shape and turn in the order."""

from collections.abc import Sequence

import numpy as np

from sleuthlab.painter.reader import networks
from sleuthlab.painter.reader.features import Frame, boxed, sheet_features, stroke_features, whole
from sleuthlab.painter.suspects import PARTS
from sleuthlab.painter.trace import Floats, Ints, Trace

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
    face = _outline(ink) or _face(ink)
    seen = networks.chances("strokes", stroke_features(ink, face)) + _DOUBT
    if _CONTOUR not in tagged:
        # With no outline to go by, place says too little to overrule a tag.
        trust **= 3
    owners = np.repeat(_owners(_in_order(seen, trust), tagged), counts)
    inks = {part: ink.only(owners == n) for n, part in enumerate(PARTS)}
    return inks, boxed(inks["contour"].at) if inks["contour"] else None


def _face(ink: Trace) -> Frame:
    """Where the face seems to be, whether or not its outline is there."""
    frame = whole(ink)
    shift, growth = networks.outputs("sheet", sheet_features(ink, frame)).reshape(2, 2)
    return Frame(frame.middle + shift * frame.reach, frame.reach * np.exp(np.clip(growth, -2, 2)))


def _outline(ink: Trace) -> Frame | None:
    """A loop round nearly all the ink is a head with no hair, however its features are laid out."""
    starts, counts = ink.runs()
    sides = np.maximum.reduceat(ink.at, starts) - np.minimum.reduceat(ink.at, starts)
    n = sides.prod(1).argmax()
    line = ink.at[starts[n] : starts[n] + counts[n]]
    box = boxed(line)
    x, y = box.of(line).T
    sectors = np.unique(np.floor(np.arctan2(y, x) * 6 / np.pi) % 12)
    inside = (np.abs(box.of(ink.at)).max(1) < 1.1).mean()
    return box if len(sectors) >= 11 and inside > 0.9 else None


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
    """Untagged strokes lean on their neighbours, if the artist kept to one part at a time."""
    fits = seen * trust
    untagged = trust.min(1) == 1
    if not untagged.any():
        return fits
    # Two accounts of the artist are followed, forwards and backwards: one stays, and one roams.
    stay = np.array([[0.8], [0.0]])
    roam = (1 - stay) / len(PARTS)
    expected = np.ones((len(fits) + 1, 2, 2, len(PARTS))) / len(PARTS)
    totals = np.empty((len(fits), 2, 2, 1))
    for n, rows in enumerate(np.stack([fits, fits[::-1]], axis=1)[:, :, None]):
        belief = expected[n] * rows
        totals[n] = total = belief.sum(2, keepdims=True)
        expected[n + 1] = belief * (stay / total) + roam
    account = np.log(totals[:, 0]).sum(0).argmax()
    leaning = expected[:-1, 0, account] * expected[-2::-1, 1, account]
    return np.where(untagged[:, None], fits * leaning, fits)


def _owners(fits: Floats, tagged: Ints) -> Ints:
    """A part that was drawn in its own turn is never left blank."""
    owners: Ints = fits.argmax(1)
    for _ in PARTS:
        for part in set(tagged[tagged >= 0]) - set(owners):
            owners[tagged == part] = part
    return owners
