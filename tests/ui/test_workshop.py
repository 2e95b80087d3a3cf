from itertools import count

import pytest

from sleuthlab import folders
from sleuthlab.breaking_point import duel
from sleuthlab.breaking_point.bots import rookie
from sleuthlab.breaking_point.bots.sliders import slider_bot
from sleuthlab.breaking_point.model.known import OTHER_DECK
from sleuthlab.breaking_point.workshop import FORMAT, MOST_KEPT
from sleuthlab.ui import BotWorkshop
from sleuthlab.ui.workshop import running
from tests.samples import SAMPLES
from tests.ui.driver import Driver

SAMPLE = (SAMPLES / "bot_workshop_format_1.json").read_text()


@pytest.fixture
def learner(monkeypatch):
    # However busy the machine, a slice is then its share of the games.
    monkeypatch.setattr(running, "perf_counter", lambda: 0)
    return Driver(BotWorkshop())


def trials(learner):
    return FORMAT.load(learner.screen.saved).trials


def test_a_duel_stopped_reloaded_and_carried_on_scores_as_duel_does(learner, time):
    for control, value in ("name", "<b>Rex"), ("push", "3"), ("accuse", "3"), ("games-10", None):
        learner.use(control, value)
    learner.use("start")
    time.pass_by(1)
    learner.use("stop")
    time.pass_by(5)
    [trial] = trials(learner)
    assert 0 < len(trial.results) < 10
    assert not learner.page.select(".sl-stamp")

    back = Driver(BotWorkshop(), learner.screen.saved)
    assert f"{len(trial.results)} of 10 games" in back.text
    back.use("carry-on")
    time.pass_by(5)
    score = duel(slider_bot(3, 3), rookie, 10, trial.seed)
    low, high = score.interval
    assert f"Wins {score.wins} Draws {score.draws} Losses {score.losses}" in back.text
    assert f"from {low:.0%} to {high:.0%}" in back.text
    assert "<b>Rex v Rookie Push up to 3 short, accuse with 3 clues" in back.text
    assert not time.timers


def test_a_slow_game_is_cut_into_slices(learner, time, monkeypatch):
    monkeypatch.setattr(running, "perf_counter", count(step=running.WORK_SECONDS / 2).__next__)
    learner.use("start")
    time.pass_by(running.REST_SECONDS)
    assert "0 of 30 games" in learner.text
    assert "stop" in learner.controls()


@pytest.mark.parametrize("present", [True, False])
def test_a_duel_runs_for_as_long_as_its_page_is_there(learner, time, monkeypatch, present):
    monkeypatch.setattr(running, "SHORTEST_SECONDS", 100)
    learner.use("start")
    learner.present = present
    time.pass_by(15)
    assert bool(time.timers) == present == ("stop" in learner.controls())


def test_a_slider_moved_in_a_duel_waits_for_the_next_which_stops_the_first(learner, time):
    learner.use("start")
    time.pass_by(0.2)
    learner.use("push", "0")
    [before] = trials(learner)
    learner.use("start")
    time.pass_by(0.5)
    new, old = trials(learner)
    assert (old, new.plan.push) == (before, 0)
    assert old.plan.push != 0 and new.results and new.seed != old.seed


def test_an_unfinished_duel_shows_no_result_and_can_be_stopped_from_an_old_one(learner, time):
    learner.use("games-10")
    learner.use("start")
    time.pass_by(5)
    learner.use("start")
    time.pass_by(1)
    learner.use("duel-1")
    new, old = learner.page.select(".bw-log li")
    assert "Playing" in new.text and "Won" in old.text and "%" in old.text
    learner.use("stop")
    time.pass_by(5)
    assert not time.timers and "stop" not in learner.controls()
    new = learner.page.select_one(".bw-log li")
    assert f"{len(trials(learner)[0].results)} of 10 played" in new.text and "Stopped" in new.text
    assert "%" not in new.text and not new.select(".bw-range")


def test_a_bot_with_its_rivals_name_is_told_from_it(learner):
    learner.use("name", "Rookie")
    learner.use("start")
    assert "Your Rookie v Rookie" in learner.text


def test_only_the_latest_duels_are_kept_and_the_page_says_so(learner):
    for _ in range(MOST_KEPT + 1):
        learner.use("start")
    assert [trial.number for trial in trials(learner)] == list(range(MOST_KEPT + 1, 1, -1))
    assert f"The latest {MOST_KEPT} are kept" in learner.text


@pytest.mark.parametrize(("control", "value"), [("push", "9"), ("accuse", "x"), ("name", "x" * 17)])
def test_a_setting_out_of_range_is_refused(learner, control, value):
    learner.use(control, value)
    assert learner.notices
    assert learner.screen.saved == ""


def test_the_sample_opens_with_a_verdict_for_each_finished_duel():
    learner = Driver(BotWorkshop(), SAMPLE)
    assert "This duel was stopped" in learner.text
    for number, words in (1, "Rookie is better than Rex"), (2, "Rex is better"), (3, "42% to 75%"):
        learner.use(f"duel-{number}")
        assert words in learner.page.select_one(".bw-verdict").text
    assert "Not sure" in learner.text


@pytest.mark.parametrize(
    ("old", "new"), [('"WL', '"XL'), ('"games":30', '"games":3'), ('"number":2', '"number":1')]
)
def test_damaged_work_is_named_and_left_alone(old, new):
    learner = Driver(BotWorkshop(), SAMPLE.replace(old, new))
    assert "This file is damaged" in learner.text
    assert learner.screen.saved == ""


def test_chief_says_when_the_deck_is_not_the_one_that_it_learned(learner, tmp_path, monkeypatch):
    learner.use("rival-chief")
    learner.use("start")
    assert OTHER_DECK not in learner.text
    usual = (folders.packaged("lesson_data") / "breaking_point.toml").read_text(encoding="utf-8")
    (tmp_path / "lesson_data").mkdir()
    (tmp_path / "lesson_data/breaking_point.toml").write_text(
        usual.replace("red_1 = 4", "red_1 = 5")
    )
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    learner.use("start")
    assert OTHER_DECK in learner.text
    learner.use("rival-sergeant")
    learner.use("start")
    assert OTHER_DECK not in learner.text
