"""What a move is worth: the die and the answers to it are worked out, and the network judges.

Thinking is a generator that yields rows and is sent their chances, so that many games can share
one call to the network.
"""

from collections.abc import Callable, Generator, Iterable
from math import comb
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from sleuthlab.breaking_point import legal, moves
from sleuthlab.breaking_point.cards import ROOMS, Card
from sleuthlab.breaking_point.model.rows import row
from sleuthlab.breaking_point.model.sight import Sight
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.state import MAX_TURNS, Phase, Step
from sleuthlab.maths.pushes import FACES

T = TypeVar("T")
Thought: TypeAlias = Generator[list[bytes], list[float], T]

# A known chance; a row's index; the best of a list; or a chance of one tree, and else another.
Tree: TypeAlias = "float | int | list[Tree] | tuple[float, Tree, Tree]"

DRAWN_GAME = 0.5

_ROLLS = (moves.Push, moves.ReRoll, moves.ForceReRoll)
_MINE = {Phase.DRAW, Phase.ACT}
_THEIRS = set(Phase) - {Phase.COP, Phase.OVER}
_GUESS = moves.Accuse(1)


def options(sight: Sight) -> list[Move | None]:
    """The choices in this part of the turn alone. None passes it up."""
    table = sight.table
    if table.phase is Phase.DRAW:
        return list(legal.draws(sight.deck_size, table.discards))
    if table.phase is Phase.ACCUSE:
        return [_GUESS, moves.Wait()]
    if table.phase is not Phase.ACT:
        return list(legal.legal_moves(table))
    found: list[Move | None] = list(legal.ACTIONS[table.step](table))
    if table.step is Step.ATTEMPT and sight.clues < len(ROOMS) - 1:
        # A known witness is worth breaking only for the right to accuse.
        found = [move for move in found if not _known(sight, move)]
    return found if table.step is Step.DISCARD else [None, *found]


def _known(sight: Sight, move: Move | None) -> bool:
    assert isinstance(move, moves.Push | moves.Question)
    return sight.seat in sight.table.witnesses[move.room].broken_by


def passed(sight: Sight) -> Sight:
    return sight.at(Step(sight.table.step + 1))


def is_leaf(sight: Sight) -> bool:
    """Whether the network judges this position. The others are worked out from the rules."""
    return sight.table.phase in (_MINE if sight.table.active == sight.seat else _THEIRS)


def weigh(sight: Sight, choices: Iterable[Move | None]) -> Thought[list[float]]:
    rows: list[bytes] = []
    trees = [_after(sight, choice, rows) for choice in choices]
    found = yield rows
    return [_worth(tree, found) for tree in trees]


def appraise(sights: Iterable[Sight]) -> Thought[list[float]]:
    rows: list[bytes] = []
    trees = [_tree(sight, rows) for sight in sights]
    found = yield rows
    return [_worth(tree, found) for tree in trees]


def _after(sight: Sight, move: Move | None, rows: list[bytes]) -> Tree:
    if move is None:
        return _tree(passed(sight), rows)
    if isinstance(move, moves.DrawTwo):
        return _tree(replace(sight, drawing=True), rows)
    if isinstance(move, moves.Accuse):
        return 2.0 ** (sight.clues - len(ROOMS))
    if not isinstance(move, _ROLLS):
        return _tree(sight.after(move), rows)
    hit = sight.after(move, FACES)
    assert hit.table.attempt
    chance = (FACES + 1 - hit.table.attempt.gap) / FACES
    if chance == 1:
        return _tree(hit, rows)
    if hit.table.phase is Phase.COP and hit.table.active == sight.seat:
        chance *= 1 - _spoiled(hit)
        hit = hit.after(moves.Accept())
    return chance, _tree(hit, rows), _tree(sight.after(move, 1), rows)


def _tree(sight: Sight, rows: list[bytes]) -> Tree:
    table = sight.table
    if table.turn == MAX_TURNS and table.phase is Phase.ACT and table.step is Step.DISCARD:
        return DRAWN_GAME
    if is_leaf(sight):
        rows.append(row(sight))
        return len(rows) - 1
    if table.phase is Phase.OVER:
        return DRAWN_GAME if table.winner is None else float(table.winner == sight.seat)
    if table.to_move == sight.seat:
        return [_after(sight, move, rows) for move in options(sight)]
    assert table.attempt
    stands = _tree(sight.after(moves.Accept()), rows)
    if not (spoiled := _spoiled(sight)):
        return stands
    missed = replace(table.attempt, rolls=(1,))
    again = replace(table, attempt=missed, phase=Phase.RE_ROLL, to_move=sight.seat)
    return spoiled, _tree(replace(sight, table=again), rows), stands


def _spoiled(sight: Sight) -> float:
    """The chance that the rival forces another roll and it misses.

    That it costs them the card is too small to count.
    """
    assert sight.table.attempt
    return _holds_a_cop(sight) * (sight.table.attempt.gap - 1) / FACES


def _holds_a_cop(sight: Sight) -> float:
    """As if the rival's hidden cards were any of those that I have not seen."""
    table, cop = sight.table, Card.GOOD_COP
    if cop in table.hands[1 - sight.seat]:
        return 1
    seen = table.hands[sight.seat].count(cop) + table.discards.count(cop)
    unseen = sight.hidden + sight.deck_size
    others = unseen - sight.all_cards.count(cop) + seen
    return 1 - comb(others, sight.hidden) / comb(unseen, sight.hidden)


def _worth(tree: Tree, found: list[float]) -> float:
    if isinstance(tree, int):
        return found[tree]
    if isinstance(tree, float):
        return tree
    if isinstance(tree, list):
        return max([_worth(branch, found) for branch in tree])
    chance, one, other = tree
    return chance * _worth(one, found) + (1 - chance) * _worth(other, found)


def together(thoughts: Iterable[Thought[T]]) -> Thought[list[T]]:
    """Several thoughts as one, a step of each at a time."""
    results: dict[int, T] = {}
    waiting: list[tuple[int, Thought[T], list[float] | None]] = [
        (place, thought, None) for place, thought in enumerate(thoughts)
    ]
    while waiting:
        rows: list[bytes] = []
        asked = []
        for place, thought, answer in waiting:
            try:
                question = next(thought) if answer is None else thought.send(answer)
            except StopIteration as end:
                results[place] = end.value
            else:
                asked.append((place, thought, len(rows), len(rows) + len(question)))
                rows += question
        found = (yield rows) if asked else []
        waiting = [(place, thought, found[start:stop]) for place, thought, start, stop in asked]
    return [results[place] for place in range(len(results))]


def think(thought: Thought[T], network: Callable[[list[bytes]], list[float]]) -> T:
    try:
        rows = next(thought)
        while True:
            rows = thought.send(network(rows) if rows else [])
    except StopIteration as end:
        result: T = end.value
        return result
