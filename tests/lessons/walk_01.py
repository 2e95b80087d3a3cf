"""How to get through each of Lesson 1's own steps, and its answers worked out again."""

from fractions import Fraction


def do_witness(learner):
    learner.click("push")


def do_ten(learner):
    while learner.controls("roll"):
        learner.click("roll")


def do_many(learner):
    learner.run("carry-on")
    learner.notice()


def do_faces(learner):
    for face in (3, 4, 5, 6):
        learner.click(f"face-{face}")


def do_gaps(learner):
    learner.slide("gap", 7)
    learner.slide("gap", 1)


def do_rule(learner):
    learner.click("limit-3")


def do_due(learner):
    learner.click("search")
    learner.slide("wait", 8)


def do_sandbox(learner):
    learner.click("sides-20")
    learner.slide("far", 11)


def share(test, sides=6):
    return Fraction(sum(map(test, range(1, sides + 1))), sides)


def enough(gap, **_):
    return share(lambda face: face >= gap)


ANSWERS = {
    **dict.fromkeys(["short", "find-the-gap", "too-far", "exit"], enough),
    "fail": lambda gap, point: share(lambda face: face < gap),
    "how-often": lambda gap, tries: tries * enough(gap),
    "frequency": lambda worked, tries: Fraction(worked, tries),
    "streak": lambda face: share(lambda rolled: rolled == face),
    "big-die": lambda sides, gap: share(lambda face: face >= gap, sides),
    "even-gap": lambda sides: next(gap for gap in range(sides) if share(gap.__le__, sides) == 0.5),
}
