import base64
import zlib
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from sleuthlab.painter.round import Grade, IllegalMove, Phase, Pick, TimeUp
from sleuthlab.painter.solo import FORMAT, Case, Tally, seal, unseal
from sleuthlab.painter.suspects import suspects
from sleuthlab.painter.testimony import script
from sleuthlab.saves import SaveError

SAMPLE = (Path(__file__).parents[1] / "samples" / "painter_case_format_1.json").read_text()


@pytest.mark.parametrize("seed", range(10))
def test_each_witness_describes_their_own_part_of_the_true_offender(seed):
    case = Case.new(Random(seed))
    offender = suspects()[case.round.opening.offender - 1]
    for seat, part in case.round.opening.turns:
        case.play(TimeUp())
        remark = case.view.remarks[-1]
        assert (remark.seat, remark.part) == (seat, part)
        assert remark.words.endswith(script().part[part].variant[offender.parts[part]].says)


def test_a_witness_tires_after_thirty_questions_and_none_goes_unanswered():
    case = Case.new(Random(0))
    case.play(TimeUp())
    for _ in range(30):
        case.ask("Round?")
    with pytest.raises(IllegalMove, match="worn out"):
        case.ask("Round?")
    assert case.view.remarks[-1].seat != 0


def test_no_crime_comes_twice_until_all_have():
    cases = [Case.new(rng := Random(0))]
    while len(cases) < len(script().crime):
        cases.append(Case.new(rng, cases[-1]))
    assert {case.setting.crime for case in cases} == set(script().crime)


def test_the_tally_counts_cases_streaks_and_rank():
    tally = Tally().after(True).after(False).after(True).after(True)
    assert (tally, tally.rank, tally.promotion) == (Tally(4, 3, 2), "Sergeant", ("Inspector", 3))


def test_a_format_1_case_still_opens():
    view = unseal(SAMPLE).case().view
    assert (view.phase, view.solved, view.grades["nose"]) == (Phase.VERDICT, True, Grade.OKAY)
    assert len(view.poster.strokes) == 1


def test_a_save_shows_nothing_at_a_glance():
    assert "offender" not in seal(unseal(SAMPLE))


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (SAMPLE[:200], "damaged"),
        (SAMPLE[:200] + SAMPLE[208:], "damaged"),
        (FORMAT.dump("é"), "damaged"),
        (SAMPLE.replace('"format":1', '"format":2'), "newer version"),
        (FORMAT.dump(base64.b64encode(zlib.compress(b" " * 9_000_000)).decode()), "too large"),
        (seal(replace(unseal(SAMPLE), log=(Pick(0, 1),))), "one pick"),
    ],
    ids=["cut", "gap", "letters", "newer", "swollen", "illegal"],
)
def test_a_bad_save_is_refused_with_its_cause(raw, cause):
    with pytest.raises(SaveError, match=cause):
        unseal(raw).case()
