"""Every variant of every part, as a child of ten might draw it from the witnesses' words.

The sketch reader is measured on these, so it must never be built from them or tuned to them.
Nothing here comes from the portraits' geometry. A model wrote the shapes; no child drew them.
Coordinates are hundredths of the sheet, y down, round a head from (27, 28) to (73, 80).
"""

from itertools import pairwise
from math import cos, radians, sin


def line(*numbers):
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def arc(x, y, wide, tall, start, end):
    """Degrees run clockwise from three o'clock."""
    angles = (radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + wide * cos(angle), y + tall * sin(angle)) for angle in angles]


def ring(x, y, wide, tall=None):
    return arc(x, y, wide, tall or wide, -100, 270)


def dot(x, y):
    return [(x, y)]


def blob(x, y, size):
    """A spot coloured in with a spiral."""
    return [(x + size * n / 30 * cos(n * 0.7), y + size * n / 30 * sin(n * 0.7)) for n in range(31)]


def cup(x, y, wide, tall):
    return arc(x, y, wide, tall, 180, 0)


def arch(x, y, wide, tall):
    return arc(x, y, wide, tall, 180, 360)


def spokes(x, y, wide, tall, start, end, count, reach):
    """Pairs of points: one on the arc and one `reach` beyond it."""
    angles = (radians(start + (end - start) * n / (count - 1)) for n in range(count))
    return [
        [(x + (wide + r) * cos(a), y + (tall + r) * sin(a)) for r in (0, reach)] for a in angles
    ]


def zigzag(x, y, wide, tall, start, end, teeth, reach):
    pairs = spokes(x, y, wide, tall, start, end, 2 * teeth + 1, reach)
    return [pair[n % 2] for n, pair in enumerate(pairs)]


def bumps(x, y, wide, tall, start, end, count, reach):
    pairs = spokes(x, y, wide, tall, start, end, 6 * count + 1, reach)
    lifts = (abs(sin(radians(30 * n))) for n in range(len(pairs)))
    return [_between(*pair, lift) for pair, lift in zip(pairs, lifts, strict=True)]


def loops(x, y, wide, tall, start, end, count, size):
    pairs = spokes(x, y, wide, tall, start, end, 10 * count + 1, 0)
    return [
        (px + size * cos(radians(36 * n)), py + size * sin(radians(36 * n)))
        for n, ((px, py), _) in enumerate(pairs)
    ]


def curve(*numbers):
    """A line with its corners rounded off."""
    points = line(*numbers)
    for _ in range(3):
        cuts = [_between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cuts, points[-1]]
    return points


def both(*strokes):
    """The strokes and their mirror images."""
    return [*strokes, *([(100 - x, y) for x, y in stroke] for stroke in strokes)]


def _between(a, b, share):
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


# A way of drawing reads best on one line.
# ruff: noqa: E501
# fmt: off
EAR = arc(27, 54, 4, 5, 90, 270)
CAP = arch(50, 46, 24, 21)
SMILE = cup(50, 67, 9, 5)
OPEN_EYE = [ring(41, 48, 3.5), dot(41, 48)]

