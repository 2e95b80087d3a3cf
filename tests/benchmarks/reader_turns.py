"""Print how many of a poster's grades survive when the same ink is drawn at other times.

    python -m tests.benchmarks.reader_turns [--each 10] [--seed 0]

The outline's turn is first, and the others are dealt. One part in twelve is left out, and one in
six is graded against another variant, as if it had been misheard. A grade is kept only if the very
same one is suggested.
"""

import argparse
from collections import Counter
from dataclasses import dataclass
from random import Random

from sleuthlab.painter import hand
from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.painter.reader import read_poster
from sleuthlab.painter.round import Grade
from sleuthlab.painter.suspects import PARTS, VARIANTS, suspects
from tests.benchmarks import reader_posters

LEFT_OUT = 1 / 12
MISHEARD = 1 / 6
LAST = len(PARTS) - 1


@dataclass(frozen=True)
class Sitting:
    """`strokes` are tagged with their true parts, and `truth` is what they are graded against."""

    strokes: tuple[Stroke, ...]
    turns: list[str]
    meant: dict[str, str]
    truth: dict[str, str]

    def drawing(self, habit, rng):
        """A habit gives each stroke a turn, or None for no tag, in the order of drawing."""
        on_time = [(self.turns.index(stroke.part), stroke) for stroke in self.strokes]
        timed = habit(sorted(on_time, key=lambda pair: pair[0]), rng)
        return Drawing(
            tuple(
                Stroke(stroke.points, stroke.pen, None if turn is None else self.turns[turn])
                for turn, stroke in timed
            )
        )


def moved(timed, when):
    """Within a turn, what is overdue comes first."""
    pairs = [(min(LAST, max(0, when(turn))), stroke) for turn, stroke in timed]
    return sorted(pairs, key=lambda pair: pair[0])


def one_late(timed, late):
    return moved(timed, lambda turn: turn + (turn == late))


def any_order(timed, rng):
    order = rng.sample(range(len(PARTS)), len(PARTS))
    return sorted(timed, key=lambda pair: order[pair[0]])


def any_turn(timed, rng):
    return moved(timed, [rng.randint(0, LAST) for _ in PARTS].__getitem__)


def touched_up(timed, rng):
    """Three parts each get their last third in some later turn."""
    pairs = list(timed)
    for turn in rng.sample(range(LAST), 3):
        own = [n for n, pair in enumerate(timed) if pair[0] == turn]
        later = rng.randint(turn + 1, LAST) + rng.choice((-0.1, 0.1))
        for n in own[len(own) - (len(own) + 1) // 3 :]:
            pairs[n] = later, timed[n][1]
    return [(round(turn), stroke) for turn, stroke in sorted(pairs, key=lambda pair: pair[0])]


HABITS = {
    "On time": lambda timed, _: timed,
    "Every part a turn late": lambda timed, _: moved(timed, lambda turn: turn + 1),
    "The outline a turn late": lambda timed, _: one_late(timed, 0),
    "Another part a turn late": lambda timed, rng: one_late(timed, rng.randrange(1, LAST)),
    "All in the last turn": lambda timed, _: [(LAST, stroke) for _, stroke in timed],
    "The same, parts in any order": lambda timed, rng: [
        (LAST, stroke) for _, stroke in any_order(timed, rng)
    ],
    "Every part a turn early": lambda timed, _: moved(timed, lambda turn: turn - 1),
    "Each part in any turn": any_turn,
    "Three parts touched up later": touched_up,
    "No tags": lambda timed, _: [(None, stroke) for _, stroke in timed],
    "No tags, strokes in any order": lambda timed, rng: [
        (None, stroke) for _, stroke in rng.sample(timed, len(timed))
    ],
}
ARTISTS = {
    "A child's style": reader_posters.poster,
    "The computer's hand": lambda suspect, rng: hand.draw(suspect.parts, rng),
}


def sitting(drawing, meant, rng):
    shown = [part for part in PARTS if rng.random() >= LEFT_OUT]
    truth = {
        part: rng.choice([other for other in VARIANTS[part] if other != variant])
        if rng.random() < MISHEARD
        else variant
        for part, variant in meant.items()
    }
    strokes = tuple(stroke for stroke in drawing.strokes if stroke.part in shown)
    return Sitting(strokes, ["contour", *rng.sample(PARTS[1:], LAST)], dict(meant), truth)


def sittings(artist, each, seed):
    rng = Random(f"turns {seed}")
    return [sitting(artist(suspect, rng), suspect.parts, rng) for suspect in suspects() * each]


def shares(cases, habits=HABITS, read=read_poster):
    """For each habit, the shares that the columns of `report` name."""
    rng = Random(0)
    on_time = [read(case.drawing(HABITS["On time"], rng)) for case in cases]
    found = {}
    for name in habits:
        hits, chances = Counter(), Counter()
        for case, before in zip(cases, on_time, strict=True):
            reading = read(case.drawing(HABITS[name], rng))
            for measure, hit in _outcomes(case, before, reading):
                hits[measure] += hit
                chances[measure] += 1
        found[name] = {measure: hits[measure] / chances[measure] for measure in chances}
    return found


def _outcomes(case, before, reading):
    inked = {stroke.part for stroke in case.strokes}
    for part, truth in case.truth.items():
        grade = reading.grade(part, truth)
        if expected := before.grade(part, truth):
            yield "kept", grade is expected
        if part not in inked:
            yield "blank seen", not reading.drawn(part)
            continue
        yield "called blank", not reading.drawn(part)
        if truth == case.meant[part]:
            yield "right, good", grade is Grade.GOOD
            yield "right, no", grade is Grade.NO


def report(title, found):
    columns = "kept", "right, good", "right, no", "called blank", "blank seen"
    print(f"{title:32}", *(f"{column:>13}" for column in columns))
    for name, row in found.items():
        print(f"  {name:30}", *(f"{row[column]:13.1%}" for column in columns))


def main():
    parser = argparse.ArgumentParser(description="Measure the reader on parts drawn out of turn.")
    parser.add_argument("--each", type=int, default=10, help="posters of each suspect")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for title, artist in ARTISTS.items():
        report(title, shares(sittings(artist, args.each, args.seed)))


if __name__ == "__main__":
    main()
