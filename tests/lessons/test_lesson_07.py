import json
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from sleuthlab import folders
from sleuthlab.breaking_point import Game, moves
from sleuthlab.breaking_point.bots import sergeant
from sleuthlab.breaking_point.match import Match, Seating
from sleuthlab.course import check_task
from sleuthlab.course.lessons.accuse_now import odds, race, staged
from sleuthlab.course.lessons.accuse_now.moments import from_game, moment_of
from sleuthlab.course.lessons.accuse_now.race import Trial
from sleuthlab.course.lessons.accuse_now.staged import REPLAYS, Replayed
from sleuthlab.course.syllabus import LESSONS
from sleuthlab.data import DataError
from sleuthlab.maths import race_chance
from sleuthlab.text import percent
from sleuthlab.ui.lesson.keeping import UNFIT
from tests.lessons import walk_07
from tests.lessons.learner import sample

WAITING, PLAN, LEVEL = LESSONS[7].outline.predictions


def test_each_clue_doubles_the_chance_of_a_guess():
    assert [1 / odds.guess_chance(clues) for clues in range(5)] == [16, 8, 4, 2, 1]


def test_the_tree_and_the_formula_agree_with_counting_rolls():
    won, lost = walk_07.one_round(odds.MY_GAP, odds.RIVAL_GAP)
    assert [branch.ended for branch in odds.branches()] == [lost, won, lost / 6, won / 6]
    assert odds.waiting_chance(odds.MINE, odds.THEIRS) == Fraction(won, won + lost)


def test_the_best_question_is_the_best_of_all_that_could_be_asked():
    for mine in race.LISTS:
        for theirs in race.LISTS:
            chance = race.chance_asking(race.best_size(mine, theirs), mine, theirs)
            assert chance == walk_07.best(mine, theirs) == race_chance(mine, theirs)
            assert mine > theirs or not race.is_bold(mine, theirs)
    assert (race.best_size(16, 4), race.chance_asking(2, 16, 4)) == (2, Fraction(5, 32))
    assert (race.best_size(16, 16), race.chance_asking(8, 16, 16)) == (8, Fraction(43, 64))


def test_the_predictions_and_the_prose_have_the_models_numbers(start):
    assert f"roll {odds.RIVAL_GAP} or more, and you {odds.MY_GAP} or more" in WAITING.question
    assert PLAN.options == race.PLANS
    for asked, theirs in (PLAN, 4), (LEVEL, 16):
        assert asked.truth == race.best_size(16, theirs)
        assert str(race_chance(16, theirs)) in asked.why
    waiting = odds.waiting_chance(odds.MINE, odds.THEIRS)
    won, rounds = waiting.as_integer_ratio()
    tie = next(n for n in range(7) if odds.waiting_chance(odds.MINE, Fraction(n, 6)) == 0.5)
    mine, theirs = (len(race.halvings(size)) - 1 for size in (16, 4))
    said = {
        "replays": [f"Replay it {REPLAYS} times"],
        "tree": [
            f"Follow {odds.PICTURED} games",
            f"win {won} game for each {rounds - won} of",
            f"{won} {rounds} = {100 * waiting} %",
        ],
        "tipping": [f"own roll works {6 * odds.MINE} in 6", f"They tie at {tie} in 6"],
        "plans": [f"{race.RACES:,} races", f"exactly {mine} questions", f"needs only {theirs}"],
        "sizes": [f"Picking {PLAN.truth} is best: {percent(race_chance(16, 4), 1)}"],
        "level": [f"It wins {percent(race_chance(16, 16), 1)}"],
    }
    for step, phrases in said.items():
        learner = start(7, step)
        learner.notice()
        assert [each for each in phrases if each not in learner.text] == []


def test_the_working_says_what_follows_each_answer(start):
    learner = start(7, "sizes")
    for size in range(1, 9):
        learner.slide("size", size)
        for line, left in zip(
            learner.page.select(".an-working > p"), (size, 16 - size), strict=False
        ):
            assert ("at once" in line.text) == (left == 1)
            assert ("unless" in line.text) == (left > 1 and race.is_bold(4, left))


