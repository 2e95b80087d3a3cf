"""True things to say about witnesses, rolls and guesses, in the tenses that `advice` reads."""

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import ROOMS, Colour, Meld
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.reviewing.card_facts import counted, named
from sleuthlab.breaking_point.stakes import stakes
from sleuthlab.breaking_point.state import Phase
from sleuthlab.breaking_point.suspects import LINE_UP
from sleuthlab.breaking_point.view import View
from sleuthlab.maths.pushes import FACES


def needs(view: View, seat: int, room: Colour) -> bool:
    return seat not in view.witness(room).broken_by


def melding(view: View, meld: Meld) -> str:
    subject = f"The {named(meld)}"
    if not (room := _nearest(view, view.seat, meld)):
        return f"{subject} [counts|counted] only in rooms whose clues you already [have|had]."
    gap = view.gap(room)
    if gap <= 0:
        return f"{subject} [adds|added] to the {room} room, where you already [have|had] enough."
    left = gap - meld.points
    ending = ": close enough to roll." if 0 < left <= FACES < gap else "."
    return f"{subject} [takes|would take] you {_change(gap, left)} in the {room} room{ending}"


def tampering(view: View, meld: Meld) -> str:
    fact = f"Evidence Tampering [can|could] break up your rival's {named(meld)}"
    room = _nearest(view, 1 - view.seat, meld)
    if not room or (gap := _rival_gap(view, room)) + meld.points <= 0:
        return f"{fact}."
    return f"{fact}, taking them {_change(gap, gap + meld.points)} in the {room} room."


def persuading(view: View, room: Colour, by: int) -> str:
    marker = view.witness(room).breaking_point
    subject = f"Moving the {room} marker from {marker} to {marker + by}"
    effects = [
        f"{who} {_change(gap, gap + by)}"
        for who, seat, gap in (
            ("you", view.seat, view.gap(room)),
            ("your rival", 1 - view.seat, _rival_gap(view, room)),
        )
        if needs(view, seat, room) and gap < marker and max(gap, gap + by) > 0
    ]
    if effects:
        return f"{subject} [takes|would take] {', and '.join(effects)}."
    return f"{subject} makes that witness {'harder' if by > 0 else 'easier'} for both of you."


def questioning(view: View, room: Colour) -> str:
    if not needs(view, view.seat, room):
        return (
            f"You already [have|had] the {room} clue. Asking again tells you nothing new, "
            "but lets you accuse."
        )
    return (
        f"Your melds [make|made] {view.total(room)} and the {room} witness [needs|needed] "
        f"{view.witness(room).breaking_point}: a sure clue, with no roll."
    )


def odds(view: View, room: Colour) -> str:
    gap = view.gap(room)
    fact = f"You [are|were] {gap} short in the {room} room: {_rolls(gap)}."
    return fact if needs(view, view.seat, room) else f"{fact} You already [have|had] that clue."


def helpers(view: View, room: Colour) -> str:
    """What makes a push more tempting than its odds alone."""
    at_stake = stakes(view, room)
    if at_stake.rerolls and view.gap(room) > 1:
        return "Your Re-Roll [gives|gave] you a second try."
    if at_stake.can_keep:
        return "Keep 1 Meld [can|could] save your meld, hit or miss."
    if len(view.clues) == len(ROOMS) - 1 and needs(view, view.seat, room):
        return "It [is|was] the last clue you [need|needed]."
    return _threat(view) if _rival_clues(view) >= len(ROOMS) - 1 else ""


def risks(view: View, room: Colour) -> str:
    at_stake = stakes(view, room)
    cost = "a meld or your Keep 1 Meld" if at_stake.can_keep else "a meld"
    if view.gap(room) == 1:
        return f"Even a hit costs {cost}."
    falls = at_stake.after_miss < view.witness(room).breaking_point
    if falls and needs(view, 1 - view.seat, room):
        marker = at_stake.after_miss
        return f"A miss costs {cost}, and drops the marker to {marker} for your rival too."
    return f"A miss costs {cost}."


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
        return f"{fact} Letting the roll stand [saves|would save] {card} for later."
    if cop:
        return f"{fact} {card} [makes|would make] them roll again."
    return (
        f"{fact} {card} [gives|would give] you another try, and a second miss costs no extra meld."
    )


