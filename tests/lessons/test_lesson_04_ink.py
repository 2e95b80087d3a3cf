"""Lesson 4 goes by the ink, whichever part was asked for when it was drawn."""

from random import Random

from sleuthlab.painter import hand
from sleuthlab.painter.drawing import Ink
from tests.lessons.test_lesson_04 import offender_of, pad_of, sketch_of
from tests.ui.test_pad import draw


def drawn_ahead(start):
    """The outline and the eyes, both while the outline is asked for."""
    learner = start(4)
    parts = {part: offender_of(learner).parts[part] for part in ("contour", "eyes")}
    strokes = hand.draw(parts, Random(1)).strokes
    for stroke in strokes:
        draw(pad_of(learner), *stroke.points, part="contour")
    return learner, strokes


def test_a_part_drawn_ahead_counts_when_its_turn_comes(start):
    learner, _ = drawn_ahead(start)
    learner.click("part")
    portrait = learner.work["play"]["portrait"]
    assert (portrait["finished"], portrait["matched"]) == (1, 2)


def test_the_computers_outline_leaves_eyes_that_were_drawn_ahead(start):
    learner, strokes = drawn_ahead(start)
    eyes = [line for line, s in zip(sketch_of(learner), strokes, strict=True) if s.part == "eyes"]
    learner.click("for-me")
    assert sketch_of(learner)[:-1] == eyes


def test_a_try_that_is_rubbed_out_is_not_a_try(start):
    learner = start(4)
    draw(pad_of(learner), [0.1, 0.1], [0.9, 0.1], part="contour")
    learner.click("pad-ink-eraser")
    draw(pad_of(learner), [0.1, 0.1], [0.9, 0.1], part="contour")
    learner.click("part")
    assert learner.notices == ["Draw it first."]


def test_the_next_part_starts_with_a_pen(start):
    learner, _ = drawn_ahead(start)
    learner.click("pad-ink-eraser")
    learner.click("part")
    assert pad_of(learner).pen.ink is Ink.BLACK
