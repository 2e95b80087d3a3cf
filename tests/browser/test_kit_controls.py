"""A simulation under real presses, and work fetched from a real browser's storage."""

import re
from random import Random

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from sleuthlab.breaking_point import Game
from sleuthlab.breaking_point.bots import rookie
from sleuthlab.breaking_point.match import SHELF, Match, Seating

_STORAGE = "() => Object.entries(localStorage).filter(([key]) => key.startsWith('sleuthlab'))"


@pytest.fixture
def show(visit, lab):
    def show(source):
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook = new_notebook(cells=[new_code_cell(source)], metadata={"kernelspec": kernel})
        nbformat.write(notebook, lab.notebooks / "piece.ipynb")
        visitor = visit()
        visitor.page.goto(lab.url.replace("lab?", "voila/render/piece.ipynb?"))
        visitor.arrive()
        return visitor

    return show


def test_a_double_click_starts_one_long_run_which_can_be_stopped(show):
    visitor = show(
        "import time\nfrom sleuthlab.ui import Simulation\n"
        "Simulation(lambda rng: time.sleep(0.1), [2, 100_000])"
    )
    visitor.control("run-2").dblclick()
    expect(visitor.control("run-100000")).to_be_visible()
    expect(visitor.app.locator(".kit-progress")).to_have_text("2 of 100,000 trials")
    visitor.page.mouse.move(0, 0)
    visitor.control("run-100000").dblclick()
    visitor.page.locator(".kit-progress").get_by_text(re.compile(r"^\d\d+ of")).wait_for()
    visitor.page.mouse.move(0, 0)
    visitor.click("stop")
    expect(visitor.control("run-100000")).to_be_focused()


def test_a_game_that_is_kept_after_the_page_opened_is_fetched_and_nothing_is_written(show):
    game, rng = Game(seed=7), Random(7)
    while not game.over:
        game.play(rookie(game.view(game.to_move), rng))
    kept = [f"sleuthlab:{SHELF}", Match(game, Seating("chief")).to_json()]
    visitor = show("from sleuthlab.ui import MyGame\nMyGame()")
    visitor.click("own")
    expect(visitor.app.locator(".kit-reply")).to_contain_text("no game yet")
    assert visitor.page.evaluate(_STORAGE) == []

    visitor.page.evaluate("([key, text]) => localStorage.setItem(key, text)", kept)
    visitor.page.mouse.move(0, 0)
    visitor.click("own")
    expect(visitor.app.locator(".kit-own")).to_contain_text("You against Chief")
    visitor.upload("open", Match(game, Seating("rookie")).to_json().encode())
    expect(visitor.app.locator(".kit-own")).to_contain_text("You against Rookie")
    assert visitor.page.evaluate(_STORAGE) == [kept]

    visitor.reload()
    expect(visitor.control("own")).to_have_text("Use my game against Chief")
