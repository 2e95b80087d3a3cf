"""Predictions: locked in before the result is shown, and never marked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import htpy as h
from htpy import Element, Node

from sleuthlab.ui.core.controls import Refusal, on_click, on_submit
from sleuthlab.ui.core.parts import icon, pressed
from sleuthlab.ui.lessons.lesson import Lesson, Page, Step
from sleuthlab.ui.lessons.props import finding, say, within


@dataclass(frozen=True)
class Prediction:
    """`options` gives each possible answer its words. Many options make a slider."""

    key: str
    title: str
    question: str
    options: Mapping[int, str]
    truth: int
    stage: Callable[[Lesson[Any], int | None], Node]
    why: str = ""  # Given with the truth, when it is asked again at the end.
    near: int = 0  # A guess this far out is still very close.
    final: bool = False

    def made(self, lesson: Lesson[Any]) -> int | None:
        value = lesson.work.predictions.get(self.key)
        return value if value in self.options else None

    def words(self, value: int | None) -> str:
        return "?" if value is None else self.options[value]

    def recalled(self, lesson: Lesson[Any]) -> Element:
        """A line to set beside the result."""
        made = self.made(lesson)
        truth = f"the answer is “{self.words(self.truth)}”."
        if made == self.truth:
            verdict = "Spot on!"
        elif made is not None and abs(made - self.truth) <= self.near:
            verdict = f"Very close: {truth}"
        else:
            verdict = f"Good try, but {truth}"
        return h.p(class_=["ls-recalled", {"ls-surprise": made != self.truth}])[
            icon("tick" if made == self.truth else "bulb"),
            h.span[f"You predicted “{self.words(made)}”. ", h.b[verdict]],
        ]

    @property
    def again(self) -> "Prediction":
        return replace(
            self, key=f"{self.key}-again", title="Back to the first question", final=True
        )

    def step(self, chapter: str) -> Step[Any]:
        return Step(f"predict-{self.key}", chapter, partial(_page, self))


_MOST_BUTTONS = 6


def _page(prediction: Prediction, lesson: Lesson[Any]) -> Page:
    made, key = prediction.made(lesson), f"guess-{prediction.key}"
    drafts = lesson.work.drafts
    leaning = next((n for n in prediction.options if str(n) == drafts.get(key)), None)
    lead = say(prediction.question)
    if made is not None and prediction.final:
        told = finding(prediction.recalled(lesson), say(prediction.why))
        return Page(prediction.title, lead, prediction.stage(lesson, prediction.truth), told)
    if made is not None:
        locked = h.div(".ls-locked", role="status")[
            h.strong[prediction.words(made)], h.span(".sl-stamp")["Locked in"]
        ]
        return Page(prediction.title, lead, prediction.stage(lesson, made), locked)

    def lock(form: dict[str, str]) -> None:
        if key not in drafts:
            raise Refusal("Make your prediction first. Any guess will do.")
        lesson.work.predictions[prediction.key] = within(
            prediction.options, form.get("guess", drafts[key])
        )
        del drafts[key]

    chooser: Node
    if len(prediction.options) > _MOST_BUTTONS:
        low, high = min(prediction.options), max(prediction.options)
        at = str(low if leaning is None else leaning)
        chooser = h.label(".ls-slider")[
            h.strong["Slide to predict" if leaning is None else prediction.words(leaning)],
            h.input(lesson.draft(key), name="guess", type="range", min=low, max=high, value=at),
        ]
    else:
        chooser = h.div(".ls-options", role="group", aria_label="Your prediction")[
            (
                h.button(
                    on_click(f"{key}-{value}", partial(drafts.__setitem__, key, str(value))),
                    aria_pressed=pressed(value == leaning),
                )[words]
                for value, words in prediction.options.items()
            )
        ]
    form = h.form(".sl-stack", on_submit("lock", lock))[
        chooser,
        h.div(".sl-row")[
            h.button(".sl-button.sl-primary")[icon("lock"), "Lock it in"],
            h.small["Predictions are never marked."],
        ],
    ]
    stage = prediction.stage(lesson, leaning)
    return Page(prediction.title, lead, stage, form, "Lock in your prediction first.")
