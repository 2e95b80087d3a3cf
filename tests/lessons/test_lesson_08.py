import json
from fractions import Fraction
from statistics import fmean

import pytest
from scipy.stats import binom

from sleuthlab.breaking_point.bots import sergeant
from sleuthlab.breaking_point.bots.sliders import slider_bot
from sleuthlab.breaking_point.duelling import play_games
from sleuthlab.breaking_point.workshop import FORMAT, Plan, Workshop
from sleuthlab.course import check_task
from sleuthlab.course.lessons.is_my_strategy_better import evidence, tosses
from sleuthlab.course.lessons.is_my_strategy_better.trials import (
    BOAST,
    LADDER,
    LONG,
    RATES,
    REPORTS,
)
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.text import percent
from sleuthlab.ui.lesson.keeping import UNFIT
from tests.lessons.learner import sample

EQUAL, CHAMPION, HALVE = LESSONS[8].outline.predictions


def duel(results, games=120, rival="sergeant"):
    return {"number": 1, "plan": {"rival": rival, "games": games}, "seed": 1, "results": results}


def test_18_of_30_fits_42_to_75():
    assert BOAST.interval == pytest.approx((0.4232, 0.7541), abs=5e-5)
    assert evidence.edges(BOAST) == (42, 75)


def test_the_shading_holds_the_score_just_where_the_interval_holds_the_rate():
    low, high = BOAST.interval
    for rate in RATES:
        fewest, most = evidence.usual_scores(30, Fraction(rate, 100))
        assert (fewest <= 18 <= most) == (low <= rate / 100 <= high), rate


def test_the_predictions_have_the_right_answers():
    assert evidence.by_luck(18, 30) == pytest.approx(binom.sf(17, 30, 0.5))
    assert EQUAL.truth == round(tosses.TWINS * evidence.by_luck(*BOAST))
    assert percent(evidence.by_luck(*BOAST), 1) in EQUAL.why and str(BOAST) in EQUAL.question
    assert CHAMPION.words(CHAMPION.truth).startswith(f"{tosses.GAMES // 2}, ")
    assert percent(evidence.by_luck(7, 10)) in LESSONS[8].outline.doubt.model

    def width(games):
        low, high = BOAST.over(games).interval
        return high - low

    assert min(HALVE.options, key=lambda games: abs(width(games) - width(30) / 2)) == HALVE.truth


def test_the_numbers_in_the_prose_are_the_models(start):
    fit = "{}% to {}%".format(*evidence.edges(BOAST))
    clear = " and ".join(f"{score.games:,}" for score in LADDER if score.verdict == "stronger")
    plod, flash = REPORTS["Plod"], REPORTS["Flash"]
    assert (plod.verdict, flash.verdict) == ("stronger", "unclear")
    said = {
        "hall": [f"chance of {percent(evidence.by_luck(*BOAST), 1)}", f"about {EQUAL.truth} do"],
        "rematch": [f"top {tosses.FINALISTS}", f"should expect {tosses.GAMES // 2}"],
        "rates": [f"{BOAST} fits {fit}"],
        "narrow": [f"keeps winning {percent(BOAST.share)}"],
        "margin": [f"same {percent(LADDER[0].share)} is", f"only over {clear} games"],
        "reports": [f"Plod’s dull {percent(plod.share)}", f"Flash’s {percent(flash.share)}"],
        "duel": [f"{LONG} new games"],
        "finish": [f"{BOAST} fits any true rate from {fit}"],
        "sandbox": [f"for {tosses.BATCH} games"],
    }
    for step, phrases in said.items():
        learner = start(8, step)
        learner.notice()
        assert [each for each in phrases if each not in learner.text] == []


@pytest.mark.parametrize("score", [*LADDER, *REPORTS.values()], ids=str)
def test_the_rule_of_thumb_gives_the_same_verdict_as_wilson(score):
    assert score.margin**-2 == score.games
    low, high = score.rough_interval
    assert score.verdict == ("stronger" if low > 0.5 else "weaker" if high < 0.5 else "unclear")


def test_champions_fall_back_to_even():
    champions = [tosses.finalists(seed)[0] for seed in range(100)]
    assert fmean(twin.wins for twin in champions) > 20
    assert fmean(twin.wins_again for twin in champions) == pytest.approx(15, abs=0.8)


def test_the_hall_counts_the_learners_own_twins(start):
    learner = start(8, "hall")
    assert "by luck alone" not in learner.text
    learner.notice()
    lucky = sum(twin.first.count("W") >= 18 for twin in tosses.hall(learner.work["seed"]))
    assert f"{lucky} of your 50 won 18 or more" in learner.text
    assert len(learner.page.select(".sb-over i")) == lucky
    assert len(learner.page.select(".sb-heap i")) == 50


