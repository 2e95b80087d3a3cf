"""The verdict: poster and offender side by side, and the grading."""

from collections.abc import Callable
from functools import partial
from random import Random

import htpy as h
from htpy import Element, Node

from sleuthlab.art.faces import part_icon
from sleuthlab.art.poster import grade_mark
from sleuthlab.painter.drawing import Drawing
from sleuthlab.painter.round import Grade, Mark, View
from sleuthlab.painter.solo import DETECTIVE, Setting, Tally
from sleuthlab.painter.suspects import PART_TITLES, PARTS, Suspect, label
from sleuthlab.painter.testimony import script
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import icon, picture, pressed
from sleuthlab.ui.painter.pieces import Play, pinned_poster, suspect, wanted


def scene(
    view: View,
    setting: Setting,
    tally: Tally,
    play: Play,
    download: Callable[[str, bytes, str], object],
    next_case: Callable[[], object],
) -> Element:
    assert view.offender is not None
    offender, sketch = suspect(view.offender), view.poster or Drawing()
    name, poster = f"wanted-case-{tally.cases}", wanted(view, setting, sketch)
    downloads = {
        "PNG": lambda: download(f"{name}.png", poster.png(), "image/png"),
        "SVG": lambda: download(f"{name}.svg", poster.svg().encode(), "image/svg+xml"),
    }
    return h.main(".pd-verdict", data_key="verdict")[
        h.header(".pd-outcome", role="status")[
            h.h2[
                h.span(class_=["sl-stamp", {"sl-good": view.solved}])[
                    "Case solved!" if view.solved else "Got away!"
                ]
            ],
            h.p[h.b[_headline(view, offender)], " ", _career(view, setting.earlier, tally)],
        ],
        h.div(".pd-pair")[
            pinned_poster(view, setting, sketch),
            h.div(".pd-culprit")[
                h.figure(class_=["pd-mugshot", {"pd-caught": view.solved}])[
                    picture(offender.svg(), offender.description),
                    h.figcaption[f"No. {offender.number} · {offender.name}"],
                ],
                h.p(".pd-quote")[
                    f"“{setting.crime.confession}”" if view.solved else "“Missed me! Toodle-oo!”"
                ],
                _wrongly_accused(view, setting),
            ],
        ],
        h.section(".sl-paper.pd-grading")[
            h.h3["How close was your drawing?"],
            [_grade_row(view, setting, offender, seat, part, play) for seat, part in view.turns],
        ],
        h.footer(".pd-onward")[
            [
                h.button(".sl-button", on_click(kind.lower(), get))[icon("download"), kind]
                for kind, get in downloads.items()
            ],
            h.button(".sl-button.sl-primary", on_click("next-case", next_case), data_focus=True)[
                "Next case", icon("next")
            ],
        ],
    ]


def _headline(view: View, offender: Suspect) -> str:
    if view.pick is None:
        return f"Time ran out, and {offender.name} strolled off."
    if view.solved:
        return f"You got {offender.name}!"
    picked = suspect(view.pick)
    shared = sum(picked.parts[part] == offender.parts[part] for part in PARTS)
    return f"It was {offender.name}! {picked.name} matched on {shared} of the 6 parts."


def _career(view: View, earlier: Tally, tally: Tally) -> str:
    if tally.rank != earlier.rank:
        return f"You are promoted to {tally.rank}."
    streak = f"That's {tally.streak} in a row. " if view.solved and tally.streak > 1 else ""
    if tally.promotion is None:
        return streak
    rank, cases = tally.promotion
    return f"{streak}Solve {cases} more to make {rank}."


def _wrongly_accused(view: View, setting: Setting) -> Node:
    if view.pick is None or view.solved:
        return None
    picked = suspect(view.pick)
    protest = Random(setting.seed).choice(script().protests)
    return h.div(".pd-innocent")[
        picture(picked.svg(), picked.description), h.p[h.b[picked.name], f" “{protest}”"]
    ]


def _grade_row(
    view: View, setting: Setting, offender: Suspect, seat: int, part: str, play: Play
) -> Element:
    witness = setting.witnesses[seat - 1]
    said = next((r.words for r in view.remarks if (r.seat, r.part) == (seat, part)), "")
    return h.div(".pd-grade")[
        picture(part_icon(part)),
        h.p[
            h.b[label(part, offender.parts[part]).capitalize()],
            h.span[f"{witness.name}: “{said.removeprefix(witness.greeting).strip()}”"],
        ],
        h.div(role="group", aria_label=f"Grade the {PART_TITLES[part].lower()}")[
            [
                h.button(
                    on_click(f"grade-{part}-{grade}", partial(play, Mark(DETECTIVE, part, grade))),
                    aria_pressed=pressed(view.grades[part] is grade),
                    data_grade=grade.value,
                )[picture(grade_mark(grade)), grade.title()]
                for grade in reversed(Grade)
            ]
        ],
    ]
