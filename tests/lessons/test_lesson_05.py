import json
from fractions import Fraction
from random import Random

import pytest

from sleuthlab import data, folders
from sleuthlab.course import check_task
from sleuthlab.course.lessons.can_i_trust_the_witness import (
    ALL_RIGHT,
    GRID,
    OUTLINE,
    SCAR,
    SECOND,
    alarms,
    testimony,
)
from sleuthlab.painter import hand, listening
from sleuthlab.painter.drawing import Drawing, Stroke
from sleuthlab.painter.game import Award, witnesses_to_name
from sleuthlab.painter.party import Record
from sleuthlab.painter.round import Grade, Mark, Phase, Pick, Show
from sleuthlab.painter.saved import FORMAT, SHELF, Saved
from sleuthlab.painter.suspects import PARTS, VARIANTS, suspects
from sleuthlab.saves import SaveError, veil
from tests.lessons.learner import sample
from tests.lessons.walk_05 import believed
from tests.session.cases import Case


def test_the_headline_numbers():
    assert GRID == (12, 3, 45, 180)
    assert alarms.chance_of_scar() == Fraction(4, 19)
    assert alarms.chance_of_scar(reliability=alarms.reliability_for_evens()) == Fraction(1, 2)
    assert (SCAR.truth, SECOND.truth, ALL_RIGHT.truth) == (21, 52, 41)


@pytest.mark.parametrize(
    ("scars", "percent", "witnesses"), [(3, 80, 2), (1, 0, 1), (47, 100, 4), (12, 35, 3)]
)
def test_the_grid_and_the_chance_agree_with_enumeration(scars, percent, witnesses):
    given = (scars, Fraction(percent, 100), witnesses)
    counts, wanted = alarms.split(240, *given), believed(scars, 48, *[(percent, True)] * witnesses)
    assert alarms.chance_of_scar(*given) == counts.true_alarms / counts.alarms == wanted
    assert sum(counts) == 240


def test_dealt_cases_settle_on_the_exact_chance():
    scars = [case.scar for seed in range(30) for case in alarms.alarms(seed).values()]
    assert len(scars) / 30_000 == pytest.approx(57 / 240, abs=0.01)
    assert sum(scars) / len(scars) == pytest.approx(4 / 19, abs=0.015)


def test_the_face_shows_for_one_look_which_a_reload_does_not_repeat(start, time):
    learner, face = start(5), testimony.offender(7, 0)
    assert face.svg() not in learner.screen.html
    learner.click("look-0")
    assert face.svg() in learner.screen.html
    reloaded = start(5, stored=learner.saved)
    time.pass_by(5)
    for each in (learner, reloaded):
        assert face.svg() not in each.screen.html and face.name not in each.screen.html
        assert len(each.controls("say-contour-")) == 4 and not each.work["play"]["testimony"]


def test_with_no_clock_the_look_lasts(start, time):
    learner = start(5)
    learner.click("clock-off")
    learner.click("look-0")
    time.pass_by(60)
    assert testimony.offender(7, 0).svg() in learner.screen.html


@pytest.mark.slow
def test_the_truth_is_always_on_offer_and_a_perfect_witness_is_told_so(start):
    learner = start(5)
    for glimpse in range(2):
        learner.click(f"look-{glimpse}")
        learner.click("hide")
        for part, variant in testimony.offender(7, glimpse).parts.items():
            learner.click(f"say-{part}-{variant}")
    learner.onward()
    assert testimony.offender(7, 0).name not in learner.screen.html
    learner.do_step()
    assert "12 of 12" in learner.text and "Flawless" in learner.text
    assert "You: 100%" in start(5, "reliability", play=learner.work["play"]).text


def test_the_thousand_cases_carry_on_from_those_dealt_by_hand(start):
    learner = start(5, "alarms", play={})
    learner.do_step()
    dealt = list(alarms.alarms(7).values())
    shown = [card["aria-label"] for card in learner.page.select(".tw-dock [role=img]")]
    assert shown == [testimony.crowd()[dealt[5].culprit].description]
    assert ("a scar" in shown[0]) == dealt[5].scar
    learner.onward()
    assert len(learner.page.select(".tw-heap i")) == 6
    learner.do_step()
    assert len(learner.page.select(".tw-heap .kit-scar")) == sum(case.scar for case in dealt)
    assert f"of her {len(dealt)} alarms" in learner.text


def test_a_wrong_group_or_denominator_is_explained_and_not_kept(start):
    learner = start(5, "grid", play={"splits": ["all", "scar", "none"]})
    learner.click("keep-missed")
    assert "so she says “no scar”" in learner.text and not learner.work["play"]["kept"]
    learner = start(5, "flip", play={})
    learner.click("flip-alarm-15")
    assert "Not 15" in learner.text and not learner.work["play"]["flipped"]


def test_an_echo_adds_nothing_and_four_witnesses_multiply(start):
    learner = start(5, "second")
    assert [each.text for each in learner.page.select(".tw-sieve strong")][2:] == ["52%", "81%"]
    learner.click("source-heard")
    assert [each.text for each in learner.page.select(".tw-sieve strong")][1:] == ["21%"] * 3
    four = start(5, "four").text
    assert "0.4096" in four and "256 of 625" in four


def test_the_last_witness_leads_on_to_the_echo(start):
    learner = start(5, "second", play={"called": 3})
    assert "Try “just repeat Bea”" in learner.text.replace("“ ", "“").replace(" ”", "”")
    assert not learner.controls("next-")


