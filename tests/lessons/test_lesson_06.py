import json
from fractions import Fraction
from itertools import product

import pytest

from sleuthlab.breaking_point import Game, review
from sleuthlab.breaking_point.bots import rookie, sergeant
from sleuthlab.breaking_point.match import Match, Seating
from sleuthlab.breaking_point.moves import Push
from sleuthlab.course import check_task
from sleuthlab.course.lessons.push_or_wait import calls, odds
from sleuthlab.course.lessons.push_or_wait.duels import GAMES, NEVER, USUAL, challenge, played
from sleuthlab.course.lessons.push_or_wait.race import START, race
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.text import percent
from sleuthlab.ui.lesson.keeping import UNFIT
from tests.lessons import walk_06
from tests.lessons.learner import sample

DIE = range(1, 7)
WHO, BREAK_EVEN, DUEL = LESSONS[6].outline.predictions


def kept(game, rival="rookie", **seating):
    return {"breaking-point": Match(game, Seating(rival, **seating)).to_json()}


@pytest.fixture(scope="module")
def finished():
    return played((sergeant, rookie), "a finished game")


@pytest.mark.parametrize(("push", "chance"), [(True, Fraction(2, 3)), (False, Fraction(5, 6))])
def test_the_engine_agrees_with_the_tree_on_every_pair_of_rolls(push, chance):
    assert (START.gap(0), START.gap(1)) == (odds.GAP, odds.RIVAL_GAP)
    for deal in "abc":
        ends = [race(push, f"{deal}{rolls}", rolls)[-1] for rolls in product(DIE, DIE)]
        assert Fraction(sum(end.seat == 0 for end in ends), 36) == chance
    assert chance == (odds.by_pushing(5, 6) if push else odds.by_waiting(6))


def test_the_exact_odds_and_the_truths_that_follow_from_them():
    for gap, rival in product(DIE, range(1, 8)):
        assert odds.by_pushing(gap, rival) == walk_06.pushing(gap, rival)
    assert all(odds.by_pushing(gap, 6, drop=0) > odds.by_waiting(6) for gap in DIE)
    assert "waited" in WHO.words(WHO.truth) and odds.WAITING > odds.PUSHING
    assert odds.by_pushing(BREAK_EVEN.truth, 6) == odds.WAITING
    assert str(odds.WAITING) in BREAK_EVEN.why
    for words in (WHO.why, LESSONS[6].outline.doubt.model):
        assert percent(odds.WAITING) in words and percent(odds.PUSHING) in words
    assert DUEL.words(DUEL.truth) == f"{USUAL[0]} to {USUAL[-1]} games"


def test_the_numbers_in_the_prose_are_the_models(start):
    after = race(True, "a miss", [1])[0]
    before, helped = (7 - table.gap(1) for table in (START, after))
    said = {
        "moment": [
            f"starts on {START.marker}. Your cards add up to {START.marker - odds.GAP},",
            f"start {odds.GAP} short",
            f"drops the marker by {START.marker - after.marker}.",
        ],
        "miss": [f"from {before} in 6 to {helped} in 6"],
        "tree": [f"push is worth {percent(odds.PUSHING)}", f"is worth {percent(odds.WAITING)}"],
        "gaps": [f"break even at {BREAK_EVEN.truth} short"],
        "rule": [f"In only {GAMES} games"],
    }
    for step, phrases in said.items():
        text = start(6, step).text
        assert [each for each in phrases if each not in text] == []


@pytest.mark.slow
def test_always_loses_to_never_and_to_a_picky_rule():
    always = challenge(NEVER, 1, range(300)).count("L") / 3
    assert round(always) in USUAL and always < 50
    assert challenge(3, 1, range(100)).count("W") > 55


def test_a_miss_moves_the_marker_and_gives_the_rival_faces(start):
    learner = start(6, "miss", play={}, seen=[])
    rival = ".pw-seat:last-child .pw-on"
    assert len(learner.page.select(rival)) == 1
    learner.click("face-5")
    assert "You win!" in learner.text and not learner.controls("next-")
    learner.click("face-4")
    assert len(learner.page.select(rival)) == 3 and "from 14 to 12" in learner.text
    assert learner.controls("next-")


def test_a_wrong_tile_is_named_and_not_placed(start):
    learner = start(6, "tree", play={"tree": {"filled": 3}})
    learner.click("tile-3-5")
    assert "before your miss" in learner.text and learner.work["play"]["tree"]["filled"] == 3


def test_replays_carry_on_after_a_reload_and_are_counted_as_they_fell(start):
    learner = start(6, "futures", play={"futures": {"pushes": "L" * 990, "waits": "W" * 990}})
    learner.do_step()
    pushes, waits = (learner.work["play"]["futures"][name] for name in ("pushes", "waits"))
    whole = json.loads(sample(6))["content"]["play"]
    assert (pushes[990:], waits[990:]) == (whole["pushes"][990:], whole["waits"][990:])
    assert f"Pushing won {pushes.count('W')} times" in learner.text