def test_halving_never_wins_and_the_other_plans_win_their_exact_share():
    trial = Trial()
    trial.run(10_000, seed=1)
    wins = dict(zip(race.PLANS, trial.wins, strict=True))
    assert max(wins, key=wins.get) == PLAN.truth and wins.pop(8) == 0
    for size, won in wins.items():
        assert won / trial.races == pytest.approx(float(walk_07.asking(size, 16, 4)), abs=0.01)


def test_the_scene_is_the_one_that_the_model_describes():
    moment = moment_of(staged.scene(staged.CLOSE))
    assert (moment.me.gap, moment.rival.gap) == (odds.MY_GAP, odds.RIVAL_GAP)
    assert len(moment.me.rooms) == len(moment.rival.rooms) == 3
    assert moment.suspects == tuple(suspect.number for suspect in staged.PAIR)


def test_the_engine_bears_out_the_opening_prediction():
    close, far = Replayed(), Replayed()
    staged.replay(close, staged.CLOSE, REPLAYS, "1")
    staged.replay(far, staged.FAR, 30, "1")
    model = odds.waiting_chance(odds.MINE, odds.THEIRS)
    assert close.waiting.count("1") / REPLAYS < model < 0.25
    assert WAITING.words(WAITING.truth) == "Less than 25%"
    assert close.accusing.count("1") / REPLAYS == pytest.approx(0.5, abs=0.1)
    assert far.waiting.count("1") / 30 > 0.75


def test_replays_carry_on_the_same_after_a_break():
    whole, broken = Replayed(), Replayed()
    staged.replay(whole, staged.CLOSE, 12, "1")
    for count in (5, 7):
        staged.replay(broken, staged.CLOSE, count, "1")
    assert broken == whole and len(whole.waiting) == 12


def test_one_suspect_wins_and_the_other_loses(start):
    endings = [start(7, "call", play={"call": {"call": s.number}}).text for s in staged.PAIR]
    assert sorted("You win!" in text for text in endings) == [False, True]
    (thief,) = (s for s, text in zip(staged.PAIR, endings, strict=True) if "You win!" in text)
    assert all(f"It was {thief.name}." in text for text in endings)


def test_the_poster_gives_every_faces_colours_in_words(start):
    groups = start(7, "clues", play={}).page.select(".an-groups > div")
    assert sum(len(group.select(".pc-mugshot")) for group in groups) == 16
    for group in groups:
        caption = group.select_one("p").text.lower()
        assert all(caption in face["aria-label"] for face in group.select(".pc-mugshot"))


def test_the_tie_must_be_found(start):
    learner = start(7, "tipping", play={}, seen=[])
    for faces, better in ((1, "waiting"), (3, "guessing")):
        learner.slide("faces", faces)
        learner.click("claim")
        assert f"{better} is still better" in learner.text and not learner.controls("next-")


def test_any_group_can_be_asked_about_but_not_nobody(start):
    learner = start(7, "race", play={})
    thief = race.Race().standing("7 race").mine.culprit
    learner.click("ask")
    assert "Tap some" in learner.notices.pop()
    for number in {1, 6, 11, 16} - {thief}:
        learner.click(f"pick-{number}")
    learner.click("ask")
    assert f"pick-{thief}" in learner.controls()
    assert len(learner.controls("pick-")) == 16 - len({1, 6, 11, 16} - {thief})
    learner.click(f"pick-{thief}")
    learner.click("ask")
    assert "You win!" in learner.text and learner.work["play"]["race"]["results"] == [True]


def test_the_sandbox_races_from_the_sizes_chosen(start):
    learner = start(7, "sandbox")
    learner.do_step()
    learner.click("start")
    assert "You: 11 left" in learner.text and "Sergeant: 6 left" in learner.text
    walk_07.finish_race(learner)
    learner.click("map")
    assert "Be bold: pick 4" in learner.text


