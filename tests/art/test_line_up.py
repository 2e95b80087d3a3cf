from collections import Counter
from itertools import product

import pytest

from sleuthlab.art import line_up
from sleuthlab.art.faces.colours import HAIR_COLOURS, SKINS
from tests.art.test_faces import assert_inlines_safely

TRAITS = list(product((False, True), repeat=4))


def skin_of(traits):
    (skin,) = (skin for skin in SKINS if skin in line_up.portrait(*traits))
    return skin


def test_there_are_16_short_names_with_different_initials():
    assert len({name[0] for name in line_up.NAMES}) == len(line_up.NAMES) == 16
    assert max(map(len, line_up.NAMES)) <= 7


def test_every_suspect_has_a_hairstyle_of_their_own():
    assert len({who.hairstyle for who in line_up.CAST}) == 16


@pytest.mark.parametrize("traits", TRAITS)
def test_a_portrait_shows_its_own_traits_and_not_their_opposites(traits):
    dark_hair, brown_eyes, facial_hair, glasses = traits
    svg = line_up.portrait(*traits)
    assert_inlines_safely(svg)
    assert (HAIR_COLOURS["dark"] in svg) == dark_hair
    assert (HAIR_COLOURS["blonde"] in svg) != dark_hair
    assert (line_up.BROWN_EYES in svg) == brown_eyes
    assert (line_up.BLUE_EYES in svg) != brown_eyes
    assert (line_up.FRAMES.data() in svg) == glasses
    whiskers = {"beard", "bushy beard", "goatee", "handlebar", "walrus"}
    assert (line_up.CAST[TRAITS.index(traits)].mouth in whiskers) == facial_hair


@pytest.mark.parametrize("trait", range(4))
def test_skin_tone_says_nothing_about_a_trait(trait):
    having = Counter(skin_of(traits) for traits in TRAITS if traits[trait])
    lacking = Counter(skin_of(traits) for traits in TRAITS if not traits[trait])
    assert having == lacking
    assert set(having) == set(SKINS)
