from random import Random

import pytest

from sleuthlab.painter.answers import answer
from sleuthlab.painter.memory import Memory, Recollection, recall, similar
from sleuthlab.painter.suspects import VARIANTS

EVERY = [(part, variant) for part, variants in VARIANTS.items() for variant in variants]


def recollections(memory):
    rng = Random(0)
    return [(part, seen, recall(part, seen, memory, rng)) for part, seen in EVERY * 100]


def share(flags):
    flags = list(flags)
    return sum(flags) / len(flags)


def test_a_perfect_witness_is_always_right_and_sure():
    assert all(got == Recollection(seen, True) for _, seen, got in recollections(Memory.PERFECT))


@pytest.mark.parametrize(("memory", "right"), [(Memory.GOOD, 9 / 10), (Memory.SHAKY, 2 / 3)])
def test_an_imperfect_witness_is_mostly_right(memory, right):
    measured = share(got.variant == seen for _, seen, got in recollections(memory))
    assert measured == pytest.approx(right, abs=0.02)


@pytest.mark.parametrize("memory", [Memory.GOOD, Memory.SHAKY])
def test_a_slip_is_a_similar_variant_or_an_admitted_blank(memory):
    slips = [row for row in recollections(memory) if row[2].variant != row[1]]
    blanks = [got for _, _, got in slips if got.variant is None]
    assert 0 < len(blanks) < len(slips) / 2
    assert not any(got.sure for got in blanks)
    assert all(got.variant in (None, *similar(part, seen)) for part, seen, got in slips)


@pytest.mark.parametrize("memory", [Memory.GOOD, Memory.SHAKY])
def test_a_hedge_is_a_warning_but_no_proof(memory):
    rows = [
        (got.variant == seen, got.sure) for _, seen, got in recollections(memory) if got.variant
    ]
    when_right = share(not sure for right, sure in rows if right)
    when_wrong = share(not sure for right, sure in rows if not right)
    assert 0.05 < when_right < when_wrong / 2
    assert when_wrong < 0.9


def test_an_unknown_variant_is_named():
    with pytest.raises(ValueError, match="plum"):
        recall("contour", "plum", Memory.GOOD, Random(0))


@pytest.mark.parametrize(("sure", "words"), [(True, "Quite sure"), (False, "not sure at all")])
def test_a_witness_says_whether_it_is_sure(sure, words):
    assert words in answer("nose", Recollection("long", sure), "are you sure??", (), Random(0))
