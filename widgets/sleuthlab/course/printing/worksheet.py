"""The learner's worksheet. The predictions have the front, so no question can give one away."""

from collections.abc import Sequence
from itertools import product

from sleuthlab.course.outline import Doubt, Prediction
from sleuthlab.course.printing.document import (
    INDENT,
    WIDTH,
    Document,
    footed,
    masthead,
    numbered,
    paginate,
    room_on,
    section,
)
from sleuthlab.course.printing.pack import Item, Pack
from sleuthlab.course.printing.setting import (
    FAINT,
    Art,
    Block,
    Panel,
    Rule,
    Style,
    label,
    overlay,
    paragraph,
    shape,
    stack,
)
from sleuthlab.course.questions import Problem
from sleuthlab.painter.printing.booklet import Paper

_MOST_BOXES = 6  # A prediction with more options gets a blank.
_POINTS = (10, 9.5, 9, 8.5)
_WORKING = range(28, 15, -1)  # Heights to try for the box to work in.
_TALLEST_BOX = 60
_ASKING = 118.0
_GAP = 2.0
_SQUARE = 6
_NOTE = Style(8).grey


def worksheet(pack: Pack, paper: Paper, versions: Sequence[str]) -> Document:
    pages: list[Block] = []
    for version in versions:
        # Printed on both sides, each version must start a new sheet.
        pages += [Block(0)] * (len(pages) % 2)
        sides = [*_front(pack, paper, version), *_back(pack, paper, version)]
        pages += footed(sides, pack, paper, f"Worksheet {version}")
    return Document(f"Lesson {pack.entry.number} worksheet {''.join(versions)}", paper, pages)


def _blank(words: str, width: float, style: Style = _NOTE) -> Block:
    start = style.width(words) + 1.5
    return overlay(label(words, style), shape(Rule(width - start)).at(start, style.size + 0.6))


def _front(pack: Pack, paper: Paper, version: str) -> list[Block]:
    style = Style(10)
    lead = "Cover the ones below, and take them one at a time. Predictions are never marked."
    names = overlay(_blank("Name", 124, style), _blank("Date", WIDTH - 130, style).at(130))
    blocks = [
        stack([masthead(pack, "Case notes", f"VERSION {version}"), names], 7),
        section("Predict", paragraph(lead, WIDTH, style.grey), points=13),
        *(_prediction(n, p, style) for n, p in enumerate(pack.outline.predictions, 1)),
    ]
    *full, last = paginate(blocks, paper, 4)
    stop = label("Do not turn over until every prediction is made.", style.bold, 1).at(WIDTH)
    lead = "Keep your tallies, tables and working here."
    evidence = section("Gather evidence", paragraph(lead, WIDTH, style.grey), points=13)
    rows = int((room_on(paper) - last.height - evidence.height - stop.height - 12) // _SQUARE)
    squared = [stack([evidence, _squares(rows)], 2)] if rows > 1 else []
    return [*full, *paginate([last, *squared, stop], paper, 4)]


def _prediction(number: int, prediction: Prediction, style: Style) -> Block:
    width, options = WIDTH - INDENT, list(prediction.options.values())
    if len(options) > _MOST_BOXES:
        span = label(f"from “{options[0]}” to “{options[-1]}”", _NOTE).at(66, 0.7)
        choice = overlay(_blank("I predict", 64, style), span).at(0, 2)
    else:
        choice = _tick_boxes(options, width, style)
    outcome = _blank("Later: it turned out to be", 110).at(0, 1.5)
    body = stack([paragraph(prediction.question, width, style), choice, outcome], 1.8)
    return numbered(f"P{number}", prediction.title, body, WIDTH, style)


def _tick_boxes(options: list[str], width: float, style: Style) -> Block:
    rows, x = [Block(0)], 0.0
    for words in options:
        wide = style.width(words) + 5.5
        if x and x + wide > width:
            rows.append(Block(0))
            x = 0
        box = shape(Panel(3.8, 3.8, outline=0.3, radius=0.5)).at(x, 0.3)
        rows[-1] = overlay(rows[-1], box, paragraph(words, width - 5.5, style).at(x + 5.5))
        x += wide + 6
    return stack(rows, 1.2)


def _squares(rows: int) -> Block:
    height = rows * _SQUARE
    across = (shape(Rule(WIDTH, 0, 0.1, FAINT)).at(0, y) for y in range(0, height + 1, _SQUARE))
    down = (shape(Rule(0, height, 0.1, FAINT)).at(x) for x in range(0, int(WIDTH) + 1, _SQUARE))
    return overlay(*across, *down)


def _back(pack: Pack, paper: Paper, version: str) -> list[Block]:
    """One side if it can be, with the largest type and then the most room to work."""
    asked = [(item, item.problem(version)) for item in pack.items]

    def pages(points: float, working: float) -> list[Block]:
        style = Style(points)
        rows = [_question(item, problem, style, working) for item, problem in asked]
        practice = sum(item.question.stage == "practice" for item in pack.items)
        rows.insert(practice, _explain(pack.outline.doubt, style))
        lead = "Show your working. A chance can be a fraction, a decimal or a percentage."
        heading = section("Crack the case", paragraph(lead, WIDTH, style.grey), points=13)
        return paginate([heading, *rows], paper, _GAP)

    tries = (pages(points, working) for points, working in product(_POINTS, _WORKING))
    return next((tried for tried in tries if len(tried) == 1), None) or pages(10, 24)


def _question(item: Item, problem: Problem, style: Style, working: float) -> Block:
    text = paragraph(problem.text, _ASKING - INDENT, style)
    asking = numbered(item.label, item.title, text, _ASKING, style)
    left = _ASKING + 3
    wide, tall = WIDTH - left, min(max(working, asking.height), _TALLEST_BOX)
    unit = paragraph(problem.unit, 22, _NOTE)
    end = wide - 2 - (min(_NOTE.width(problem.unit), 22) + 1 if problem.unit else 0)
    answer = overlay(
        _blank("Answer", 36).at(end - 36, tall - 5),
        unit.at(end + 1, tall - 1.3 - unit.height),
    )
    return overlay(asking, overlay(shape(Panel(wide, tall, radius=1.5), tall), answer).at(left))


def _explain(doubt: Doubt, style: Style) -> Block:
    doubter, width = doubt.doubter, WIDTH - 21
    words = f"**Explain why.** {doubter.name} says, “{doubt.claim}” Why is this wrong?"
    lines = [shape(Rule(width), 0.5).at(0, 6) for _ in range(2)]
    face = shape(Art(doubter._repr_svg_(), 18), 19)
    return overlay(face, stack([paragraph(words, width, style), *lines, Block(1)]).at(21))
