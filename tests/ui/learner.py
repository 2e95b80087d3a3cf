"""Takes a lesson from step to step. A subclass supplies the hands: a driver, or a real browser."""

import json
import re

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.questions import load_questions
from sleuthlab.course.searches import HALVING, code

TREE = ["glasses", "hair", "eyes", "facial_hair"]
GUESSES = {"four-short": 30, "four-short-again": 50, "sixteen": 8, "sixteen-again": 4}
WHY = "It has <b>no</b> memory & no luck."


class Learner:
    """Needs `click`, `slide`, `send`, `wait`, `controls`, `step`, `text` and `saved`."""

    def __init__(self, number):
        self.questions = {f"question-{q.id}": q for q in load_questions(number)}

    @property
    def work(self):
        return json.loads(self.saved)["content"]

    @property
    def problem(self):
        question = self.questions[self.step]
        return question.pose(question.deal(self.work["seed"]))

    def answer(self, typed):
        self.send("check", "answer", typed)

    def onward(self):
        self.click(f"next-{self.step}")

    def reach(self, key):
        for _ in range(40):
            if self.step == key:
                return self
            self.do_step()
            self.onward()
        raise AssertionError(f"never reached {key}")

    def do_step(self):
        step = self.step
        if step in self.questions:
            self.answer(str(self.problem.answer))
        elif step.startswith("predict-"):
            self.predict(step.removeprefix("predict-"))
        else:
            getattr(self, f"do_{step}")()

    def predict(self, key):
        if key in GUESSES:
            self.slide(f"guess-{key}", GUESSES[key])
        else:
            self.click(self.controls(f"guess-{key}-")[0])
        self.send("lock")

    def run(self, key):
        for _ in range(3):
            self.click(key)
            self.wait()

    def do_witness(self):
        self.click("push")

    def do_ten(self):
        for _ in range(10 - len(self.work["play"]["digits"])):
            self.click("roll")

    def do_many(self):
        self.run("pour")

    def do_faces(self):
        for face in (3, 4, 5, 6):
            self.click(f"face-{face}")

    def do_gaps(self):
        self.slide("gap", 7)
        self.slide("gap", 1)

    def do_rule(self):
        self.click("limit-3")

    def do_due(self):
        self.click("search")
        self.slide("wait", 8)

    def do_sandbox(self):
        self.click("sides-20")
        self.slide("far", 11)

    def do_case(self):
        for _ in range(2 * len(HALVING)):
            if moves := self.controls("flip") or self.controls("ask-"):
                self.click(moves[0])

    def do_race(self):
        self.run("race")

    def do_width(self):
        self.slide("width", 15)
        self.slide("width", 8)

    def do_tree(self):
        assert set(TREE) == set(HALVING)
        for key in TREE:
            self.click(f"add-{key}")

    def do_bits(self):
        name = re.search(r"the code for (\w+)", self.text)[1]
        (wanted,) = (suspect for suspect in LINE_UP if suspect.name == name)
        for place, bit in enumerate(code(wanted, TREE)):
            if bit == "1":
                self.click(f"bit-{place}")

    def do_doubling(self):
        self.click("double")
        self.slide("doublings", 20)

    def do_mind(self):
        self.click("yes")

    def do_explain(self):
        self.send("explain", "why", WHY)

    def do_finish(self):
        pass
