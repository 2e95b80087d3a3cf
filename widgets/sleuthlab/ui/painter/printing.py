"""The print room: the cards and posters as PDF files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import htpy as h
from htpy import Element, Node

from sleuthlab.art.faces import part_icon
from sleuthlab.painter.posters import Poster
from sleuthlab.painter.printing import booklet, pieces
from sleuthlab.painter.printing.booklet import Booklet, Paper, Printable
from sleuthlab.painter.suspects import PART_TITLES, suspects
from sleuthlab.text import count
from sleuthlab.ui.core import clock
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import choices, dialog, icon, picture
from sleuthlab.ui.painter.area import Area, Desk, Scene

STYLES = Path(__file__).with_name("printing.css")

_SLICE_SECONDS = 0.3
_SLICE_PAGES = 10
_BREATH_SECONDS = 0.02
_NO_POSTERS = "No poster is face up. Finish a poster in any game, and you can print it here."
_GAPS = "Some names use letters that cannot be printed, so they have a line to write on instead."


class PrintArea(Area):
    def __init__(self, desk: Desk, saved: str = "") -> None:
        self._desk = desk
        self._paper = Paper.A4
        self._job: Booklet | None = None
        self._timer: clock.Timer | None = None

    def pause(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._job = self._timer = None

    def show(self) -> Scene:
        entries = self._desk.cabinet.gallery.entries
        posters = [entry.poster for entry in entries if entry.seen]
        face_down = len(entries) - len(posters)
        left_out = f" The {face_down} face down are saved for the race." * bool(face_down)
        offers = [
            self._offer(
                "suspects",
                booklet.suspect_cards(),
                _suspect_cards(),
                "All 48 faces, the size of playing cards.",
            ),
            self._offer(
                "parts",
                booklet.parts_cards(),
                _parts_cards(),
                "Six cards that tell the witnesses what to describe.",
            ),
            self._offer(
                "blanks",
                booklet.blank_posters(),
                [picture(pieces.blank().svg())] * 2,
                "Four to draw on: enough for one game.",
            ),
            self._offer(
                "gallery",
                booklet.gallery(posters),
                _posters(posters),
                f"Your {count(len(posters), 'poster')}, ready for the wall.{left_out}"
                if posters
                else f"Finish a poster in any game, and you can print it here.{left_out}",
            ),
        ]
        papers: dict[Paper, Node] = {paper: paper.value for paper in Paper}
        body = h.div(".pr-room")[
            h.header(".sl-paper.pr-heading")[
                h.div[
                    h.h2["The print room"],
                    h.p["Print at actual size, cut from mark to mark, and play at a real table."],
                ],
                choices("paper", "Paper", papers, self._paper, partial(setattr, self, "_paper")),
            ],
            h.div(".pr-offers")[offers],
        ]
        return Scene("print", [body, self._progress(self._job) if self._job else None])

    def _offer(self, key: str, printable: Printable, art: Node, words: str) -> Element:
        pages, key = printable.pages, f"print-{key}"
        control = (
            on_click(key, partial(self._start, printable)) if pages else refused(key, _NO_POSTERS)
        )
        length = f"{count(pages, 'page')} of {self._paper}" if pages else "No posters yet"
        return h.section(".sl-paper.pr-offer")[
            h.div(".pr-fan", aria_hidden="true")[art],
            h.h3[printable.title],
            h.p[words],
            h.span(".sl-label")[length],
            h.button(".sl-button.sl-primary", control)[
                icon("download"), "Download PDF", h.span(".sl-unseen")[f": {printable.title}"]
            ],
        ]

    def _progress(self, job: Booklet) -> Element:
        made, pages = job.pages_made, job.printable.pages
        body = h.div(".sl-stack.pr-progress")[
            h.progress(value=made, max=pages, aria_label="Pages made"),
            h.p[f"{made} of {count(pages, 'page')} ready"],
            h.button(".sl-button", on_click("print-stop", self.pause))["Stop"],
        ]
        return dialog("printing", "Making your PDF…", body, self.pause)

    def _start(self, printable: Printable) -> None:
        self.pause()
        self._work(Booklet(printable, self._paper))

    def _work(self, job: Booklet) -> None:
        # Put down first, so that a fault cannot leave the progress bar stuck on the page.
        self._job = None
        screen, stop = self._desk.screen, clock.now() + _SLICE_SECONDS
        for _ in range(_SLICE_PAGES):
            job.add_page()
            if job.complete:
                screen.download(job.file_name, job.pdf(), "application/pdf")
                screen.notify(f"{job.file_name} is ready. {_GAPS * job.has_gaps}".strip())
                return
            if clock.now() > stop:
                break
        self._job = job
        self._timer = screen.after(_BREATH_SECONDS, partial(self._work, job))


def _suspect_cards() -> Node:
    return [
        h.div(".pr-card")[h.i[suspect.number], picture(suspect.svg()), h.b[suspect.name]]
        for suspect in suspects()[:3]
    ]


def _parts_cards() -> Node:
    return [
        h.div(".pr-card.pr-part")[h.b[PART_TITLES[part]], picture(part_icon(part))]
        for part in ("nose", "marks", "hair")
    ]


def _posters(posters: Sequence[Poster]) -> Node:
    # Unchecked, so that a visit here gives away no answer in the race.
    shown = [picture(poster.picture(checked=False).svg()) for poster in posters[:2]]
    return shown or h.div(".pr-none")["?"]
