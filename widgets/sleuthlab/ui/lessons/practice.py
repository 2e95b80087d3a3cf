"""The steps that every lesson ends with: checked questions, explaining why, and the finish."""

import re
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

import htpy as h
from htpy import Element, Node

from sleuthlab.breaking_point.suspects import LINE_UP, Suspect
from sleuthlab.course.marking import Verdict
from sleuthlab.course.questions import Question, Stage
from sleuthlab.course.reading import MAX_LENGTH
from sleuthlab.course.work import Attempt
from sleuthlab.ui.core.controls import MAX_TYPED, Refusal, on_click, on_submit
from sleuthlab.ui.core.parts import icon
from sleuthlab.ui.lessons.lesson import Lesson, Page, Step
from sleuthlab.ui.lessons.predictions import Prediction
from sleuthlab.ui.lessons.props import PICTURES, action, finding, say, speech

FINISH = "finish"
FEWEST_WORDS = 4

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
    labels = {"practice": "Question {} of {}", "exit": "Exit question", "extension": "Challenge {}"}
    return [
        Step(
            f"question-{q.id}", chapter, partial(_question, q, labels[stage].format(n, len(asked)))
        )
        for n, q in enumerate(asked, 1)
    ]


def _question(question: Question, label: str, lesson: Lesson[Any]) -> Page:
    attempt = Attempt(lesson.work, question)
    problem = attempt.problem
    drawn = PICTURES[problem.picture[0]](*problem.picture[1]) if problem.picture else None
    stage = [h.span(".ls-tag")[label], _company(attempt, lesson), drawn]
    if not attempt.closed:
        todo = "Answer this one first. If you are stuck, take a hint."
        return Page(question.title, say(problem.text), stage, _asking(attempt, lesson), todo)
    solution = say(problem.solution or f"The answer is {problem.answer}.")
    if attempt.solved:
        verdict = h.div(".ls-locked")[
            h.strong[attempt.answer.tries[-1]], h.span(".sl-stamp.sl-good")["Right"]
        ]
        task = [verdict, finding(solution)]
    else:
        task = [finding(h.span(".sl-label")["Worked solution"], solution)]
    if lesson.step is lesson.steps[-1]:
        task.append(h.div[action("to-finish", "See my case file", partial(lesson.go, FINISH))])
    return Page(question.title, say(problem.text), stage, task)


def _company(attempt: Attempt[Any], lesson: Lesson[Any]) -> Node:
    """A face from the line-up, who reacts to how it is going."""
    rng = Random(f"{lesson.work.seed} {lesson.step.key}")
    speaker = rng.choice(LINE_UP)
    lines: Sequence[str]
    if attempt.closed:
        lines = _SOLVED if attempt.solved else _SHOWN
    else:
        lines = _TRYING if attempt.answer.tries else _DARING
    return h.div(".ls-company")[speech(speaker, rng.choice(lines))]


def _asking(attempt: Attempt[Any], lesson: Lesson[Any]) -> Node:
    problem, key = attempt.problem, f"answer-{lesson.step.key}"

    def check(form: dict[str, str]) -> None:
        typed = lesson.work.drafts[key] = form.get("answer", "")
        made = attempt.submit(typed)
        lesson.remark = made.says if made.verdict is Verdict.UNCLEAR else None

    reply = None
    if lesson.remark:
        reply = h.p(".ls-reply")[lesson.remark, " ", h.small["That did not count as a try."]]
    elif tries := attempt.answer.tries:
        reply = h.p(".ls-reply.ls-wrong", data_key=f"try-{len(tries)}")[
            h.b[f"Not {tries[-1]}. "], attempt.marks[-1].says or "Try again, or take a hint."
        ]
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
        h.div(".ls-replies", aria_live="polite")[
            reply, (h.div(".ls-hint")[icon("bulb"), say(hint)] for hint in attempt.hints)
        ],
        # The last press has its own key, so a double click on a hint cannot give the answer away.
        h.button(".ls-quiet", on_click("hint" if more else "solution", attempt.help))[
            icon("bulb"), offer
        ],
    ]


