"""Work that an earlier release marked, on the learner's page."""

from tests.course.test_marks_stand import EARLIER, STANDINGS, standings
from tests.lessons.learner import AtDriver


def test_the_page_agrees_with_the_teachers_marks(time):
    learner = AtDriver(1, time, EARLIER.decode())

    def page(key):
        learner.screen.go(key)
        learner.screen.refresh()
        return learner.text

    for key, typed in ("how-often", "25 out of 60"), ("find-the-gap", "66.6%"), ("streak", "16.6%"):
        assert f"{typed} Right" in page(f"question-{key}") and not learner.controls("check")
    assert "16.7% is closer than 16.6%" in learner.text
    assert "Not 1/2" in page("question-short")
    assert "Not 0.16" not in page("question-fail") and learner.controls("check")
    assert "You solved 3 of 8" in page("finish")
    assert standings(learner.saved.encode()) == STANDINGS
