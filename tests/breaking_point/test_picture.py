from xml.etree import ElementTree

from sleuthlab.breaking_point import picture
from sleuthlab.breaking_point.cards import Card
from sleuthlab.breaking_point.suspects import LINE_UP
from tests.breaking_point import staging as s

SVG = "{http://www.w3.org/2000/svg}"


def test_each_card_and_suspect_draws_a_picture_of_its_own():
    pictures = {thing._repr_svg_() for thing in (*Card, *LINE_UP)}
    assert len(pictures) == 32
    assert all(ElementTree.fromstring(svg).tag == f"{SVG}svg" for svg in pictures)


def test_a_view_draws_its_cards_with_a_text_alternative():
    game = s.staged([s.R1, s.COP], [s.RED_7], [s.G1], [s.BLUE_4], broken=([s.RED], [s.BLUE]))
    drawing = ElementTree.fromstring(game.view(0)._repr_svg_())
    assert len(drawing.findall(f"{SVG}svg")) == 2 + 3 + 3 + 1
    assert drawing.find(f"{SVG}title").text == (
        "Turn 1: you choose. Hand: Red 1, Good Cop/Bad Cop. "
        "Rooms: red 7 of 14, blue 0 of 14, green 0 of 14, black 7 of 20. Clues: dark hair."
    )


def test_a_large_hand_stays_inside_the_picture():
    drawing = ElementTree.fromstring(s.staged(list(Card) * 3).view(0)._repr_svg_())
    lefts = [float(card.get("x")) for card in drawing.findall(f"{SVG}svg")]
    assert 0 < min(lefts) < max(lefts) < picture.WIDTH - picture.CARD_WIDTH


def test_only_the_last_picture_of_a_game_names_the_culprit():
    name = LINE_UP[s.CULPRIT - 1].name
    for game in s.positions(s.stacked(seed=2, culprit=s.CULPRIT), 2, accuse=1):
        words = "".join(ElementTree.fromstring(game.view(1)._repr_svg_()).itertext())
        assert (name in words) is game.over
