"""What a learner may rely on, by their own account."""

from collections import Counter


class Ledger:
    """A deed is `doubtful` from its press until the page confirms it."""

    def __init__(self):
        self.confirmed, self.doubtful = Counter(), Counter()

    def confirm(self):
        self.confirmed += self.doubtful
        self.doubtful.clear()

    def audit(self, stored):
        """`stored` counts the deeds that the class database has."""
        lost, extra = self.confirmed - stored, stored - self.confirmed - self.doubtful
        assert not lost, f"confirmed and then lost: {dict(lost)}"
        assert not extra, f"counted more often than it was done: {dict(extra)}"

    def settle(self, stored):
        """Once nothing is on its way, a doubtful deed has been stored or never will be."""
        self.audit(stored)
        self.confirmed = stored.copy()
        self.doubtful.clear()
