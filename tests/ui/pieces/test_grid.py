import json

import pytest
from traitlets import TraitError

from sleuthlab.ui import Grid
from tests.ui.driver import Driver


def test_finding_shows_only_the_squares_tried_and_ends_with_the_chance():
    user = Driver(grid := Grid(3, 4, works=lambda a, b: a + b > 5, click="find"))
    other = Grid(3, 4, works=[(1, 1)], click="find")
    assert (grid.html, grid.still()) == (other.html, other.still())
    for at in (0, 7, 10):
        user.use(f"square-{at}")
    assert grid.picked == ((1, 1), (2, 4), (3, 3)) and not grid.done and "%" not in user.text
    user.use("square-11")
    assert grid.done and "Squares that work: 3 of 12 = 25%" in grid.still()
    other.works, other.picked = grid.works, json.loads(json.dumps(grid.picked))
    assert other.done and other.still() == grid.still()


def test_only_a_line_in_which_every_square_works_takes_paint():
    user = Driver(grid := Grid(works=lambda a, b: a > 5 or b > 4, click="paint"))
    assert grid.html == Grid(works=lambda a, b: a > 1, click="paint").html
    for key in ("row-4", "row-5", "column-4"):
        user.use(key)
    assert user.notices == ["Not 5. Some of its squares fail."] and not grid.done
    user.use("column-5")
    assert (grid.painted_rows, grid.painted_columns, grid.done) == ((6,), (5, 6), True)
    assert grid.html.count("painted twice") == 2 and "16 of 36" in grid.still()


def test_named_squares_are_not_taken_to_be_equally_likely():
    cells = {("Scar", "<Yes>"): 24, ("None", "No"): 0}
    user = Driver(grid := Grid(["Scar", "None"], ["<Yes>", "No"], cells=cells, click="pick"))
    user.use("square-0")
    assert grid.picked == (("Scar", "<Yes>"),) and grid.done and "%" not in user.text
    assert [each.text for each in user.page.select(".kit-squares > *")] == ["24", "", "", "0"]
    grid.click = "pick one"
    user.use("square-3")
    assert grid.picked == (("None", "No"),)


@pytest.mark.parametrize(
    ("traits", "words"),
    [
        ({"rows": 13}, "rows must be a whole number from 1 to 12"),
        ({"columns": ["a", "a"]}, "columns must be 1 to 12 different names"),
        ({"picked": [(7, 1)]}, r"picked has \(7, 1\), which is not in the grid"),
        ({"painted_rows": [0]}, "painted_rows has 0"),
    ],
)
def test_bad_values_are_named(traits, words):
    with pytest.raises(TraitError, match=words):
        Grid(**traits)


@pytest.mark.parametrize("works", [lambda a, b: a + b == 7, lambda a, b: a == 6 or a == b, []])
def test_paint_is_refused_where_lines_cannot_cover_what_works(works):
    with pytest.raises(ValueError, match="whole rows and columns"):
        Grid(works=works, click="paint")
    finding, painting = Grid(works=works, click="find"), Grid(click="paint")
    with pytest.raises(ValueError, match="whole rows and columns"):
        finding.click = "paint"
    with pytest.raises(ValueError, match="whole rows and columns"):
        painting.works = works
    assert (finding.click, finding.done, painting.works) == ("find", False, None)
