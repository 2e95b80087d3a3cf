"""The frame of every lesson: steps taken in order, with the work kept as it is done."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from pathlib import Path
from typing import Generic

import htpy as h
from htpy import Element, Node

from sleuthlab.course.questions import Question, load_questions
from sleuthlab.course.work import Play, Work, work_format
from sleuthlab.ui import pieces
from sleuthlab.ui.core import parts
from sleuthlab.ui.core.clock import Timer
from sleuthlab.ui.core.controls import Attributes, on_click, on_input, refused
from sleuthlab.ui.core.kept import KeptScreen
from sleuthlab.ui.core.screen import styles
from sleuthlab.ui.lessons.chart import Chart

FRAME_SECONDS = 0.08


def lesson_styles(own: Path) -> str:
    here = Path(__file__)
    return styles(pieces.CSS, here.with_name("lesson.css"), here.with_name("props.css"), own)


@dataclass(frozen=True)
class Page:
    """One idea: words that set it up, something to look at, and something to do."""

    title: str
    lead: Node
    stage: Node
    task: Node = None
    todo: str | None = None  # Why the learner cannot go on yet.
    onward: str = "Next"


@dataclass(frozen=True)
class Step(Generic[Play]):
    key: str  # Stored in saved work, so it never changes.
    chapter: str
    page: "Callable[[Lesson[Play]], Page]"


class Lesson(KeptScreen, Generic[Play]):
    """Subclass it and write `plan`. `play` is the shape of the lesson's own saved material."""

    def __init__(self, number: int, title: str, play: type[Play]) -> None:
        super().__init__(f"lesson-{number}")
        self.number, self.title = number, title
        self.chart = Chart()
        self._play, self._format = play, work_format(number, play)
        self._timer: Timer | None = None
        self._edition = 0
        # What a step has to say about the last thing tried. It is not kept.
        self.remark: str | None = None
        self._start_afresh()
        self.refresh()

    def plan(self, questions: Sequence[Question]) -> Sequence[Step[Play]]:
        raise NotImplementedError

    @cached_property
    def questions(self) -> Sequence[Question]:
        return load_questions(self.number)

    @cached_property
    def steps(self) -> Sequence[Step[Play]]:
        return self.plan(self.questions)

    @property
    def step(self) -> Step[Play]:
        """Where the learner is, or the last place they saw if a teacher has removed that."""
        by_key = {step.key: step for step in self.steps}
        wanted = (self.work.step, *reversed(self.work.seen))
        return next((by_key[key] for key in wanted if key in by_key), self.steps[0])

    @property
    def running(self) -> bool:
        return self._timer is not None and self._timer.pending

    def run(self, frames: Iterator[object]) -> None:
        """Take a long job a slice at a time, showing each, so that clicks still get through."""
        self._stop()
        for _ in frames:
            self._timer = self.after(FRAME_SECONDS, partial(self.run, frames))
            break

    def draft(self, key: str) -> Attributes:
        """For a field whose half-typed text is kept in `work.drafts`."""
        return on_input(key, partial(self.work.drafts.__setitem__, key))

    def go(self, key: str) -> None:
        for visited in (self.step.key, key):
            if visited not in self.work.seen:
                self.work.seen.append(visited)
        self.work.step = key
        self.remark = None

    def save(self) -> str:
        return self._format.dump(self.work)

    def restore(self, raw: bytes | str) -> None:
        self._take_up(self._format.load(raw))

    def download_button(self, key: str) -> Element:
        def download() -> None:
            name = f"sleuth-lab-lesson-{self.number}.json"
            self.download(name, self.save().encode(), "application/json")

        return h.button(".sl-button", on_click(key, download))[
            parts.icon("download"), "Download my work"
        ]

    def show(self) -> Node:
        step = self.step
        page = step.page(self)
        # A new key makes the browser build the sheet anew, with no text left in its fields.
        scene = f"{self._edition}-{step.key}"
        sheet = h.section(".ls-sheet", data_key=scene, data_step=step.key)[
            h.div(".ls-lead")[
                h.h2(tabindex="-1", data_focus=bool(page.todo))[page.title], page.lead
            ],
            h.div(".ls-stage")[page.stage],
            h.div(".ls-task")[page.task],
            self._footer(step, page),
        ]
        return parts.frame(
            self.title,
            [h.div(".ls-folder")[self._tabs(step), sheet], self._dialog()],
            parts.tool("menu", "open", "My work", partial(self._open_menu, "work")),
            scene,
        )

    def _tabs(self, current: Step[Play]) -> Element:
        tabs = []
        seen = {*self.work.seen, current.key}
        furthest = [step for step in self.steps if step.key in seen][-1]
        for place, (chapter, group) in enumerate(groupby(self.steps, lambda s: s.chapter), 1):
            steps, key = list(group), f"chapter-{place}"
            # The chapter that the learner has got to opens where they left off.
            opening = furthest if furthest in steps and current not in steps else steps[0]
            control = (
                on_click(key, partial(self.go, opening.key))
                if steps[0].key in seen
                else refused(key, f"“{chapter}” opens when you get there.")
            )
            dots = (h.i(class_={"ls-seen": s.key in seen, "ls-here": s is current}) for s in steps)
            tabs.append(
                h.button(control, aria_current="step" if current in steps else None)[
                    h.b[place], h.span[chapter], h.small(aria_hidden="true")[dots]
                ]
            )
        return h.nav(".ls-tabs", aria_label="Parts of the lesson")[tabs]

    def _footer(self, step: Step[Play], page: Page) -> Element:
        at = self.steps.index(step)
        back = onward = None
        if at:
            back = h.button(
                ".ls-quiet", on_click("back", partial(self.go, self.steps[at - 1].key))
            )[parts.icon("back"), "Back"]
        if at + 1 < len(self.steps):
            # Its key differs from step to step, so a double click cannot skip one.
            key, go = f"next-{step.key}", partial(self.go, self.steps[at + 1].key)
            control = refused(key, page.todo) if page.todo else on_click(key, go)
            onward = h.button(".sl-button.sl-primary", control, data_focus=not page.todo)[
                page.onward, parts.icon("next")
            ]
        return h.footer[back, onward]

    def _dialog(self) -> Node:
        close = partial(self._open_menu, None)
        if self._menu == "work":
            body = [
                h.p["Your work is kept in this browser. Download it to carry on somewhere else."],
                h.div(".sl-row")[
                    self.download_button("download"),
                    parts.open_button("open", "Open my file", self._format, self._open_file),
                    h.button(".sl-button", on_click("afresh", partial(self._open_menu, "afresh")))[
                        "Start afresh"
                    ],
                ],
            ]
            return parts.dialog("work", "My work", h.div(".sl-stack")[body], close)
        if self._menu == "afresh":
            question, yes = "Start afresh?", "Wipe it and start afresh"
            action: Callable[[], object] = self._start_afresh
        elif isinstance(self._menu, Work):
            question, yes, action = "Open this file?", "Open it", partial(self._take_up, self._menu)
        else:
            return None
        return parts.confirm(
            "replace",
            question,
            "This replaces the work on this page. Download it first if you want to keep it.",
            yes,
            action,
            close,
            self.download_button("download"),
        )

    def _open_menu(self, menu: str | Work[Play] | None) -> None:
        self._menu = menu

    def _open_file(self, raw: bytes) -> None:
        opened = self._format.load(raw)
        if self.work.seen:
            self._open_menu(opened)
        else:
            self._take_up(opened)

    def _start_afresh(self) -> None:
        self._take_up(Work(secrets.randbits(32), self._play()))

    def _take_up(self, work: Work[Play]) -> None:
        self._stop()
        self.work = work
        self.remark = None
        self._edition += 1
        self._open_menu(None)

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()