def keeping(view: View) -> str:
    cheapest = min(m.meld.points for m in view.legal_moves if isinstance(m, moves.GiveUp))
    return f"Keep 1 Meld [saves|would save] you from spending a meld worth {cheapest}."


def payment(view: View, meld: Meld, instead: Move | None = None) -> str:
    """Where it leaves me, in the nearest room that tells it apart from paying `instead`."""
    kept = instead.meld if isinstance(instead, moves.GiveUp) else None
    rooms = [
        room
        for room in ROOMS
        if needs(view, view.seat, room) and _worth(meld, room) != _worth(kept, room)
    ]
    subject = f"Spending the {named(meld)}"
    if not rooms:
        return f"{subject} [puts|would put] {meld} on the discard pile."
    room = min(rooms, key=view.gap)
    gap = view.gap(room) + _worth(meld, room)
    left = f"{gap} short" if gap > 0 else "with enough"
    return f"{subject} [leaves|would leave] you {left} in the {room} room."


def misfit(view: View, move: moves.Accuse) -> str:
    suspect = LINE_UP[move.suspect_number - 1]
    clue = next((clue for clue in view.clues if not suspect.fits([clue])), None)
    return f"{suspect.name} [does|did] not fit your clue: the culprit has {clue}." if clue else ""


def guess(view: View) -> str:
    fitting = view.candidates
    if len(fitting) == 1:
        return f"You [have|had] all four clues, and only {fitting[0].name} [fits|fitted] them."
    return (
        f"With {counted(len(view.clues), 'clue')}, {len(fitting)} suspects [fit|fitted]: "
        f"a guess is right 1 time in {len(fitting)}."
    )


def accusing(view: View, move: Move) -> str:
    if isinstance(move, moves.Accuse) and (clash := misfit(view, move)):
        return clash
    if len(view.candidates) == 1:
        return guess(view)
    if isinstance(move, moves.Accuse):
        return f"{guess(view)} {_threat(view)}"
    clues = counted(_rival_clues(view), "clue")
    return f"{guess(view)} A wrong guess loses the game, and your rival [has|had] {clues}."


def _threat(view: View) -> str:
    fact = f"Your rival [has|had] {counted(_rival_clues(view), 'clue')}"
    room = _nearest(view, 1 - view.seat)
    if not room or not view.rival_total(room):
        return f"{fact}."
    gap = _rival_gap(view, room)
    near = f"[is|was] {gap} short of" if gap > 0 else "enough melds for"
    return f"{fact}, and {near} {'another' if _rival_clues(view) else 'their first'}."


def _rival_clues(view: View) -> int:
    return sum(not needs(view, 1 - view.seat, room) for room in ROOMS)


def _rival_gap(view: View, room: Colour) -> int:
    return view.witness(room).breaking_point - view.rival_total(room)


def _nearest(view: View, seat: int, meld: Meld | None = None) -> Colour | None:
    """The closest room whose clue `seat` lacks, of those where the meld counts."""
    gaps = {
        room: view.gap(room) if seat == view.seat else _rival_gap(view, room)
        for room in ROOMS
        if needs(view, seat, room) and (meld is None or meld.counts_in(room))
    }
    return min(gaps, key=gaps.__getitem__, default=None)


def _worth(meld: Meld | None, room: Colour) -> int:
    return meld.points if meld and meld.counts_in(room) else 0


def _change(before: int, after: int) -> str:
    start, end = (f"{gap} short" if gap > 0 else "having enough" for gap in (before, after))
    return f"from {start} to {end}"


def _rolls(gap: int) -> str:
    if gap == 1:
        return "every roll succeeds"
    return "1 roll in 6 succeeds" if gap == FACES else f"{FACES + 1 - gap} rolls in 6 succeed"


def _at_least(gap: int) -> str:
    return "a 6" if gap == FACES else f"{gap} or more"
