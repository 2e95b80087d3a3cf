"""Looking through the rest of a turn, along the lines that seem best at first sight."""

from collections import Counter
from heapq import nlargest
from itertools import combinations_with_replacement

from sleuthlab.breaking_point import legal, moves
from sleuthlab.breaking_point.cards import Card, Cards
from sleuthlab.breaking_point.model.lookahead import (
    Thought,
    appraise,
    options,
    passed,
    together,
    weigh,
)
from sleuthlab.breaking_point.model.sight import Sight
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.rules import CARDS_DRAWN
from sleuthlab.breaking_point.state import Phase, Step

# How many options are followed up at each of these steps.
BEAM = {Step.COMMAND: 5, Step.MELD: 3}

_CARDS = {int(card): card for card in Card}


def glance(sight: Sight) -> Thought[Move]:
    """The move that looks best with no following up. Any accusation stands for a guess."""
    while True:
        choices = options(sight)
        worths = (yield from weigh(sight, choices)) if len(choices) > 1 else [0.0]
        if (choice := choices[worths.index(max(worths))]) is not None:
            return choice
        sight = passed(sight)


def survey(sight: Sight, also: Move | None = None) -> Thought[dict[Move, float]]:
    """The worth of each move that might be best, and of the legal move `also`."""
    table = sight.table
    choices = options(sight)
    acting = table.phase is Phase.ACT
    if acting and also not in choices and also in list(legal.ACTIONS[table.step](table)):
        choices.append(also)
    worths = dict(zip(choices, (yield from weigh(sight, choices)), strict=True))
    found = {move: worth for move, worth in worths.items() if move is not None}
    if moves.DrawTwo() in found and sight.deck_size >= CARDS_DRAWN:
        found[moves.DrawTwo()] = yield from _drawing(sight)
    if not acting or table.step is Step.DISCARD:
        return found
    later = yield from survey(passed(sight), also)
    if table.step is Step.ATTEMPT:
        # Attempts were judged before the discard, so the best discard is set level with passing.
        lift = worths[None] - max(later.values())
        return found | {move: min(1, max(0, worth + lift)) for move, worth in later.items()}
    likeliest = nlargest(BEAM[table.step], found, key=found.__getitem__)
    followed = [move for move in found if move in likeliest or move == also]
    deeper = yield from together(_best(sight.after(move)) for move in followed)
    return later | dict(zip(followed, deeper, strict=True))


def _best(sight: Sight) -> Thought[float]:
    choices = options(sight)
    worths = yield from weigh(sight, choices)
    if sight.table.step not in BEAM:
        return max(worths)
    likeliest = nlargest(BEAM[sight.table.step], range(len(choices)), key=worths.__getitem__)
    ahead = (
        passed(sight) if (move := choices[place]) is None else sight.after(move)
        for place in likeliest
    )
    return max((yield from together(map(_best, ahead))))


def _drawing(sight: Sight) -> Thought[float]:
    """The average over every pair of unseen cards."""
    unseen = _unseen(sight)
    ways: dict[Cards, float] = {
        (a, b): unseen[a] * (unseen[a] - 1) / 2 if a is b else unseen[a] * unseen[b]
        for a, b in combinations_with_replacement(sorted(unseen), CARDS_DRAWN)
    }
    pairs = [pair for pair, count in ways.items() if count]
    worths = yield from appraise(map(sight.drawn, pairs))
    return sum(ways[pair] * worth for pair, worth in zip(pairs, worths, strict=True)) / sum(
        ways.values()
    )


def _unseen(sight: Sight) -> Counter[Card]:
    table = sight.table
    seen = [*table.hands[0], *table.hands[1], *table.discards]
    seen += [card for melds in table.melds for meld in melds for card in meld.cards]
    return Counter(map(_CARDS.__getitem__, sight.all_cards)) - Counter(seen)
