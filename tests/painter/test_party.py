"""The computer's seats in Game 1."""

from random import Random

import pytest
from msgspec.structs import replace

from sleuthlab.painter import hand, listening
from sleuthlab.painter.career import Tally
from sleuthlab.painter.game import Deal, Stage
from sleuthlab.painter.memory import Memory
from sleuthlab.painter.opening import SEATS
from sleuthlab.painter.party import Party, Setting, crimes_after
from sleuthlab.painter.players import Player
from sleuthlab.painter.round import Done, Grade, IllegalMove, Mark, Phase, Show
from sleuthlab.painter.suspects import PARTS, VARIANTS, suspects
from sleuthlab.painter.testimony import script


def a_party(kinds, seed=0, memory=Memory.PERFECT):
    """`kinds` has a p for each person and a c for each computer. The first is the detective."""
    rng, players = Random(seed), []
    for seat, kind in enumerate(kinds):
        players.append(Player.bot(rng, players) if kind == "c" else Player.person(f"P{seat}", seat))
    return Party(Setting(tuple(players), 0, memory, crimes_after(None, rng), seed))


def offender(party):
    return suspects()[party.game.round.opening.offender - 1]


def give_testimony(party, about):
    """The people describe the suspect `about`."""
    while party.view.phase not in (Phase.SEARCH, Phase.PENCILS_DOWN):
        view = party.view
        if view.part and view.witness in party.people:
            phrase = VARIANTS[view.part].index(about.parts[view.part])
            party.say(view.witness, listening.phrases(view.part)[phrase])
        party.play(Done(view.detective))


@pytest.mark.parametrize("seats", SEATS)
def test_each_computer_witness_describes_its_own_part_of_the_true_offender(seats):
    party = a_party("p" + "c" * (seats - 1), seats)
    for seat, part in party.game.round.opening.turns:
        party.play(Done(0))
        remark = party.view.remarks[-1]
        assert (remark.seat, remark.part) == (seat, part)
        assert remark.words.endswith(script().part[part].variant[offender(party).parts[part]].says)


def test_a_shaky_witness_is_sometimes_wrong_and_sticks_to_its_story():
    wrong = 0
    for seed in range(30):
        party = a_party("pcc", seed, Memory.SHAKY)
        party.play(Done(0))
        party.say(0, "Tell me more")
        party.say(0, "Tell me more")
        said = party.view.said(party.view.witness, "contour")[1:]
        first, second = (listening.understand("contour", [words]).variant for words in said)
        assert first == second
        wrong += first != offender(party).parts["contour"]
    assert 3 <= wrong <= 18


def test_a_witness_tires_after_thirty_questions_and_none_goes_unanswered():
    party = a_party("pcc")
    party.play(Done(0))
    for _ in range(30):
        party.say(0, "Round?")
    with pytest.raises(IllegalMove, match="worn out"):
        party.say(0, "Round?")
    assert party.view.remarks[-1].seat != 0


@pytest.mark.parametrize("seats", SEATS)
def test_true_testimony_leads_the_computer_detective_to_the_offender(seats):
    party = a_party("cp" + "pcpcp"[: seats - 2], seats)
    give_testimony(party, offender(party))
    party.play(party.computers_pick())
    assert party.view.solved


@pytest.mark.parametrize("seed", range(5))
def test_wrong_testimony_gives_a_wrong_poster_and_a_wrong_arrest(seed):
    party = a_party("cpp", seed)
    framed = suspects()[offender(party).number % 48]
    give_testimony(party, framed)
    assert party.computers_pick().number == framed.number


def test_the_computer_detective_draws_and_picks_the_same_whoever_did_it():
    def played(number):
        party = a_party("cpp")
        party = Party(party.setting, (Deal(replace(party.game.round.opening, offender=number)),))
        give_testimony(party, suspects()[6])
        return party.view, party.computers_pick()

    assert played(1) == played(30)


def test_the_computer_detective_asks_when_it_does_not_understand_and_leaves_a_blank():
    party = a_party("cpp")
    for _ in range(3):
        party.play(Done(0))
    party.say(party.view.witness, "fnarglish")
    reply = party.view.remarks[-1]
    assert reply.seat == 0 and "?" in reply.words
    party.play(Done(0))
    give_testimony(party, offender(party))
    assert {stroke.part for stroke in party.view.poster.strokes} == set(PARTS) - {"contour"}


def test_the_computer_detective_rewards_the_truthful_witness_and_appoints_the_next():
    party = a_party("cpccc")
    liar = next(s for s in suspects() if not set(s.variants) & set(offender(party).variants))
    give_testimony(party, liar)
    party.play(party.computers_pick())
    for part in PARTS:
        party.play(Mark(1, part, Grade.OKAY))
    award = party.computers_award()
    party.play(award)
    assert 1 not in award.witnesses
    assert party.game.view(0).stage is Stage.DEALING


def test_the_reader_suggests_grades_and_the_poster_carries_name_number_and_grades():
    party = a_party("pcc")
    give_testimony(party, None)
    parts = {**offender(party).parts, "nose": None}
    party.play(Show(0, hand.draw(parts, Random(0))))
    party.play(party.computers_pick())
    party.play(Mark(0, "eyes", Grade.OKAY))
    poster = party.poster
    assert (poster.artist, poster.offender) == ("P0", offender(party).number)
    grades = dict(zip(PARTS, poster.grades, strict=True))
    assert (grades["hair"], grades["nose"], grades["eyes"]) == (Grade.GOOD, Grade.NO, Grade.OKAY)


def test_a_resumed_game_deals_the_offender_that_it_would_have_had():
    party = a_party("cpc")
    give_testimony(party, offender(party))
    party.play(party.computers_pick())
    for part in PARTS:
        party.play(Mark(1, part, Grade.GOOD))
    party.play(party.computers_award())
    resumed = Party(party.setting, party.game.log)
    party.deal()
    resumed.deal()
    assert resumed.game.log == party.game.log and party.number == 2


def test_no_crime_comes_twice_until_all_have():
    crimes = [crimes_after(None, Random(0))[0]]
    while len(crimes) < len(script().crime):
        crimes.append(crimes_after(crimes[-1], Random(0))[0])
    assert set(crimes) == set(script().crime)


def test_the_tally_counts_cases_streaks_and_rank():
    tally = Tally().after(True).after(False).after(True).after(True)
    assert (tally, tally.rank, tally.promotion) == (Tally(4, 3, 2), "Sergeant", ("Inspector", 3))