@pytest.mark.parametrize(
    ("percent", "says"),
    [(50, ["No better than a coin toss."]), (49, ["Believe the opposite!"]), (51, [])],
)
def test_the_sandbox_answers_its_own_questions(start, percent, says):
    learner = start(5, "sandbox")
    learner.slide("percent", percent)
    assert [each.text for each in learner.page.select(".ls-reply b")] == says


@pytest.mark.parametrize("step", ["predict-scar", "reliability", "base-rate", "sandbox"])
def test_a_page_with_a_slider_is_light(start, step):
    assert len(start(5, step).screen.html) < 30_000


def shelved(party):
    record = veil(Record(party.setting, party.state.game.log, Drawing(), 1.0))
    return {SHELF: FORMAT.dump(Saved("party", "standard", {"party": record}))}


def played(kinds, poster=None, finish=True):
    """A round in which each person among the witnesses gets only their first part wrong."""
    party, spoken = Case(None, kinds), set()
    truth = party.offender.parts
    while party.view.phase not in (Phase.SEARCH, Phase.PENCILS_DOWN):
        view = party.view
        if view.part and view.witness in party.people:
            place = VARIANTS[view.part].index(truth[view.part]) - (view.witness not in spoken)
            party.say(view.witness, listening.phrases(view.part)[place])
            spoken.add(view.witness)
        party.go_on()
    game = party.state.game
    if party.view.phase is Phase.PENCILS_DOWN:
        game.play(Show(0, poster or hand.draw(truth, Random(0))))
    if finish:
        game.play(Pick(0, party.offender.number))
        for part in PARTS:
            game.play(Mark(0, part, Grade.OKAY))
    return party


def test_testimony_from_the_game_counts_only_if_the_learner_claims_it(start):
    party = played("ppc")
    learner = start(5, "truth", nearby=shelved(party))
    assert "P1’s statement" in learner.text and "of 12" in learner.text
    learner.click("game")
    elsewhere = start(5, stored=learner.saved)
    game = elsewhere.page.select(".tw-exhibit")[2]
    assert (len(game.select(".tw-right")), len(game.select(".tw-wrong"))) == (2, 1)
    assert party.offender.name in game.text and "of 15" in elsewhere.text
    elsewhere.click("game")
    assert "of 12" in elsewhere.text


def test_a_namesakes_poster_comes_first_and_a_huge_one_stays_small(start):
    rng = Random(0)
    scribble = Drawing(
        tuple(Stroke(tuple((rng.random(), rng.random()) for _ in range(30))) for _ in range(400))
    )
    learner = start(5, "truth", nearby=shelved(played("ppc", scribble)), name="p0 Smith")
    learner.click("game")
    assert "Your poster" in learner.text and "Nose: okay" in learner.text
    assert len(learner.saved) < 40_000


def test_a_round_in_progress_is_never_spoilt(start):
    assert not start(5, "truth", nearby=shelved(played("ppc", finish=False))).controls("game")
    party = played("ppp")
    caught = party.offender
    party.state.game.play(Award(0, (1, 2)[: witnesses_to_name(party.view)]))
    party.wait(0)
    learner = start(5, "truth", nearby=shelved(party))
    learner.click("game")
    assert learner.work["play"]["game_testimony"]["seen"]["number"] == caught.number


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"sleuthlab": "Painter Detective game", "format": 99}',
        FORMAT.dump(Saved("case", "off", {"case": "junk", "party": veil({"log": []})})),
    ],
)
def test_a_damaged_game_is_passed_over(start, text):
    learner = start(5, "truth", nearby={SHELF: text})
    assert "of 12" in learner.text and not learner.controls("game") and not learner.notices


@pytest.mark.parametrize(
    "play",
    [
        {"saying": {"eyes": "<b>"}},
        {"saying": {part: VARIANTS[part][0] for part in PARTS}},
        {"testimony": [{"seen": {"number": 1, "variants": ["x"] * 6}, "said": {}}]},
        {"scars": [0, 0, 48]},
    ],
)
def test_an_impossible_file_is_refused(play):
    saved = json.loads(sample(5))
    saved["content"]["play"] = play
    with pytest.raises(SaveError, match="damaged"):
        OUTLINE.format.load(json.dumps(saved))


@pytest.fixture
def own_deck(tmp_path, monkeypatch):
    monkeypatch.setenv("SLEUTHLAB_HOME", str(tmp_path))
    packaged = data.locate("suspects.toml").read_text(encoding="utf-8")

    def own_deck(old, new):
        (folders.home() / "lesson_data").mkdir()
        edited = packaged.replace(old, new)
        (folders.home() / "lesson_data" / "suspects.toml").write_text(edited, encoding="utf-8")
        suspects.cache_clear()
        testimony.crowd.cache_clear()

    yield own_deck
    suspects.cache_clear()
    testimony.crowd.cache_clear()


@pytest.mark.parametrize(("old", "new"), [("star", "scar"), ("scar", "star")])
def test_any_deck_is_staged_with_three_scars(own_deck, old, new):
    own_deck(f'marks = "{old}"', f'marks = "{new}"')
    assert [each.parts["marks"] == "scar" for each in testimony.crowd()] == [True] * 3 + [
        False
    ] * 45


def test_a_broken_deck_is_explained_before_the_look(own_deck, start):
    own_deck('nose = "wide"', 'nose = "trunk"')
    assert "A file needs mending" in start(5).text


def test_the_coding_task_tells_a_reversed_answer_from_the_right_one(capsys):
    def scar_after_all(base_rate, reliability):
        return 1 - reliability

    check_task(scar_after_all)
    assert "The base rate matters" in capsys.readouterr().out

    def scar_after_all(base_rate, reliability):
        return float(believed(base_rate, 1, (100 * reliability, False)))

    check_task(scar_after_all)
    assert "Case closed" in capsys.readouterr().out
