"""True things to say about melds and markers, in the tenses that `advice` reads."""

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import ROOMS, Colour, Meld
from sleuthlab.breaking_point.reviewing.card_facts import named
from sleuthlab.breaking_point.view import View
from sleuthlab.maths.pushes import FACES


def needs(view: View, seat: int, room: Colour) -> bool:
    return seat not in view.witness(room).broken_by


def melding(view: View, meld: Meld) -> str:
    subject = f"The {named(meld)}"
    if not (room := nearest(view, view.seat, meld)):
        return f"{subject} [counts|counted] only in rooms whose clues you already [have|had]."
    gap = view.gap(room)
    if gap <= 0:
        return f"{subject} [adds|added] to the {room} room, where you already [have|had] enough."
    left = gap - meld.points
    ending = ": close enough to roll." if 0 < left <= FACES < gap else "."
    return f"{subject} [takes|took|would take] you {_change(gap, left)} in the {room} room{ending}"


def tampering(view: View, meld: Meld) -> str:
    fact = f"Evidence Tampering [can break|broke|could break] up your rival's {named(meld)}"
    room = nearest(view, 1 - view.seat, meld)
    if not room or (gap := rival_gap(view, room)) + meld.points <= 0:
        return f"{fact}."
    return f"{fact}, taking them {_change(gap, gap + meld.points)} in the {room} room."


def persuading(view: View, room: Colour, by: int) -> str:
    marker = view.witness(room).breaking_point
    subject = f"Moving the {room} marker from {marker} to {marker + by}"
    effects = [
        f"{who} {_change(gap, gap + by)}"
        for who, seat, gap in (
            ("you", view.seat, view.gap(room)),
            ("your rival", 1 - view.seat, rival_gap(view, room)),
        )
        if needs(view, seat, room) and max(gap, gap + by) > 0
        # Someone with no melds there is worth naming only if the move is aimed at them.
        if gap < marker or (seat == view.seat) == (by < 0)
    ]
    if effects:
        return f"{subject} [takes|took|would take] {', and '.join(effects)}."
    return f"{subject} [changes|changed|would change] what both of you need there."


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


def keeping(view: View, spent: Meld | None = None) -> str:
    """`spent` is the meld that was paid instead. With none, it is the cheapest that could pay."""
    payments = (move.meld for move in view.legal_moves if isinstance(move, moves.GiveUp))
    points = spent.points if spent else min(meld.points for meld in payments)
    return f"Keep 1 Meld [saves|saved|would save] you from spending a meld worth {points}."


def payment(view: View, meld: Meld) -> str:
    room = nearest(view, view.seat, meld)
    if not room:
        return f"You already [have|had] every clue that the {named(meld)} [can|could] help with."
    return _left_by(view, meld, room)


def payments_compared(view: View, spent: Meld, better: Meld) -> tuple[str, str]:
    """In the nearest room where the other payment would have left me better off, if any."""
    rooms = [
        room
        for room in ROOMS
        if needs(view, view.seat, room) and _worth(spent, room) > _worth(better, room)
    ]
    if not rooms:
        return f"You put {spent} on the discard pile.", f"You could have spent {better} instead."
    room = min(rooms, key=view.gap)
    return _left_by(view, spent, room), _left_by(view, better, room)


def _left_by(view: View, meld: Meld, room: Colour) -> str:
    gap = view.gap(room) + _worth(meld, room)
    left = f"{gap} short" if gap > 0 else "with enough"
    return f"Spending the {named(meld)} [leaves|left|would leave] you {left} in the {room} room."


def rival_gap(view: View, room: Colour) -> int:
    return view.witness(room).breaking_point - view.rival_total(room)


def nearest(view: View, seat: int, meld: Meld | None = None) -> Colour | None:
    """The closest room whose clue `seat` lacks, of those where the meld counts."""
    gaps = {
        room: view.gap(room) if seat == view.seat else rival_gap(view, room)
        for room in ROOMS
        if needs(view, seat, room) and (meld is None or meld.counts_in(room))
    }
    return min(gaps, key=gaps.__getitem__, default=None)


def _worth(meld: Meld, room: Colour) -> int:
    return meld.points if meld.counts_in(room) else 0


def _change(before: int, after: int) -> str:
    start, end = (f"{gap} short" if gap > 0 else "having enough" for gap in (before, after))
    return f"from {start} to {end}"