def _is_thin(explanation: str) -> bool:
    shrug = r"(?i)\b(?:idk|dunno|no idea|not sure|i (?:really )?do(?:n.?t| not) know)\b"
    return len(re.sub(shrug, "", explanation).split()) < FEWEST_WORDS


def explain_step(
    chapter: str, doubter: Suspect, claim: str, starter: str, nudge: str, model: str
) -> Step[Any]:
    """The learner answers `claim` in words, and then sees `model` to compare with."""

    def page(lesson: Lesson[Any]) -> Page:
        work = lesson.work
        sent = "why" in work.explanations

        def keep() -> None:
            if not work.drafts.get("why", "").strip():
                raise Refusal("Write a sentence or two first.")
            work.explanations["why"], lesson.remark = work.drafts["why"], None

        def send(form: dict[str, str]) -> None:
            typed = work.drafts["why"] = form.get("why", "")
            if typed.strip() and _is_thin(typed):
                lesson.remark = f"{doubter.name} needs a little more. {nudge}"
            else:
                keep()

        def edit() -> None:
            work.drafts["why"] = work.explanations.pop("why")

        task: Node
        if sent:
            task = [
                h.blockquote[work.explanations["why"]],
                finding(h.span(".sl-label")["Compare it with ours"], say(model)),
                h.button(".ls-quiet", on_click("edit", edit))["Change mine"],
            ]
        else:
            task = h.form(".sl-stack", on_submit("explain", send))[
                h.textarea(
                    lesson.draft("why"),
                    name="why",
                    rows=5,
                    maxlength=MAX_TYPED // 2,
                    placeholder=starter,
                    aria_label="Your explanation",
                )[work.drafts.get("why", "")],
                h.p(".ls-reply", role="status")[lesson.remark] if lesson.remark else None,
                h.div(".sl-row")[
                    h.button(".sl-button.sl-primary")[f"Tell {doubter.name}"],
                    h.button(".ls-quiet", on_click("as-it-is", keep))["Send it as it is"]
                    if lesson.remark
                    else None,
                ],
            ]
        lead = say(f"{doubter.name} missed the lesson. In your own words, **why** is this wrong?")
        todo = None if sent else f"Write your explanation and tell {doubter.name} first."
        return Page("Explain why", lead, speech(doubter, claim), task, todo)

    return Step("explain", chapter, page)


def finish_step(
    chapter: str, predictions: Sequence[Prediction], learnt: Sequence[str]
) -> Step[Any]:
    """The first of `predictions` is the one that was asked again."""

    def page(lesson: Lesson[Any]) -> Page:
        opening = predictions[0]
        rows = [
            _compared(opening, lesson, opening.again),
            *(_compared(prediction, lesson) for prediction in predictions[1:]),
        ]
        stage = h.div(".ls-report")[
            h.span(".sl-stamp.sl-good")["Case closed"],
            _score(lesson),
            h.table[h.tr[h.td, h.th["You predicted"], h.th["It turned out"]], rows],
        ]
        lead = h.ul(".ls-learnt")[(h.li[icon("tick"), say(line)] for line in learnt)]
        task = h.div[lesson.download_button("keep-copy")]
        return Page("What you found out", lead, stage, task, onward="Extra challenges")

    return Step(FINISH, chapter, page)


def _compared(first: Prediction, lesson: Lesson[Any], again: Prediction | None = None) -> Element:
    later = h.small[f"At the end: {again.words(again.made(lesson))}"] if again else None
    return h.tr[
        h.th(scope="row")[first.title],
        h.td[first.words(first.made(lesson)), later],
        h.td[h.b[first.words(first.truth)]],
    ]


def _score(lesson: Lesson[Any]) -> Element:
    attempts = [
        Attempt(lesson.work, question)
        for question in lesson.questions
        if question.stage != "extension" or question.id in lesson.work.answers
    ]
    solved = [attempt.solved for attempt in attempts]
    return h.div(".ls-score")[
        h.div(aria_hidden="true")[
            (h.i(class_={"ls-won": won})[icon("tick" if won else "bulb")] for won in solved)
        ],
        say(f"You solved **{sum(solved)} of {len(solved)}** questions."),
    ]