def test_a_teachers_questions_may_call_the_lists_a_race(start, tmp_path, monkeypatch):
    ours = start(7, "question-bold").page.select_one(".ls-stage")
    text = (folders.packaged("lesson_data") / "questions_07.toml").read_text(encoding="utf-8")
    older = text[text.index("[[question]]") :].replace('kind = "lists"', 'kind = "race"')
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    (tmp_path / "lesson_data").mkdir()
    edited = older.replace("A bold question", "My own title")
    (tmp_path / "lesson_data" / "questions_07.toml").write_text(edited, encoding="utf-8")
    learner = start(7, "question-bold")
    assert "My own title" in learner.text and "Rival: 4 left" in ours.text
    assert learner.page.select_one(".ls-stage").text == ours.text


@cache
def kept_game(finished=True):
    """A game in which the learner waits on three clues."""
    game, rng = Game(seed=3), Random(3)
    while not game.over:
        view = game.view(game.to_move)
        move = (staged.patient, sergeant)[view.seat](view, rng)
        game.play(move)
        if not finished and view.seat == 0 and len(view.clues) == 3 and move == moves.Wait():
            break
    return Match(game, Seating("rookie")).to_json()


def test_the_learners_own_game_is_used_and_goes_with_their_file(start):
    learner = start(7, "own", nearby={"breaking-point": kept_game()}, play={})
    assert "really happened" in learner.text and "You: 3 clues" in learner.text
    assert "Rookie" in learner.text and "about" not in learner.text
    learner.click("call-wait")
    result = "lost" if Game.from_json(kept_game()).winner else "won"
    for shown in (learner, start(7, stored=learner.saved)):
        assert f"you waited and {result}" in shown.text and "1 in 2" in shown.text
    learner.click("swap")
    assert "an example" in learner.text and "You: 2 clues" in learner.text


def test_friends_called_you_and_sergeant_are_not_taken_for_the_learner_and_the_officer(start):
    match = Match(Game.from_json(kept_game()), Seating("friend", ("You", "Sergeant")))
    learner = start(7, "own", nearby={"breaking-point": match.to_json()}, play={})
    assert [badge.text for badge in learner.page.select(".an-card .an-badge")] == ["Y", "S"]
    learner.click("call-wait")
    assert "You (1) waited" in learner.text


@pytest.mark.parametrize("flaw", ["unfinished", "cut", "newer"])
def test_a_game_that_cannot_be_used_gives_way_to_the_example(start, flaw):
    kept = kept_game(flaw != "unfinished")
    kept = {"cut": kept[:200], "newer": kept.replace('"format":1', '"format":9')}.get(flaw, kept)
    assert from_game(kept) is None
    learner = start(7, "own", nearby={"breaking-point": kept}, play={})
    learner.click("call-accuse")
    assert "an example" in learner.text and "Good call" in learner.text and not learner.notices


def test_the_lesson_goes_on_without_chiefs_model(start, monkeypatch):
    def unreadable():
        raise DataError("damaged")

    monkeypatch.setattr("sleuthlab.breaking_point.model.judge.trained", unreadable)
    learner = start(7, "own", play={})
    learner.click("call-wait")
    assert "no estimate" in learner.text and learner.controls("next-")


@pytest.mark.parametrize(
    "play",
    [{"close": {"waiting": "1"}}, {"trial": {"wins": [1, 0, 0, 0]}}, {"race": {"theirs": 1}}],
)
def test_an_impossible_part_starts_afresh_and_the_marks_stay(start, play):
    saved = json.loads(sample(7))
    saved["content"].update(play=play, step="level")
    learner = start(7, stored=json.dumps(saved))
    assert learner.notices == [UNFIT]
    assert learner.work["answers"].keys() == saved["content"]["answers"].keys()


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        (lambda p, q: (1 - q) * p / (1 - (1 - p) * (1 - q)), "Case closed"),
        (lambda p, q: (1 - q) * p, "starts again"),
        (lambda p, q: p / (p + q), "rival tries first"),
    ],
)
def test_the_coding_task_names_what_went_wrong(capsys, answer, says):
    def chance_if_i_wait(mine, theirs):
        return answer(mine, theirs)

    check_task(chance_if_i_wait)
    assert says in capsys.readouterr().out
