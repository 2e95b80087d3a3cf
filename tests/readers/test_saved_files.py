"""A saved file with any one part changed opens or is refused. conftest.py fails on any fault."""

import json
from functools import partial
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sleuthlab import ui
from sleuthlab.course.lessons.accuse_now.moments import from_game
from sleuthlab.course.lessons.can_i_draw_from_words_alone.borrowing import latest_poster
from sleuthlab.course.lessons.can_i_trust_the_witness.last_game import last_game
from sleuthlab.course.lessons.is_my_strategy_better.trials import workshop_bot
from sleuthlab.course.lessons.push_or_wait.calls import finished_match
from sleuthlab.course.lessons.what_is_a_re_roll_worth.tries import earlier_rolls
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.painter.gallery import RECORD, Gallery
from sleuthlab.saves import SaveError
from tests.lessons.learner import screen_of
from tests.readers.spoiling import edited, torn, tries, unveiled
from tests.samples import SAMPLES
from tests.ui.driver import Driver

APPS = {
    "breaking_point": ui.BreakingPoint,
    "breaking_point_table": ui.BreakingPoint,
    "bot_workshop": ui.BotWorkshop,
    "painter_game": ui.PainterDetective,
    "sketch": ui.Sketchpad,
    **{f"lesson_{number}": partial(screen_of, number) for number in LESSONS},
}


def sample(kind):
    return (SAMPLES / f"{kind}_format_1.json").read_bytes()


def spoilt(kind):
    return edited(sample(kind)).map(str.encode) | torn(sample(kind))


def reopens(screen, raw, place):
    """Whether it opened. If so one of its scenes is drawn, and what is saved reads back."""
    before = screen.save()
    try:
        screen.restore(raw)
    except SaveError as error:
        assert str(error).startswith("This file ") and screen.save() == before
        return False
    choices = scenes(screen)
    screen.act(choices[place % len(choices)])
    screen.restore(saved := screen.save())
    assert content(screen.save()) == content(saved)
    return True


def content(saved):
    """Sets have no fixed order."""
    return sorted(repr(unveiled(json.loads(saved))))


def scenes(screen):
    if isinstance(screen, ui.PainterDetective):
        return [partial(screen._go, place) for place in ("case", "party", "race")]
    steps = getattr(screen, "steps", [])
    return [lambda: None, *(partial(screen.go, s.key) for s in steps if s.key in screen.work.seen)]


@pytest.mark.parametrize("kind", APPS)
def test_an_app_opens_or_refuses_its_file_with_any_part_changed(kind):
    screen = Driver(APPS[kind]()).screen

    @tries(12)
    @given(spoilt(kind), st.integers(0, 99))
    def check(raw, place):
        reopens(screen, raw, place)

    assert reopens(screen, sample(kind), 0)
    check()


@tries(30)
@given(spoilt("poster_pack"))
def test_a_pack_is_refused_or_shown_and_exported_whole(raw):
    try:
        gallery = Gallery().with_pack(raw, now=0)
    except SaveError as error:
        assert str(error).startswith("This file ")
        return
    assert Gallery().with_pack(gallery.pack(), now=0) == gallery
    assert all(ElementTree.fromstring(poster.picture().svg()) for poster in gallery.posters)


@tries(30)
@given(spoilt("gallery_poster"))
def test_a_kept_poster_is_refused_or_kept_again_the_same(raw):
    try:
        entry = RECORD.load(raw)
    except SaveError as error:
        assert str(error).startswith("This file ")
        return
    assert RECORD.load(RECORD.dump(entry)) == entry


BORROWERS = {
    "lesson 2": (earlier_rolls, "lesson_1"),
    "lesson 4": (latest_poster, "painter_game"),
    "lesson 5": (partial(last_game, learner="Ana"), "painter_game"),
    "lesson 6": (finished_match, "breaking_point_table"),
    "lesson 7": (from_game, "breaking_point_table"),
    "lesson 8": (workshop_bot, "bot_workshop"),
}


@pytest.mark.parametrize(("borrow", "kind"), BORROWERS.values(), ids=BORROWERS)
def test_a_lesson_takes_what_it_can_of_another_apps_work_or_nothing(borrow, kind):
    @tries(15)
    @given(edited(sample(kind)))
    def check(kept):
        borrow(kept)

    assert borrow(sample(kind).decode()[:-9]) is None
    check()