WAYS = {
    "contour": {
        "round": [[ring(50, 54, 25)], [arch(50, 54, 25, 26), cup(50, 54, 25, 25)]],
        "square": [
            [line(27, 30, 73, 30, 73, 79, 27, 79, 27, 29)],
            [line(27, 29, 27, 79), line(26, 30, 74, 30), line(73, 30, 73, 79), line(27, 78, 73, 78)],
            [curve(50, 29, 68, 29, 74, 29, 74, 36, 74, 72, 74, 79, 67, 79, 33, 79, 26, 79, 26, 72, 26, 36, 26, 29, 33, 29, 52, 29)],
        ],
        "pointed": [
            [arch(50, 48, 24, 20) + line(74, 48, 50, 84, 26, 48)],
            [arch(50, 50, 23, 22), curve(27, 50, 31, 66, 50, 84), curve(73, 50, 69, 66, 50, 84)],
            [line(23, 31, 77, 31, 50, 87, 23, 31)],
        ],
        "long": [[ring(50, 54, 17, 31)], [arch(50, 39, 16, 15) + cup(50, 70, 16, 15)[::-1] + dot(34, 38)]],
        "pear": [
            [curve(50, 27, 63, 28, 65, 47, 79, 62, 74, 81, 50, 82, 26, 81, 21, 62, 35, 47, 37, 28, 51, 27)],
            [arch(50, 47, 16, 19), arc(50, 64, 27, 18, -55, 235)],
        ],
        "diamond": [
            [line(50, 23, 77, 54, 50, 86, 23, 54, 50, 23)],
            [line(50, 24, 24, 51, 50, 86), line(50, 24, 76, 51, 50, 86)],
        ],
    },
    "eyes": {
        "wide": [both(ring(41, 48, 6), blob(41, 48, 1.6), arch(41, 39, 4, 2)), both(ring(41, 47, 5, 6.5), dot(41, 48))],
        "sleepy": [both(ring(41, 48, 5, 3.5), line(36, 48, 46, 48), dot(41, 50)), both(line(36, 47, 46, 47), cup(41, 47, 5, 4), blob(41, 48.3, 1))],
        "smiling": [both(arch(41, 50, 4.5, 5)), both(line(37, 50, 41, 45, 45, 50)), both(arch(41, 50, 5, 3), arch(41, 43, 4, 1.5))],
        "winking": [[*OPEN_EYE, arch(59, 49, 4.5, 2)], [ring(41, 48, 4.5), blob(41, 48, 1.3), line(63, 45, 55, 48, 63, 51)], [*OPEN_EYE, line(55, 48, 64, 48)]],
        "glasses": [
            [*both(ring(40, 48, 6.5), dot(40, 48)), line(46.5, 48, 53.5, 48)],
            [*both(ring(41, 48, 6), blob(41, 48, 1), line(35, 47, 27, 45)), arch(50, 48, 3, 2)],
        ],
        "lashes": [both(ring(41, 49, 5, 3), dot(41, 49), *spokes(41, 49, 5, 3, 190, 250, 3, 4)), both(*OPEN_EYE, *spokes(41, 48, 3.5, 3.5, 215, 325, 4, 4))],
        "bushy": [
            both(dot(41, 50), line(35, 45, 36, 40, 38, 45, 39, 40, 41, 45, 42, 40, 44, 45, 45, 40, 47, 45)),
            both(ring(41, 50, 2), bumps(41, 43, 5, 1.3, 0, 360, 8, 1.5)),
            both(blob(41, 50, 1.2), *(line(x, 45, x + 1, 40) for x in range(36, 47, 2))),
        ],
        "stern": [both(line(35, 41, 47, 46), ring(41, 50, 3), dot(41, 50)), both(line(35, 41, 47, 46, 35, 42.5, 47, 47), blob(41, 50, 1.4))],
    },
    "mouth": {
        "smile": [[SMILE], [cup(50, 68, 10, 4), *both(line(38.5, 69, 41.5, 67))]],
        "grin": [
            [cup(50, 66, 11, 9), line(39, 66, 61, 66), line(41, 70, 59, 70), line(45, 66, 45, 74), line(50, 66, 50, 75), line(55, 66, 55, 74)],
            [cup(50, 67, 12, 7) + dot(38, 67), *both(line(43, 67, 43, 72), line(47.5, 67, 47.5, 74))],
        ],
        "surprised": [[ring(50, 70, 4)], [ring(50, 70, 3, 4.5), blob(50, 70, 2.6)]],
        "frown": [[arch(50, 73, 8, 5)], [curve(42, 72, 50, 66, 58, 72)]],
        "tongue": [[cup(50, 66, 9, 4), cup(50, 70, 3.5, 7), line(50, 70, 50, 74)], [line(42, 68, 58, 68), cup(51, 68, 4, 8)]],
        "lips": [
            [line(41, 70, 47, 66, 50, 68, 53, 66, 59, 70), cup(50, 70, 9, 4.5), line(41, 70, 59, 70)],
            [arch(46, 69, 4, 3) + arch(54, 69, 4, 3) + cup(50, 69, 8, 5)[::-1], line(42, 69, 58, 69)],
        ],
        "moustache": [
            both(curve(50, 66, 45, 62, 40, 68, 35, 63) + curve(35, 63, 37, 71, 46, 70, 50, 66)),
            [*both(curve(50, 65, 43, 69, 35, 68, 34, 62, 39, 62, 38, 65)), cup(50, 72, 4, 2)],
        ],
        "beard": [
            [cup(50, 68, 5, 3), zigzag(50, 60, 20, 17, 180, 0, 11, 7)],
            [cup(50, 68, 5, 3), bumps(50, 60, 22, 25, 180, 0, 8, 3), curve(28, 60, 38, 67, 50, 62, 62, 67, 72, 60)],
            [cup(50, 67, 6, 3), *spokes(50, 61, 17, 14, 170, 10, 13, 8)],
        ],
    },
    "hair": {
        "bald": [both(arc(26, 54, 8, 8, 80, 280), bumps(26, 41, 3, 3, 0, 360, 5, 1.6)), both(ring(22, 54, 5, 8), *spokes(29, 44, 2, 2, 180, 250, 3, 5))],
        "spiky": [[zigzag(50, 50, 23, 22, 180, 360, 8, 11)], spokes(50, 52, 23, 24, 190, 350, 11, 10), [zigzag(50, 50, 23, 21, 195, 345, 6, 12), *both(EAR)]],
        "curly": [[bumps(50, 44, 29, 26, 155, 385, 9, 5)], [loops(50, 48, 27, 25, 170, 370, 12, 4.5)], [bumps(50, 44, 29, 26, 160, 380, 10, 4), bumps(50, 50, 21, 12, 185, 355, 6, 3)]],
        "long": [both(curve(50, 26, 25, 25, 21, 55, 21, 92), curve(50, 27, 32, 36, 27, 55, 27, 92)), both(*(curve(50, 27, 28 - n, 26 - n / 2, 26 - n, 55, 26 - n, 91) for n in (0, 4, 8)))],
        "bob": [[dot(21, 76) + arch(50, 50, 29, 27) + dot(79, 76), line(29, 39, 71, 39)], [line(29, 39, 29, 75, 20, 75) + arch(50, 50, 30, 27) + line(80, 75, 71, 75, 71, 39, 29, 39)]],
        "bun": [[CAP, ring(50, 18, 7)], [blob(50, 20, 8), *both(curve(50, 29, 42, 39, 28, 43))], [CAP, ring(50, 19, 8, 6), arch(50, 46, 23, 9), *both(EAR)]],
        "pigtails": [
            [CAP, *both(ring(28, 33, 2), curve(26, 32, 14, 28, 10, 42, 13, 54) + curve(13, 54, 21, 45, 26, 34))],
            [CAP, *both(curve(29, 34, 17, 26, 9, 42), curve(29, 34, 18, 31, 13, 48), curve(29, 34, 21, 36, 18, 50))],
        ],
        "plaits": [
            [CAP, *both(*(ring(23, y, 3.5, 4) for y in (51, 59, 67, 75, 83)), line(20, 93, 23, 87, 26, 93))],
            [CAP, *both(line(26, 46, 19, 54, 27, 62, 19, 70, 27, 78, 19, 90), line(22, 46, 27, 54, 19, 62, 27, 70, 19, 78, 27, 90))],
        ],
        "mohawk": [[line(43, 29, 41, 14, 46, 23, 50, 9, 54, 23, 59, 14, 57, 29)], [*spokes(50, 42, 13, 13, 248, 292, 5, 17), *both(EAR)]],
        "quiff": [[curve(28, 42, 25, 20, 48, 10, 66, 18, 78, 11) + curve(78, 11, 75, 28, 55, 35, 28, 40)], [*(curve(x, 36, x - 4, 16 + x / 8, x + 14, 9 + x / 8, x + 24, 14 + x / 8) for x in (33, 42, 51)), *both(EAR)]],
        "parting": [[CAP, curve(39, 28, 50, 39, 74, 43), curve(39, 28, 34, 39, 26, 45), *both(EAR)], [CAP + curve(74, 46, 62, 36, 38, 36, 26, 46), line(38, 28, 40, 37)]],
        "ponytail": [
            [CAP, ring(67, 28, 2.3), curve(69, 26, 84, 19, 89, 42, 84, 66) + curve(84, 66, 79, 45, 77, 32, 69, 29)],
            [CAP, *(curve(68, 31, 79 + n, 23 - n, 79 + n, 48, 80 + n, 68) for n in (0, 4, 8))],
        ],
    },
    "nose": {
        "button": [[ring(50, 58, 3)], [ring(50, 58, 2.6, 2.2)]],
        "triangle": [[line(50, 53, 54, 61, 46, 61, 50, 53)], [line(46, 61, 50, 54, 54, 61), line(45.5, 61, 54.5, 61)]],
        "long": [[dot(48, 48) + cup(50, 61, 2.3, 2.5) + dot(52, 48)], [ring(50, 56, 2, 7.5)], [line(49, 47, 49, 63, 53, 63)]],
        "wide": [[cup(44.5, 58, 2, 2.5) + cup(50, 59, 3.5, 3) + cup(55.5, 58, 2, 2.5)], [ring(50, 59, 7, 3), *both(dot(47, 59.5))]],
        "pointy": [[line(50, 52, 59, 60, 49, 61)], [line(49, 54, 61, 58), line(61, 58, 49, 61)]],
        "tiny": [both(dot(48.3, 59)), both(ring(48, 59, 0.6))],
    },
    "marks": {
        "scar": [[line(32, 56, 40, 65), line(32, 60, 36, 56), line(34, 62.5, 38, 58.5), line(36, 65, 40, 61)], [line(36, 55, 35, 66), *(line(33, y, 38, y) for y in (58, 61, 64))]],
        "freckles": [both(dot(34, 58), dot(38, 57), dot(36, 60.5), dot(40, 61), dot(33, 62)), both(dot(35, 58), dot(39, 59), dot(36, 62))],
        "mole": [[blob(37, 61, 1.5)], [dot(36, 62)], [ring(37, 60, 1.2)]],
        "wrinkles": [
            [line(40, 34, 60, 34), line(39, 37, 61, 37), *both(cup(41, 54, 4, 2))],
            [*(curve(39, y, 44, y - 2, 50, y + 1, 56, y - 2, 61, y) for y in (33, 36, 39)), *both(curve(39, 58, 35, 63, 37, 69))],
        ],
        "earrings": [both(ring(25, 63, 4)), both(line(26, 57, 26, 60), ring(26, 64, 3, 4))],
        "plaster": [
            [line(30, 61, 39, 55, 42, 59, 33, 65, 30, 61), line(33, 59, 36, 63), line(36, 57, 39, 61)],
            [line(30, 58, 42, 60, 41, 65, 29, 63, 30, 58), line(34, 60, 37, 60.5, 36.7, 63, 33.7, 62.5, 34, 60)],
        ],
        "star": [[line(33, 65, 36, 55, 39, 65, 31, 59, 41, 59, 33, 65)], [zigzag(36, 60, 2.2, 2.2, -126, 234, 5, 3.2)]],
    },
}
# fmt: on

_ON_THE_OUTLINE = {("mouth", "beard"), ("marks", "earrings")}
_HEAD_WIDTH = 46


def width(strokes):
    across = [x for stroke in strokes for x, _ in stroke]
    return max(across) - min(across)


def face(parts, rng):
    """Each part's strokes in 0..1, drawn one of its ways. Hair follows the head that was drawn."""
    ways = {part: rng.choice(WAYS[part][variant]) for part, variant in parts.items()}
    drawn = {}
    for part, strokes in ways.items():
        follows = part == "hair" or (part, parts[part]) in _ON_THE_OUTLINE
        fit = min(1.1, width(ways["contour"]) / _HEAD_WIDTH) if follows else 1
        drawn[part] = [[(0.5 + (x - 50) * fit / 100, y / 100) for x, y in s] for s in strokes]
    return drawn