@pytest.mark.slow
def test_a_duel_cut_short_carries_on_with_the_real_engines_games(start):
    learner = start(8)
    learner.slide("accuse", 1)
    learner.click("play")
    learner.time.pass_by(0.3)
    assert 0 < len(learner.work["play"]["bot"]["short"]["results"]) < 30
    learner.screen.go("build")
    learner = start(8, stored=learner.saved)
    assert "Carry on playing" in learner.text
    learner.run("play")
    seed = learner.work["play"]["bot"]["short"]["seed"]
    real = play_games((slider_bot(4, 1), sergeant), ("", ""), seed, range(1, 31))
    assert f"won {real.wins} of 30 real games" in learner.text


@pytest.mark.parametrize(
    ("results", "right", "says"),
    [
        ("W" * 71 + "L" * 49, "stronger", "50.2% to 67.5%"),
        ("W" * 70 + "L" * 50, "unclear", "does not mean that they are equal"),
        ("L" * 120, "weaker", "its rival is the better"),
        ("W" * 45 + "L" * 15 + "D" * 60, "stronger", "45 of 60, leaving out 60 draws"),
        ("D" * 120, "unclear", "0.0% to 100.0%"),
    ],
    ids=["just-better", "just-unclear", "routed", "draws", "all-drawn"],
)
def test_only_the_verdict_that_fits_the_duel_is_taken(start, results, right, says):
    learner = start(8, "duel", play={"bot": {"long": duel(results)}}, seen=[])
    for wrong in {"stronger", "weaker", "unclear"} - {right}:
        learner.click(f"call-{wrong}")
        assert "Not “" in learner.text and not learner.controls("next-")
    learner.click(f"call-{right}")
    assert says in learner.text and learner.controls("next-")


def test_the_long_duel_is_against_the_chosen_rival_with_the_tuned_bot(start):
    learner = start(8, "duel", play={})
    learner.click("rival-rookie")
    learner.slide("push", 1)
    learner.click("play")
    plan = learner.work["play"]["bot"]["long"]["plan"]
    assert (plan["rival"], plan["push"], plan["games"]) == ("rookie", 1, 120)
    assert not learner.controls("call-") and not learner.controls("push")


def test_a_wrong_stamp_shows_the_interval(start):
    learner = start(8, "reports", play={})
    assert "44% to 84%" not in learner.text
    learner.click("stamp-0-stronger")
    assert "44% to 84%. That includes 50%" in learner.text and learner.controls("stamp-0")


@pytest.mark.parametrize("step", ["build", "duel"])
def test_the_workshops_bot_is_offered_and_copied_in_the_first_duel_that_is_played(start, step):
    kept = FORMAT.dump(Workshop(Plan("<i>Rex", 1, 4, "chief", 1000)))
    learner = start(8, step, play={}, nearby={"bot-workshop": kept})
    assert "<i>Rex, from the Bot workshop" in learner.text
    learner.click("from-workshop")
    bot = {"name": "<i>Rex", "push": 1, "accuse": 4, "rival": "sergeant", "games": 30}
    assert start(8, stored=learner.saved).work["play"]["bot"]["plan"] == bot
    learner.click("from-example")
    assert learner.work["play"]["bot"]["plan"]["name"] == ""


@pytest.mark.parametrize("kept", ["{", '{"sleuthlab":"bot workshop","format":99}'])
def test_a_workshop_that_cannot_be_read_leaves_the_example(start, kept):
    learner = start(8, nearby={"bot-workshop": kept})
    assert "an example bot" in learner.text and not learner.notices


@pytest.mark.parametrize(
    "play",
    [{"long": duel("", 1000)}, {"short": duel("", 30, "chief")}, {"games": 35}, {"bought": [5]}],
)
def test_an_edited_part_starts_afresh_and_the_marks_stay(start, play):
    saved = json.loads(sample(8))
    saved["content"].update(play=play, step="sandbox")
    learner = start(8, stored=json.dumps(saved))
    assert learner.notices == [UNFIT]
    assert learner.work["answers"].keys() == saved["content"]["answers"].keys()


def test_mystery_bots_keep_their_secret_until_one_is_hired(start):
    learner = start(8, "sandbox", play={})
    for _ in range(tosses.BATCHES):
        learner.click("buy-2")
    assert "of 1,000" in learner.text and not learner.controls("buy-")
    assert "Truly" not in learner.text and not learner.page.select("u")
    rates = [rate for rate, _ in tosses.mysteries(learner.work["seed"], 0, [])]
    learner.click(f"hire-{rates.index(max(rates))}")
    assert f"{max(rates)}% . That is the best of the five" in learner.text
    learner.click("line-up")
    assert "1,000 games left" in learner.text


@pytest.mark.parametrize(("tail", "says"), [(False, "both ends included"), (True, "Case closed")])
def test_the_coding_task_wants_the_whole_tail(capsys, tail, says):
    def chance_by_luck(wins, games):
        return binom.sf(wins - 1, games, 0.5) if tail else binom.pmf(wins, games, 0.5)

    check_task(chance_by_luck)
    assert says in capsys.readouterr().out
