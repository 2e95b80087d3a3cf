"""True things to say about rolls and guesses, in the tenses that `advice` reads."""

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import ROOMS, Colour
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.reviewing.witness_facts import nearest, needs, rival_gap
from sleuthlab.breaking_point.stakes import stakes
from sleuthlab.breaking_point.state import Phase
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.breaking_point.view import View
from sleuthlab.maths.pushes import FACES
from sleuthlab.text import count


def odds(view: View, room: Colour) -> str:
    gap = view.gap(room)
    fact = f"You [are|were] {gap} short in the {room} room: {_rolls(gap)}."
    return fact if needs(view, view.seat, room) else f"{fact} You already [have|had] that clue."


def helpers(view: View, room: Colour) -> str:
    """What makes a push more tempting than its odds alone."""
    at_stake = stakes(view, room)
    if at_stake.rerolls and view.gap(room) > 1:
        return "Your Re-Roll [can|could] give you a second try."
    if at_stake.can_keep:
        return "Keep 1 Meld [can|could] save your meld, hit or miss."
    if len(view.clues) == len(ROOMS) - 1 and needs(view, view.seat, room):
        return "It [is|was] the last clue you [need|needed]."
    return _threat(view) if _rival_clues(view) >= len(ROOMS) - 1 else ""


def risks(view: View, room: Colour) -> str:
    at_stake = stakes(view, room)
    cost = "a meld or your Keep 1 Meld" if at_stake.can_keep else "a meld"
    sure = view.gap(room) <= 1
    fact = f"It costs {cost}" if sure else f"A miss still costs {cost}"
    marker = at_stake.after_hit if sure else at_stake.after_miss
    if marker < view.witness(room).breaking_point and needs(view, 1 - view.seat, room):
        return f"{fact}, and drops the marker to {marker} for your rival too."
    return f"{fact}."


def rooms_compared(view: View, tried: Colour, better: Colour) -> str:
    if not needs(view, view.seat, tried) and needs(view, view.seat, better):
        return f"You already had the {tried} clue. You still needed the {better} one."
    one, other = (
        _rolls(gap) if (gap := view.gap(room)) > 0 else "no roll is needed"
        for room in (tried, better)
    )
    fact = f"In the {tried} room, {one}. In the {better} room, {other}."
    if one == other:
        fact = f"In both the {tried} room and the {better} room, {one}."
    if view.gap(tried) > max(1, view.gap(better)):
        return fact
    witness = view.witness(tried)
    helps = needs(view, 1 - view.seat, tried) and witness.breaking_point > witness.bottom
    if helps and 0 < (gap := rival_gap(view, tried)) < witness.breaking_point:
        return f"{fact} Your try lowered the {tried} marker, where your rival was {gap} short."
    if better is Colour.BLACK:
        return f"{fact} The black room counts all your melds, so each one you spend sets you back."
    return f"{fact} Trying {better} first looked better for the turns ahead."


def reacting(view: View, move: Move) -> str:
    assert view.attempt
    gap, cop = view.attempt.gap, view.phase is Phase.COP
    if len(view.legal_moves) == 1:
        return "You [have|had] no card that you [can|could] play against this roll."
    if not cop:
        fact = f"You [need|needed] {_at_least(gap)}: {_rolls(gap)}."
    elif gap == 1:
        fact = "Your rival [is|was] only 1 short, so a new roll [cannot|could not] miss."
    else:
        misses = "1 roll in 6 misses" if gap == 2 else f"{gap - 1} rolls in 6 miss"
        fact = f"Your rival [needs|needed] {_at_least(gap)}: {misses}."
    card = "Good Cop/Bad Cop" if cop else "Re-Roll"
    if isinstance(move, moves.Accept):
        return f"{fact} Letting the roll stand [saves|saved|would save] {card} for later."
    if cop:
        return f"{fact} {card} [makes|made|would make] them roll again."
    again = "another try, and missing again costs no extra meld"
    return f"{fact} {card} [gives|gave|would give] you {again}."


def misfit(view: View, move: moves.Accuse) -> str:
    suspect = LINE_UP[move.suspect_number - 1]
    clue = next((clue for clue in view.clues if not suspect.fits([clue])), None)
    return f"{suspect.name} [does|did] not fit your clue: the culprit has {clue}." if clue else ""


def guess(view: View) -> str:
    fitting = view.candidates
    if len(fitting) == 1:
        return f"You [have|had] all four clues, and only {fitting[0].name} [fits|fitted] them."
    return (
        f"With {_clues(len(view.clues))}, {len(fitting)} suspects [fit|fitted]: "
        f"a guess is right 1 time in {len(fitting)}."
    )


def accusing(view: View, move: Move) -> str:
    if isinstance(move, moves.Accuse) and (clash := misfit(view, move)):
        return clash
    if len(view.candidates) == 1:
        return guess(view)
    if isinstance(move, moves.Accuse):
        return f"{guess(view)} {_threat(view)}"
    clues = _clues(_rival_clues(view))
    return f"{guess(view)} A wrong guess loses the game, and your rival [has|had] {clues}."


def _clues(number: int) -> str:
    return count(number, "clue") if number else "no clues"


def _threat(view: View) -> str:
    fact = f"Your rival [has|had] {_clues(_rival_clues(view))}"
    room = nearest(view, 1 - view.seat)
    if not room or not view.rival_total(room):
        return f"{fact}."
    gap = rival_gap(view, room)
    near = f"[is|was] {gap} short of" if gap > 0 else "enough melds for"
    return f"{fact}, and {near} {'another' if _rival_clues(view) else 'their first'}."


def _rival_clues(view: View) -> int:
    return sum(not needs(view, 1 - view.seat, room) for room in ROOMS)


def _rolls(gap: int) -> str:
    if gap == 1:
        return "every roll succeeds"
    return "1 roll in 6 succeeds" if gap == FACES else f"{FACES + 1 - gap} rolls in 6 succeed"


def _at_least(gap: int) -> str:
    return "a 6" if gap == FACES else f"{gap} or more"
