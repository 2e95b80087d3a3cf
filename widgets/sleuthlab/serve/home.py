"""The home page. It is plain HTML, so it opens at once and costs no kernel."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import htpy as h
from htpy import Element
from markupsafe import Markup

from sleuthlab import classroom
from sleuthlab.art import covers, lesson_covers
from sleuthlab.art.logo import LOGO
from sleuthlab.art.palette import BLUE, GOLD, GREEN, PAPER, RED
from sleuthlab.art.svg import document, inked
from sleuthlab.course.syllabus import LESSONS, Entry, own_folder
from sleuthlab.data import DataError
from sleuthlab.painter.suspects import suspects
from sleuthlab.serve import cards, dashboards

_ROOMS = "play/rooms.ipynb"
_cover = cache(lesson_covers.cover)


class App(NamedTuple):
    notebook: str
    title: str
    tag: str
    blurb: str
    cover: str
    lid: str  # The colour behind the cover.


@cache
def _games() -> list[App]:
    try:
        wanted, doodled = suspects()[12], suspects()[3]
        painter = covers.painter_detective(wanted.svg(), wanted.parts)
        pad = covers.sketchpad(doodled.parts)
    except DataError:
        # The game's own page says what is wrong with a teacher's file.
        painter = pad = LOGO
    return [
        App(
            "play/breaking_point.ipynb",
            "Breaking Point",
            "1 or 2 players",
            "Play cards, push your luck, and name the culprit first.",
            covers.breaking_point(),
            "#1f5a5f",
        ),
        App(
            "play/painter_detective.ipynb",
            "Painter Detective",
            "1 to 7 players",
            "Draw a face from words alone, then find it among 48.",
            painter,
            "#6b4a9b",
        ),
        App(
            "play/sketchpad.ipynb",
            "Sketch pad",
            "Free drawing",
            "No clock and no witnesses. Draw a suspect of your own.",
            pad,
            "#d9803a",
        ),
        App(
            "play/bot_workshop.ipynb",
            "Bot workshop",
            "Build and duel",
            "Build a bot to play for you. Is it good, or only lucky?",
            covers.bot_workshop(),
            GREEN,
        ),
        App(
            _ROOMS,
            "Play together",
            "In a class",
            "Open a room and play your classmates, on a device each.",
            covers.play_together(),
            BLUE,
        ),
    ]


def _lessons() -> tuple[App, ...]:
    return tuple(
        App(
            quote(lesson.notebook),
            lesson.title,
            f"Lesson {number} · needs mending" if _is_broken(lesson) else lesson.label,
            lesson.blurb,
            _cover(number),
            lesson_covers.lid(number),
        )
        for number, lesson in LESSONS.items()
    )


def _is_broken(lesson: Entry) -> bool:
    return not lesson.script.sections and lesson.path.parent == own_folder()


def _teaching() -> list[App]:
    return [
        App(
            "teacher/dashboard.ipynb",
            "Class dashboard",
            "For teachers",
            "See who is stuck, pool the class’s results, and download the gradebook.",
            covers.dashboard(),
            "#6b4a9b",
        ),
        App(
            "teacher/lesson_plans.ipynb",
            "Lesson plans",
            "For teachers",
            "A one-page plan for each lesson, with a worksheet and its key to print.",
            covers.lesson_plans(),
            "#1f5a5f",
        ),
        App(
            dashboards.EXAMPLE,
            "Class data",
            "For teachers",
            "Your class in three charts. Copy it to make a dashboard of your own.",
            _notebook_cover(),
            "#d9803a",
        ),
    ]


def _notebook_cover() -> str:
    bars = (
        f'<rect x="{x}" y="{190 - height}" width="23" height="{height}" fill="{fill}"/>'
        for x, height, fill in ((146, 36, BLUE), (175, 70, GOLD), (204, 52, BLUE), (233, 84, RED))
    )
    page = f'<rect x="120" y="18" width="160" height="204" rx="10" fill="{PAPER}"/>'
    slider = f'<path d="M146 80h108"/><circle cx="218" cy="80" r="9" fill="{GOLD}"/>'
    title = '<path d="M146 48h76" stroke-width="8"/>'
    return document(400, 240, inked(page, title, slider, *bars, '<path d="M138 190h124"/>'))


def own_cards(base_url: str, own: tuple[dashboards.Listed, ...]) -> Markup:
    apps = (
        App(
            f"{dashboards.FOLDER}/{quote(each.name)}",
            each.title,
            "Needs mending" if each.broken else "Your own",
            each.name,
            _notebook_cover(),
            RED if each.broken else BLUE,
        )
        for each in own
    )
    return Markup(h.fragment[(_card(app, base_url, "home-own") for app in apps)])


def _card(app: App, base_url: str, kind: str | None = None) -> Element:
    return h.a(
        class_=kind, href=f"{base_url}voila/render/{app.notebook}", style=f"--lid:{app.lid}"
    )[
        h.span(".sl-picture", aria_hidden="true")[Markup(app.cover)],
        h.div[h.span(".sl-label")[app.tag], h.h3[app.title], h.p[app.blurb]],
    ]


def _shelf(name: str, apps: list[App], base_url: str, more: Markup | None = None) -> Element:
    links = (_card(app, base_url) for app in apps)
    return h.section(id=name.lower(), class_=f"home-{name.lower()}")[h.h2[name], h.div[links, more]]


def _in_class(base_url: str) -> list[Element]:
    """The way in, and what the script shows to a learner who has a place."""
    rooms = f"{base_url}voila/render/{_ROOMS}"
    script = Path(__file__).with_name("home.js").read_text(encoding="utf-8")
    return [
        h.a(".home-join", href=rooms)[
            h.div[h.strong["Join your class"], h.p["Your teacher has the code."]],
            h.span(aria_hidden="true")["Start here →"],
        ],
        h.a(".home-join", href=rooms, hidden=True)[
            h.div[h.strong["Hello, ", h.bdi], h.p["You are in your class. Pick a case below."]],
            h.span["Play together →"],
        ],
        h.dialog(".sl-paused", closedby="none", aria_label="Paused")[
            h.span(".sl-picture", aria_hidden="true")[Markup(LOGO)],
            h.h2(tabindex="-1", autofocus=True)["Eyes up, detectives!"],
            h.p["Your teacher has paused the class. Your work is safe."],
            h.a(".sl-link", href=rooms)["Leaving, or new at this computer?"],
        ],
        h.script(data_base=base_url)[Markup(script)],
    ]


def _asking_for_own(base_url: str) -> Markup | None:
    # It brings SQLAlchemy with it, which Binder's server has no memory to spare for.
    from sleuthlab.classroom.store import accounts

    return None if accounts.signed_in() else cards.key_script("own_cards.js", base_url)


def home_page(base_url: str, own: tuple[dashboards.Listed, ...]) -> Markup:
    """What goes in the page's body."""
    return _page(base_url, own, _lessons())


@lru_cache(maxsize=4)
def _page(base_url: str, own: tuple[dashboards.Listed, ...], lessons: tuple[App, ...]) -> Markup:
    styles = Path(__file__).with_name("home.css").read_text(encoding="utf-8")
    return Markup(
        h.fragment[
            h.style[cards.theme(), Markup(styles)],
            h.div(".sl")[
                h.main(".home")[
                    h.header[
                        h.span(".sl-picture", aria_hidden="true")[Markup(LOGO)],
                        h.h1["Sleuth Lab"],
                        h.p["Crack the case. Then find out what the odds were."],
                    ],
                    _in_class(base_url) if classroom.in_session() else None,
                    _shelf("Play", _games(), base_url),
                    _shelf("Learn", [*lessons], base_url),
                    _shelf("Teach", _teaching(), base_url, own_cards(base_url, own)),
                    _asking_for_own(base_url) if classroom.in_session() else None,
                ]
            ],
        ]
    )