@pytest.mark.parametrize(("wins", "unusual"), [(60, True), (135, False), (150, True), (200, True)])
def test_a_duel_that_goes_against_the_long_run_is_called_unusual(start, wins, unusual):
    duel = {"results": "L" * wins + "W" * (300 - wins)}
    assert ("an unusual run" in start(6, "duel", play={"duel": duel}).text) == unusual


def test_the_finding_waits_for_what_the_learner_notices(start):
    learner = start(6, "futures", seen=[])
    assert "A good choice can lose" not in learner.text and not learner.controls("next-")
    learner.notice()
    assert "A good choice can lose" in learner.text


def test_a_rule_finishes_the_doctors_duel_too(start):
    play = {"duel": {"results": "W" * 298}, "rule": {"limit": 1, "duels": ["W" * 298, *[""] * 4]}}
    learner = start(6, "rule", play=play)
    learner.run("carry-on")
    assert (
        len(learner.work["play"]["duel"]["results"]) == GAMES and "The Doctor won" in learner.text
    )


def test_a_double_click_cannot_answer_the_next_blank(start):
    learner = start(6, "tree", play={})
    before = set(learner.controls("tile-"))
    learner.click("tile-0-5")
    assert learner.controls("tile-") and before.isdisjoint(learner.controls("tile-"))


def test_the_example_has_all_four_kinds_and_the_reviews_own_figures():
    game = calls.example()
    found = list(calls.calls_in(game, 0))
    assert len({(call.good, call.lucky) for call in calls.clearest(found)}) == 4
    pushes = {m.turn: m for m in review(game, 0).moments if isinstance(m.move, Push)}
    for call in found:
        assert call.pushed == (call.turn in pushes)
        if call.pushed:
            moment = pushes[call.turn]
            assert (call.roll, call.pushing) == (
                moment.event.roll,
                round(100 * moment.played_worth),
            )


def test_their_own_game_is_sorted_and_travels_with_their_file(start, finished):
    learner = start(6, "sort", play={}, nearby=kept(finished))
    learner.click("own-0")
    learner.wait()
    learner = start(6, stored=learner.saved)
    dealt = learner.work["play"]["sort"]["turns"]
    assert "your game" in learner.text and dealt
    for placed, call in enumerate(dealt):
        for wrong in set(learner.controls("tray-")) - {walk_06.tray(placed, **call)}:
            learner.click(wrong)
            assert learner.page.select(".ls-wrong") and learner.controls(f"tray-{placed}-")
        learner.click(walk_06.tray(placed, **call))
    assert learner.controls("next-")


def test_either_of_two_friends_can_be_reviewed(start, finished):
    learner = start(6, "sort", play={}, nearby=kept(finished, "friend", names=("<b>Al", "Bo")))
    assert "Review <b>Al Review Bo Use the example" in learner.text


def test_a_game_with_nothing_to_sort_says_so(start):
    idle = rookie.but(meld=lambda view, rng: None)
    learner = start(6, "sort", play={}, seen=[], nearby=kept(played((idle, rookie), "idle")))
    learner.click("own-0")
    assert "Use the example." in learner.text and not learner.controls("next-")


@pytest.mark.parametrize("fault", ["unfinished", "cut", "newer", "foreign"])
def test_a_game_that_cannot_be_used_is_not_offered(start, finished, fault):
    text = kept(finished)["breaking-point"]
    texts = {
        "unfinished": kept(Game(seed=1))["breaking-point"],
        "cut": text[:200],
        "newer": text.replace('"format":1', '"format":2'),
        "foreign": "[]",
    }
    learner = start(6, "sort", play={}, nearby={"breaking-point": texts[fault]})
    assert learner.controls("example") and not learner.controls("own-") and not learner.notices


@pytest.mark.parametrize("play", [{"pushes": "W"}, {"placed": 1}, {"duels": [""]}, {"gaps": [9]}])
def test_an_impossible_part_starts_afresh_and_the_marks_stay(start, play):
    saved = json.loads(sample(6))
    saved["content"].update(play=play, step="sort")
    learner = start(6, stored=json.dumps(saved))
    assert (
        learner.notices == [UNFIT]
        and learner.work["answers"].keys() == saved["content"]["answers"].keys()
    )


@pytest.mark.parametrize(("least", "says"), [(0, "Case closed"), (-1, "never less than 0")])
def test_the_coding_task_is_checked(capsys, least, says):
    def break_even_chance(hit, miss, wait):
        return max(least, (wait - miss) / (hit - miss))

    check_task(break_even_chance)
    assert says in capsys.readouterr().out
