"""A learner who takes Lesson 1, with wrong answers and hints on the way."""

import json
import re
from collections import Counter

from sleuthlab.classroom.store import work
from sleuthlab.course.lessons.should_i_roll.rolls import FEW
from sleuthlab.course.syllabus import LESSONS
from tests.faults.victim import Victim
from tests.lessons.learner import Learner

WRONG_TRIES = 3


class Pupil(Victim, Learner):
    notebook = LESSONS[1].notebook

    def __init__(self, *arguments):
        Victim.__init__(self, *arguments)
        Learner.__init__(self, 1)

    @property
    def step(self):
        found = re.search(r'data-step="([\w-]+)"', self.app.html)
        return found and found[1]

    @property
    def saved(self):
        return self.app.state["saved"]

    @property
    def busy(self):
        return super().busy or self.step not in self.questions

    def controls(self, prefix=""):
        return self.app.controls(prefix)

    def click(self, key):
        deeds = {"push": ("push",), "roll": ("roll",), f"next-{self.step}": ("step", self.step)}
        self.press(key, deeds.get(key))

    def slide(self, key, value):
        self.press(key, value=str(value))

    def send(self, key, name=None, typed=None):
        deed = ("answer", self.step, typed) if key == "check" else ("prediction",)
        self.press(key, deed, {name: typed} if name else {}, twice=self.rng.random() < 0.3)

    def wait(self):
        self.app.wait(lambda: "data-running" not in self.app.html)

    def carry_on(self):
        step = self.step
        if self.controls("begin"):
            self.press("begin", ("begin",))
        elif self.controls(f"next-{step}"):
            self.onward()
        elif step not in self.questions:
            self.do_step()
        elif self.controls("hint") and self.rng.random() < 0.3:
            self.press("hint", ("hint", step))
        elif (tries := len(self._confirmed("answer"))) < WRONG_TRIES:
            self.answer(f"{tries + 1}/97")
        else:
            self.do_step()

    def stored_work(self, member):
        deeds = Counter()
        for kept in work.changed_since(self.school.database, member.class_id):
            if kept.learner_id == member.id:
                deeds += _deeds_in(json.loads(kept.file)["content"])
        return deeds

    def check_page(self):
        confirmed = self.ledger.confirmed
        if confirmed["begin",]:
            assert _deeds_in(self.work) == confirmed - Counter([("join",)])
            assert not self.controls("begin") and not confirmed["step", self.step]
        if self.controls("check"):
            page = self.page
            assert len(page.select(".ls-hint")) == confirmed["hint", self.step]
            assert all(f"Not {typed}." in page.text for *_, typed in self._confirmed("answer")[-1:])

    def _confirmed(self, kind):
        """At this step."""
        return [deed for deed in self.ledger.confirmed if deed[:2] == (kind, self.step)]


def _deeds_in(content):
    deeds = [("begin",), *(("step", step) for step in content["seen"][:-1])]
    deeds += [("push",)] * len(content["play"].get("witness", {}).get("rolls", ()))
    deeds += [("roll",)] * len(content["play"].get("die", {}).get("rolls", "")[:FEW])
    deeds += [("prediction",)] * len(content["predictions"])
    for question, answer in content["answers"].items():
        deeds += [("answer", f"question-{question}", typed) for typed in answer["tries"]]
        deeds += [("hint", f"question-{question}")] * answer["hints"]
    return Counter(deeds)
