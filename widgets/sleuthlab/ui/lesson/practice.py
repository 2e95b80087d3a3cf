"""The checked questions."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

import htpy as h
from htpy import Node

from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.course.marking import Verdict
from sleuthlab.course.questions import Question, Stage
from sleuthlab.course.reading import MAX_LENGTH
from sleuthlab.course.work import FINISH, Attempt, question_step
from sleuthlab.ui.core.controls import on_click, on_submit
from sleuthlab.ui.core.parts import icon, say
from sleuthlab.ui.lesson.frame import Frame, Page, Step
from sleuthlab.ui.lesson.pictures import picture
from sleuthlab.ui.lesson.props import action, finding, prose, speech

_DARING = (
    "Can you crack this one?",
    "Let’s see you work this out.",
    "Over to you, detective.",
)
_TRYING = ("Not yet. Have another look.", "Hmm. Check the evidence again.")
_SOLVED = ("You got me!", "Sharp work, detective.", "How did you know?", "Cracked it!")
_SHOWN = ("Now you know the trick.",)


def question_steps(questions: Sequence[Question], stage: Stage, chapter: str) -> list[Step[Any]]:
    asked = [question for question in questions if question.stage == stage]
    # The score at the finish is out of these, which include the exit question.
    scored = sum(question.stage != "extension" for question in questions)
    labels = {"practice": "Question {} of {}", "exit": "Exit question", "extension": "Challenge {}"}
    return [
        Step(question_step(q.id), chapter, partial(_question, q, labels[stage].format(n, scored)))
        for n, q in enumerate(asked, 1)
    ]


def _question(question: Question, label: str, lesson: Frame[Any]) -> Page:
    attempt = Attempt(lesson.work, question)
    problem = attempt.problem
    drawn = picture(lesson, lesson.entry.number, *problem.picture) if problem.picture else None
    stage = [h.span(".ls-tag")[label], _company(attempt, lesson), drawn]
    if not attempt.closed:
        todo = "Answer this one first. If you are stuck, take a hint."
        return Page(question.title, prose(problem.text), stage, _asking(attempt, lesson), todo)
    solution = prose(problem.solution or f"The answer is {problem.answer}.")
    task: list[Node]
    if right := attempt.tried(Verdict.RIGHT):
        typed, made = right[-1]
        verdict = h.div(".ls-locked")[h.strong[typed], h.span(".sl-stamp.sl-good")["Right"]]
        tip = h.div(".ls-hint")[icon("bulb"), h.p[made.says]] if made.says else None
        task = [verdict, tip, finding(solution, first=f"Right. {made.says}".strip())]
    else:
        task = [finding(h.span(".sl-label")["Worked solution"], solution)]
    if lesson.step is lesson.steps[-1]:
        task.append(h.div[action("to-finish", "See my case file", partial(lesson.go, FINISH))])
    return Page(question.title, prose(problem.text), stage, task)


def _company(attempt: Attempt[Any], lesson: Frame[Any]) -> Node:
    """A face from the line-up, who reacts to how it is going."""
    rng = Random(f"{lesson.work.seed} {lesson.step.key}")
    cast = Random(lesson.work.seed).sample(LINE_UP, len(LINE_UP))
    speaker = cast[lesson.steps.index(lesson.step) % len(cast)]
    lines: Sequence[str]
    if attempt.closed:
        lines = _SOLVED if attempt.solved else _SHOWN
    else:
        lines = _TRYING if attempt.tried(Verdict.WRONG) else _DARING
    return h.div(".ls-company")[speech(speaker, rng.choice(lines), news=False)]


def _asking(attempt: Attempt[Any], lesson: Frame[Any]) -> Node:
    problem, key = attempt.problem, f"answer-{lesson.step.key}"

    def check(form: dict[str, str]) -> None:
        typed = lesson.work.drafts[key] = form.get("answer", "")
        made = attempt.submit(typed)
        lesson.remark = made.says if made.verdict is Verdict.UNCLEAR else None

    reply = None
    if lesson.remark:
        unread = [lesson.remark, " ", h.small["That did not count as a try."]]
        reply = h.p(".ls-reply", say(unread))[unread]
    elif tries := attempt.tried(Verdict.WRONG):
        last, made = tries[-1]
        wrong: Node = [h.b[f"Not {last}. "], made.says or "Try again, or take a hint."]
        said = say(f"Try {len(tries)}.", wrong)
        reply = h.p(".ls-reply.ls-wrong", said, data_key=f"try-{len(tries)}")[wrong]
    more = len(attempt.hints) < len(problem.hints)
    offer = ("Another hint" if attempt.hints else "Give me a hint") if more else "Show the solution"
    # A plain text field: a tablet's number pad has no "/".
    field = h.input(
        lesson.draft(key),
        type="text",
        name="answer",
        value=lesson.work.drafts.get(key, ""),
        maxlength=MAX_LENGTH,
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
        aria_label="Your answer",
    )
    return [
        h.form(".ls-answer", on_submit("check", check))[
            field,
            h.span[problem.unit] if problem.unit else None,
            h.button(".sl-button.sl-primary")["Check"],
        ],
        None if problem.unit else h.small["Type a fraction, a decimal or a percentage."],
        h.div(".ls-replies")[
            reply,
            (
                h.div(".ls-hint", say("Hint:", hint))[icon("bulb"), hint]
                for hint in map(prose, attempt.hints)
            ),
        ],
        # The last press has its own key, so a double click on a hint cannot give the answer away.
        h.button(".ls-quiet", on_click("hint" if more else "solution", attempt.help))[
            icon("bulb"), offer
        ],
    ]
