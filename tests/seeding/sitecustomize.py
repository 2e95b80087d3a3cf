"""Seeds every deal. Python runs this in each server and kernel that a test starts.

A draw depends only on the running test and on how many draws it has made. Both are in a file, so
that two learners' kernels are dealt different things, and the same things on every run.
"""

import hashlib
import os
from pathlib import Path
from random import Random

SETTING = "SLEUTHLAB_TEST_DEALS"


class Seeded(Random):
    def getrandbits(self, bits):
        with Path(os.environ[SETTING]).open("a+b", buffering=0) as deals:
            deals.write(b".")
            drawn = deals.tell()
            deals.seek(0)
            seed = hashlib.sha256(deals.readline() + b"%d" % drawn).digest()
        return Random(seed).getrandbits(bits)


def begin(test):
    Path(os.environ[SETTING]).write_text(f"{test}\n", encoding="utf-8")


try:
    from sleuthlab import dealing
except ImportError:
    pass  # An installer, or some other Python that a test has started.
else:
    dealing.source = Seeded()
