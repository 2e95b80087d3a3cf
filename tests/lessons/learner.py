"""Takes a lesson from step to step. A subclass supplies the hands: a driver, or a real browser.

`walk_NN.py` has a `do_STEP(learner)` for each of that lesson's own steps, and `ANSWERS`:
for each question, a function of its numbers that works the answer out another way.
"""

import json
from importlib import import_module

from sleuthlab import ui
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.ui.lesson.player import Player
from tests.samples import SAMPLES
from tests.ui.driver import Driver

NAME = "Zoë <b>O’Neil"
WHY = "It has <b>no</b> memory & no luck."


def sample(number):
    """A lesson that was taken to the end."""
    return (SAMPLES / f"lesson_{number}_format_1.json").read_bytes()


def as_now(number):
    """That sample, in today's format."""
    kind = LESSONS[number].outline.format
    return json.loads(kind.dump(kind.load(sample(number))))


def screen_of(number):
    name = LESSONS[number].slug.title().replace("_", "")
    return getattr(ui, name)() if name in ui.__all__ else Player(number)


class Learner:
    """Needs `click`, `slide`, `send`, `wait`, `controls`, `step`, `text` and `saved`."""

    def __init__(self, number):
        self.number, self.outline = number, LESSONS[number].outline
        self.questions = {f"question-{q.id}": q for q in self.outline.questions()}
        self.walk = import_module(f"tests.lessons.walk_{number:02}")

    def begin(self, name=NAME):
        self.send("begin", "name", name)
        return self

    @property
    def work(self):
        return json.loads(self.saved)["content"]

    @property
    def problem(self):
        question = self.questions[self.step]
        answer = self.work["answers"][question.id]
        return question.pose([answer, *answer["again"]][-1]["numbers"])

    def answer(self, typed):
        self.send("check", "answer", typed)

    def onward(self):
        self.click(f"next-{self.step}")

    def reach(self, key):
        for _ in range(50):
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
        elif step == "explain":
            self.send("explain", "why", WHY)
        elif step != "finish":
            getattr(self.walk, f"do_{step.replace('-', '_')}")(self)

    def predict(self, key):
        """Rightly at the end, and wrongly before that."""
        (prediction,) = (p for p in self.outline.predictions if key in (p.key, p.again.key))
        wrong = [option for option in prediction.options if option != prediction.truth]
        guess = wrong[len(wrong) * 3 // 10] if key == prediction.key else prediction.truth
        if self.controls(f"guess-{key}-"):
            self.click(f"guess-{key}-{guess}")
        else:
            self.slide(f"guess-{key}", guess)
        self.send("lock")

    def click_twin(self, key, place):
        """When several pieces of a step have a control called `key`."""
        self.click(key + "~" * place)

    def notice(self):
        """Pick the first option, or else write something."""
        if "notice-0" in self.controls():
            self.click("notice-0")
        elif "notice" in self.controls():
            self.send("notice", "words", "It <b>levels</b> out.")

    def run(self, key):
        """Press `key` until it goes, waiting each time for the work that it starts."""
        for _ in range(10):
            self.click(key)
            self.wait()
            if key not in self.controls():
                return
        raise AssertionError(f"{key} never went")


class AtDriver(Driver, Learner):
    def __init__(self, number, time, stored=None, nearby=None):
        Driver.__init__(self, screen_of(number), stored, nearby)
        Learner.__init__(self, number)
        self.time, self.click = time, self.use

    @property
    def step(self):
        return self.screen.step.key

    @property
    def saved(self):
        return self.screen.saved

    def slide(self, key, value):
        self.use(key, str(value))

    def send(self, key, name=None, typed=None):
        self.use(key, {name: typed} if name else {})

    def wait(self):
        while self.screen.running:
            self.time.pass_by(1)
