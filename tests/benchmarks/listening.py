"""How often the computer detective mishears hard phrases, and settles plain ones unasked.

    python -m tests.benchmarks.listening [-v] [FILE.tsv ...]

A file has the columns kind (plain or hard), part, said (with " | " between statements) and meant
(variants joined by "/", or "-" when nothing may be drawn).
"""

import argparse
import csv
from pathlib import Path
from typing import NamedTuple

from sleuthlab.painter.listening import understand

PHRASES = Path(__file__).parents[1] / "painter" / "phrases.tsv"


class Trial(NamedTuple):
    kind: str
    part: str
    said: str
    meant: str
    drawn: str | None

    @property
    def right(self):
        return self.drawn in self.meant.split("/")

    @property
    def misheard(self):
        return self.drawn is not None and not self.right


def trials(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            drawn = understand(row["part"], row["said"].split(" | ")).variant
            yield Trial(row["kind"], row["part"], row["said"], row["meant"].strip(), drawn)


def share(some, among):
    return f"{sum(some)} of {len(among)} ({sum(some) / max(1, len(among)):.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*", default=[PHRASES])
    parser.add_argument("-v", "--verbose", action="store_true", help="list the misses")
    options = parser.parse_args()
    tried = [trial for path in options.files for trial in trials(path)]
    hard, plain = ([each for each in tried if each.kind == kind] for kind in ("hard", "plain"))
    if options.verbose:
        for each in tried:
            if each.misheard or (each.kind == "plain" and not each.right):
                print(*each[:4], f"drew {each.drawn}" if each.drawn else "asked", sep="\t")
    print("Hard, misheard:", share([each.misheard for each in hard], hard))
    print("Plain, settled rightly with no question:", share([each.right for each in plain], plain))
    print("Plain, misheard:", share([each.misheard for each in plain], plain))


if __name__ == "__main__":
    main()
