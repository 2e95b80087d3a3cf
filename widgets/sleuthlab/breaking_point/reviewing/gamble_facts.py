"""The odds and the price of a roll or a guess."""

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import ROOMS, Colour
from sleuthlab.breaking_point.reviewing.claims import Claim, Fact, Facts
from sleuthlab.breaking_point.reviewing.witness_facts import gap_of, nearest, needs
from sleuthlab.breaking_point.stakes import stakes
from sleuthlab.breaking_point.state import Phase
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.breaking_point.view import View
from sleuthlab.maths.pushes import FACES


def trying(view: View, room: Colour) -> Fact:
    gap = view.gap(room)
    if not needs(view, view.seat, room):
        return Claim.ASKS_AGAIN(room=room)
    if gap <= 0:
        return Claim.ASKS(room=room)
    if gap == 1:
        return Claim.ROLLS_SURELY(room=room)
    return Claim.ROLLS(gap=gap, room=room, ways=_hits(gap))


def helpers(view: View, room: Colour) -> Facts:
    """What makes a try more tempting than its odds alone."""
    at_stake = stakes(view, room)
    if at_stake.rerolls and view.gap(room) > 1:
        return [Claim.SECOND_TRY()]
    if at_stake.can_keep:
        return [Claim.PROTECTED()]
    if len(view.clues) == len(ROOMS) - 1 and needs(view, view.seat, room):
        return [Claim.LAST_CLUE()]
    return threat(view) if _rival_clues(view) >= len(ROOMS) - 1 else []


def risks(view: View, room: Colour) -> Facts:
    cost = Claim.COSTS_MELD_OR_CARD if stakes(view, room).can_keep else Claim.COSTS_MELD
    return [*_dropping(view, room), cost()]


def passed_up(view: View) -> Facts:
    """For a discard that is made when there is a roll to risk for a new clue."""
    pushes = (move.room for move in view.legal_moves if isinstance(move, moves.Push))
    room = min((r for r in pushes if needs(view, view.seat, r)), key=view.gap, default=None)
    if not room or view.gap(room) == 1:
        return []
    return [Claim.KEEPS_MELDS(), Claim.COULD_ROLL(room=room, ways=_hits(view.gap(room)))]


def rooms_compared(view: View, tried: Colour, better: Colour) -> tuple[Facts, Facts]:
    one, other = [trying(view, tried)], [trying(view, better)]
    if not needs(view, view.seat, tried) or view.gap(tried) > max(1, view.gap(better)):
        return one, other
    dear, cheap = (stakes(view, room).cheapest for room in (tried, better))
    if dear > cheap:
        return [*one, Claim.CHEAPEST(points=dear)], [*other, Claim.CHEAPEST(points=cheap)]
    return one + _dropping(view, tried), other


def _dropping(view: View, room: Colour) -> Facts:
    at_stake, sure = stakes(view, room), view.gap(room) <= 1
    marker = at_stake.after_hit if sure else at_stake.after_miss
    if marker == view.witness(room).breaking_point or not needs(view, 1 - view.seat, room):
        return []
    return [(Claim.DROPS if sure else Claim.MISS_DROPS)(room=room, marker=marker)]


def answering(view: View, move: moves.ForceReRoll | moves.ReRoll | moves.Accept) -> Fact:
    assert view.attempt
    gap = view.attempt.gap
    match move:
        case moves.ForceReRoll():
            return Claim.FORCES(ways=gap - 1) if gap > 1 else Claim.FORCES_IN_VAIN()
        case moves.ReRoll():
            return Claim.ROLLS_AGAIN(ways=_hits(gap))
    return Claim.LETS_HIT() if view.phase is Phase.COP else Claim.LETS_MISS()


def another_roll(view: View) -> Fact:
    assert view.attempt
    gap = view.attempt.gap
    if view.phase is not Phase.COP:
        return Claim.COULD_ROLL_AGAIN(ways=_hits(gap))
    return Claim.COULD_FORCE(ways=gap - 1) if gap > 1 else Claim.CANNOT_FORCE()


def accusing(view: View, move: moves.Accuse) -> Fact:
    suspect = LINE_UP[move.suspect_number - 1]
    if clue := next((clue for clue in view.clues if not suspect.fits([clue])), None):
        return Claim.MISFITS(name=suspect.name, clue=clue)
    if len(view.candidates) == 1:
        return Claim.KNOWS(name=suspect.name)
    return Claim.GUESSES(number=len(view.candidates))


def rivals_clues(view: View) -> Fact:
    clues = _rival_clues(view)
    return Claim.RIVAL_CLUES(clues=clues) if clues else Claim.RIVAL_NO_CLUES()


def threat(view: View) -> Facts:
    room = nearest(view, 1 - view.seat)
    if not room or not view.rival_total(room):
        return [rivals_clues(view)]
    gap = gap_of(view, 1 - view.seat, room)
    near = Claim.RIVAL_NEAR(gap=gap, room=room) if gap > 0 else Claim.RIVAL_READY(room=room)
    return [rivals_clues(view), near]


def _rival_clues(view: View) -> int:
    return sum(not needs(view, 1 - view.seat, room) for room in ROOMS)


def _hits(gap: int) -> int:
    return FACES + 1 - gap
