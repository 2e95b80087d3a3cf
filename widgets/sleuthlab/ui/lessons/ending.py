"""The steps that every lesson ends with, from the first checked question on."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import htpy as h
from htpy import Element, Node

from sleuthlab.course.outline import Outline, Prediction
from sleuthlab.course.questions import Question
from sleuthlab.course.work import EXPLAIN, FINISH, Play
from sleuthlab.refusal import Refused
from sleuthlab.text import count
from sleuthlab.ui.core.controls import MAX_TYPED, on_click, on_submit
from sleuthlab.ui.core.parts import icon, say
from sleuthlab.ui.lessons.lesson import Lesson, Page, Step
from sleuthlab.ui.lessons.practice import question_steps
from sleuthlab.ui.lessons.predictions import Scene, predict_step
from sleuthlab.ui.lessons.props import finding, prose, speech

FEWEST_WORDS = 4


def ending_steps(
    outline: Outline[Play],
    questions: Sequence[Question],
    opening: Scene,
    sandbox: Callable[[Lesson[Play]], Page],
) -> list[Step[Play]]:
    """`opening` goes with the first prediction, and `sandbox` is for those who finish early."""
    return [
        *question_steps(questions, "practice", "Practise"),
        Step(EXPLAIN, "Finish", _explain),
        *question_steps(questions, "exit", "Finish"),
        predict_step(outline.predictions[0].again, "Finish", opening),
        Step(FINISH, "Finish", _finish),
        Step("sandbox", "Extra", sandbox),
        *question_steps(questions, "extension", "Extra"),
    ]


def _is_thin(explanation: str) -> bool:
    shrug = r"(?i)\b(?:idk|dunno|no idea|not sure|i (?:really )?do(?:n.?t| not) know)\b"
    return len(re.sub(shrug, "", explanation).split()) < FEWEST_WORDS


def _explain(lesson: Lesson[Any]) -> Page:
    work, doubt = lesson.work, lesson.outline.doubt
    doubter = doubt.doubter
    sent = "why" in work.explanations

    def keep() -> None:
        if not work.drafts.get("why", "").strip():
            raise Refused("Write a sentence or two first.")
        work.explanations["why"], lesson.remark = work.drafts["why"], None

    def send(form: dict[str, str]) -> None:
        typed = work.drafts["why"] = form.get("why", "")
        if typed.strip() and _is_thin(typed):
            lesson.remark = f"{doubter.name} needs a little more. {doubt.nudge}"
        else:
            keep()

    def edit() -> None:
        work.drafts["why"] = work.explanations.pop("why")

    task: Node
    if sent:
        task = [
            h.blockquote[work.explanations["why"]],
            finding(h.span(".sl-label")["Compare it with ours"], prose(doubt.model)),
            h.button(".ls-quiet", on_click("edit", edit))["Change mine"],
        ]
    else:
        task = h.form(".sl-stack", on_submit("explain", send))[
            h.textarea(
                lesson.draft("why"),
                name="why",
                rows=5,
                maxlength=MAX_TYPED // 2,
                placeholder=doubt.starter,
                aria_label="Your explanation",
            )[work.drafts.get("why", "")],
            h.p(".ls-reply", say(lesson.remark))[lesson.remark] if lesson.remark else None,
            h.div(".sl-row")[
                h.button(".sl-button.sl-primary")[f"Tell {doubter.name}"],
                h.button(".ls-quiet", on_click("as-it-is", keep))["Send it as it is"]
                if lesson.remark
                else None,
            ],
        ]
    lead = prose(f"{doubter.name} missed the lesson. In your own words, **why** is this wrong?")
    todo = None if sent else f"Write your explanation and tell {doubter.name} first."
    return Page("Explain why", lead, speech(doubter, doubt.claim), task, todo)


def _finish(lesson: Lesson[Any]) -> Page:
    opening, *others = lesson.outline.predictions
    rows = [
        _compared(opening, lesson, opening.again),
        *(_compared(prediction, lesson) for prediction in others),
    ]
    stage = h.div(".ls-report")[
        h.span(".sl-stamp.sl-good")["Case closed"],
        _score(lesson),
        h.table[h.tr[h.td, h.th["You predicted"], h.th["It turned out"]], rows],
    ]
    lead = h.ul(".ls-learnt")[(h.li[icon("tick"), prose(line)] for line in lesson.outline.learnt)]
    task = h.div(".ls-hand-in")[lesson.files.hand_in()]
    return Page("What you found out", lead, stage, task, onward="Extra challenges")


def _compared(first: Prediction, lesson: Lesson[Any], again: Prediction | None = None) -> Element:
    later = h.small[f"At the end: {again.words(again.made(lesson.work))}"] if again else None
    return h.tr[
        h.th(scope="row")[first.title],
        h.td[first.words(first.made(lesson.work)), later],
        h.td[h.b[first.words(first.truth)]],
    ]


def _score(lesson: Lesson[Any]) -> Element:
    """Counted as `sleuthlab mark` counts it, from the work's own list of questions."""
    answers = lesson.work.answers.values()
    solved = [answer.solved for answer in answers if answer.stage != "extension"]
    extra = sum(answer.solved for answer in answers if answer.stage == "extension")
    more = f", and {count(extra, 'challenge')}" if extra else ""
    return h.div(".ls-score")[
        h.div(aria_hidden="true")[
            (h.i(class_={"ls-won": won})[icon("tick" if won else "bulb")] for won in solved)
        ],
        prose(f"You solved **{sum(solved)} of {len(solved)}** questions{more}."),
    ]
