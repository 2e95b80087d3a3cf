"""What a learner may mean by an answer, given the question. `reading` knows only the text."""

import re
from contextlib import suppress

from sleuthlab.course.questions import Problem
from sleuthlab.course.reading import EQUALS, Reading, agreed, read
from sleuthlab.course.spelling import plain

# Only listed words are dropped: an unknown one may be "dozen", "squared" or a mistyped "million".
_IDLE = (
    "left|over|remain(?:ing)?|are|is|will|would|be|still|now|more|in all|in total|total|altogether"
    "|exactly|each|of|the|them|times?|people|persons?|suspects?|questions?|guess(?:es)?|codes?"
    "|bits?|rolls?|tries|goes|cases?|faces?|sides?|witness(?:es)?|short|needed|work(?:s|ed|ing)?"
    "|pts?|wins?|games?|chances?|i think|i guess|maybe|probably|obviously|lol"
)
_RESTATED = (r"([^()]+?) ?\((?:or |= ?)?([^()]+)\)", r"(.+) or (.+)")
_CHANCES = {"impossible": "0", "certain": "1", "evens": "1/2"}
_COMMA = r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d.,])"


def bare(typed: str, unit: str) -> str:
    """`typed` without the words and exclamation marks after it that cannot change its value."""
    if re.fullmatch(r"[\d./%]*", typed):
        return typed
    units = f"|{re.escape(unit.removesuffix('s') or unit)}s?" if unit else ""
    word = rf"(?<![a-z])(?:{_IDLE}{units})(?![a-z])"
    text = re.sub(rf"(?i){word} (?=out of)", "", typed)
    # A margin is often written with its sign.
    text = re.sub(r"(?i)^\s*(?:±|\+ ?/? ?-|plus or minus)", "", text)
    while found := re.search(
        rf"(?i)(?<=\S)(?:[\s,]*(?:{word}|\({word}\))[.?]*|\s*[!！]+)\s*$", text
    ):
        text = text[: found.start()]
    return text


def meanings(typed: str, problem: Problem) -> list[Reading]:
    """Each fair reading of a short text, the likeliest first. With none, a ValueError says why."""
    text = bare(typed, problem.unit)
    if not problem.unit:
        text = _CHANCES.get(text.strip(" .").casefold(), text)
    if sides := restated(text, problem.unit):
        with suppress(ValueError):
            return [agreed(sides)]
    if problem.unit and (part := _part_of_whole(plain(text), problem)):
        return [part, read(text)]
    if problem.unit and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", plain(text)):
        # Much of the world writes ten thousand as 10.000.
        return [read(text), read(plain(text).replace(".", ""))]
    # In working such as 0.83 × 0.83 = 0.69, what the learner gives is the last side.
    whole, last = read(text), read(_last_side(text))
    return [whole] if whole == last else [whole, last]


def _last_side(text: str) -> str:
    return re.split(EQUALS, plain(text))[-1] if "=" in plain(text) else text


def restated(text: str, unit: str) -> list[Reading]:
    """Both sides of "2/3 (67%)" or "2/3 or 67%", whether or not they agree."""
    for pattern in _RESTATED:
        # The same thing twice, as in 1/2(1/2), is a product.
        if (found := re.fullmatch(pattern, text.strip())) and found[1] != found[2]:
            with suppress(ValueError):
                return [read(bare(side, unit)) for side in found.groups()]
    return []


def either_comma(typed: str) -> list[str]:
    """65,536 with its comma as a thousands mark and as a decimal point, if it could be either."""
    text = plain(typed)
    if not re.search(_COMMA, text):
        return []
    return [re.sub(_COMMA, way, text) for way in (r"\1\2", r"\1.\2")]


def _part_of_whole(text: str, problem: Problem) -> Reading | None:
    """The 40 of "40 out of 60". With a slash, the whole must be a number in the question."""
    found = re.fullmatch(r"(\d+) ?(in|/) ?(\d+)", text)
    if not found or int(found[1]) > int(found[3]):
        return None
    return (
        read(found[1]) if found[2] == "in" or found[3] in re.findall(r"\d+", problem.text) else None
    )
