"""The learner as a witness: a look at a face, and then its six parts from memory."""

from functools import partial

import htpy as h
from htpy import Node

from sleuthlab.art.faces import part_icon
from sleuthlab.course.lessons.can_i_trust_the_witness.notes import Notes
from sleuthlab.course.lessons.can_i_trust_the_witness.testimony import GLIMPSES, choices, offender
from sleuthlab.painter.round import GLIMPSE_SECONDS
from sleuthlab.painter.suspects import PART_TITLES, PARTS, label, suspects
from sleuthlab.painter.testimony import script
from sleuthlab.ui.core import parts
from sleuthlab.ui.core.clock import Timer
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.lesson.frame import Frame, Page
from sleuthlab.ui.lesson.props import finding, prose
from sleuthlab.ui.scenes.can_i_trust_the_witness import figures

_TITLE = "You are the witness"
_NOT_YET = f"Describe {GLIMPSES} faces first. Guess if you must."
_CLOCKS: dict[str, Node] = {"on": f"{GLIMPSE_SECONDS} seconds", "off": "No clock"}
_SCENES = (
    "Someone is running off with the school trophy!",
    "Wait! Here comes the getaway cyclist.",
)


class Glimpse:
    """A look is never saved, so a reload ends it and gives no second one."""

    def __init__(self) -> None:
        self._looking: Notes | None = None
        self._timer: Timer | None = None

    def page(self, lesson: Frame[Notes]) -> Page:
        # A mistake in a teacher's file is explained now, and does not cost the learner their look.
        suspects()
        script()
        play = lesson.work.play
        done = len(play.testimony)
        if done == GLIMPSES:
            return _signed(play)
        if self._looking is play:
            return self._look(lesson)
        return _describe(lesson) if play.glimpsed > done else self._ready(lesson)

    def _ready(self, lesson: Frame[Notes]) -> Page:
        play = lesson.work.play
        done = len(play.testimony)

        def look() -> None:
            self._hide()
            play.glimpsed, self._looking = done + 1, play
            if play.clock:
                self._timer = lesson.after(GLIMPSE_SECONDS, self._hide)

        lead = [
            prose(_SCENES[done]),
            prose("You get **one look** at the face. Then the detective will ask what you saw."),
        ]
        task = [
            h.div[
                h.button(
                    ".sl-button.sl-primary.sl-big", on_click(f"look-{done}", look), data_focus=True
                )["Take a look"]
            ],
            parts.choices(
                "clock",
                "Length of the look",
                _CLOCKS,
                "on" if play.clock else "off",
                lambda choice: setattr(play, "clock", choice == "on"),
            ),
        ]
        stage = h.div(".tw-glimpse")[figures.card_back(f"Face {done + 1} of {GLIMPSES}")]
        return Page(_TITLE, lead, stage, task, _NOT_YET)

    def _look(self, lesson: Frame[Notes]) -> Page:
        suspect = offender(lesson.work.seed, len(lesson.work.play.testimony))
        stage = h.div(".tw-glimpse", parts.say(suspect.description), data_secret=True)[
            figures.card(suspect, "face", "Remember me?"),
            parts.countdown(self._timer, GLIMPSE_SECONDS) if self._timer else None,
        ]
        hide = h.button(".sl-button.sl-primary.sl-big", on_click("hide", self._hide))
        lead = prose("Face shape, eyes, mouth, hair, nose, marks. **Look hard!**")
        return Page(_TITLE, lead, stage, h.div[hide["I’ve seen enough"]], _NOT_YET)

    def _hide(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._looking = self._timer = None


def _describe(lesson: Frame[Notes]) -> Page:
    play, seed = lesson.work.play, lesson.work.seed
    face = len(play.testimony)
    part = next(part for part in PARTS if part not in play.saying)
    tell = partial(play.say, offender(seed, face), part)
    head = {"contour": play.saying["contour"]} if "contour" in play.saying else {}
    options = (
        h.button(on_click(f"say-{part}-{variant}", partial(tell, variant)), data_key=str(place))[
            h.span(aria_hidden="true", data_key=part)[figures.sketch({**head, part: variant})],
            label(part, variant).removeprefix("a "),
        ]
        for place, variant in enumerate(choices(seed, face, part))
    )
    stage = [
        h.div(".tw-easel")[figures.sketch(play.saying)],
        h.div(".tw-options", role="group", aria_label=PART_TITLES[part], data_part=part)[options],
    ]
    progress = h.ol(".tw-progress", aria_hidden="true")[
        (
            h.li(class_={"tw-told": each in play.saying, "tw-now": each == part})[
                parts.picture(part_icon(each))
            ]
            for each in PARTS
        )
    ]
    lead = [
        prose("Gone! The detective draws whatever you say."),
        h.div[prose(f"**{PART_TITLES[part]}:** which did you see?")],
    ]
    return Page(_TITLE, lead, stage, progress, _NOT_YET)


def _signed(play: Notes) -> Page:
    posters = (
        h.div(".tw-easel")[figures.sketch(each.said), h.b["Wanted"]] for each in play.testimony
    )
    task = finding(
        prose("Your statement is signed, and the posters are up. **Would you bet on them?**")
    )
    lead = prose("The detective drew these from your words alone.")
    return Page(_TITLE, lead, h.div(".tw-posters")[posters], task, onward="See the truth")
