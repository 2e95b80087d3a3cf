"""What a move does to the melds and the markers."""

from sleuthlab.breaking_point.cards import ROOMS, Colour, Meld, totals
from sleuthlab.breaking_point.model.sight import Sight
from sleuthlab.breaking_point.moves import Move, Persuade, Tamper
from sleuthlab.breaking_point.reviewing.claims import Claim, Fact, Facts
from sleuthlab.breaking_point.view import View
from sleuthlab.maths.pushes import FACES

_MY_GAPS = Claim.GAP, Claim.GAP_IN_REACH, Claim.GAP_CLOSED, Claim.GAP_OPENED
_THEIR_GAPS = Claim.RIVAL_GAP, Claim.RIVAL_GAP_CLOSED, Claim.RIVAL_GAP_OPENED


def needs(view: View, seat: int, room: Colour) -> bool:
    return seat not in view.witness(room).broken_by


def gap_of(view: View, seat: int, room: Colour) -> int:
    if seat == view.seat:
        return view.gap(room)
    return view.witness(room).breaking_point - view.rival_total(room)


def nearest(view: View, seat: int, meld: Meld | None = None) -> Colour | None:
    """The closest room whose clue `seat` lacks, of those where the meld counts."""
    rooms = (r for r in ROOMS if needs(view, seat, r) and (meld is None or meld.counts_in(r)))
    return min(rooms, key=lambda room: gap_of(view, seat, room), default=None)


def melding(view: View, meld: Meld) -> Facts:
    if not (room := nearest(view, view.seat, meld)):
        return [Claim.ADDS_NOTHING(points=meld.points)]
    gap = view.gap(room)
    if 0 < gap - meld.points <= FACES < gap:
        return [Claim.GAP_IN_REACH(before=gap, after=gap - meld.points, room=room)]
    spare = Claim.ADDS_SPARE(points=meld.points, room=room)
    return _gap_changed(view, view.seat, room, -meld.points) or [spare]


def tampering(view: View, meld: Meld) -> Facts:
    room = nearest(view, 1 - view.seat, meld)
    setback = _gap_changed(view, 1 - view.seat, room, meld.points) if room else []
    return setback or [Claim.BREAKS(meld=meld)]


def persuading(view: View, room: Colour, by: int) -> Facts:
    """What it gains, and then any side effect."""
    marker, aimed_at = view.witness(room).breaking_point, view.seat if by < 0 else 1 - view.seat
    effects = [
        fact
        for seat in (aimed_at, 1 - aimed_at)
        if needs(view, seat, room)
        # Someone with no melds there is worth naming only if the move is aimed at them.
        if gap_of(view, seat, room) < marker or seat == aimed_at
        for fact in _gap_changed(view, seat, room, by)
    ]
    return effects or [_marker_moved(view, room, by)]


def plainly(view: View, move: Move) -> Facts:
    """For a command that changes the gaps just as another move does."""
    match move:
        case Persuade(room, by):
            return [_marker_moved(view, room, by)]
        case Tamper(meld):
            return [Claim.BREAKS(meld=meld)]
    return []


def gap_is_shared(view: View, fact: Fact, other: Move) -> bool:
    """Whether the fact is of a gap that the other move leaves at the same size."""
    if fact.claim not in _MY_GAPS + _THEIR_GAPS:
        return False
    seat = view.seat if fact.claim in _MY_GAPS else 1 - view.seat
    table, room = Sight.of(view).after(other).table, Colour(str(fact.blanks["room"]))
    gap = table.witnesses[room].breaking_point - totals(table.melds[seat])[room]
    return max(0, gap) == fact.blanks.get("after", 0)


def _marker_moved(view: View, room: Colour, by: int) -> Fact:
    marker = view.witness(room).breaking_point
    return Claim.MOVES_MARKER(room=room, before=marker, after=marker + by)


def payment(view: View, meld: Meld) -> Facts:
    room = nearest(view, view.seat, meld)
    return [_spends(meld), _left_by(view, meld, room) if room else Claim.SPENDS_SPARE()]


def payments_compared(view: View, spent: Meld, better: Meld) -> tuple[Facts, Facts]:
    """In the nearest room where the other payment leaves me better off, if there is one."""
    rooms = [
        room
        for room in ROOMS
        if needs(view, view.seat, room) and _worth(spent, room) > _worth(better, room)
        if view.gap(room) + _worth(spent, room) > 0
    ]
    if room := min(rooms, key=view.gap, default=None):
        return [_left_by(view, spent, room)], [_left_by(view, better, room)]
    if _spends(spent) != _spends(better):
        return [_spends(spent)], [_spends(better)]
    return [Claim.SPENDS_CARDS(meld=spent)], [Claim.SPENDS_CARDS(meld=better)]


def _spends(meld: Meld) -> Fact:
    return Claim.SPENDS(colour=meld.colour, points=meld.points)


def _left_by(view: View, meld: Meld, room: Colour) -> Fact:
    gap = view.gap(room) + _worth(meld, room)
    return Claim.LEAVES_SHORT(gap=gap, room=room) if gap > 0 else Claim.LEAVES_ENOUGH(room=room)


def _worth(meld: Meld, room: Colour) -> int:
    return meld.points if meld.counts_in(room) else 0


def _gap_changed(view: View, seat: int, room: Colour, by: int) -> Facts:
    """Nothing, if the seat has enough both before and after."""
    before = gap_of(view, seat, room)
    after, mine = before + by, seat == view.seat
    if before > 0 and after > 0:
        return [(Claim.GAP if mine else Claim.RIVAL_GAP)(before=before, after=after, room=room)]
    if before > 0:
        return [(Claim.GAP_CLOSED if mine else Claim.RIVAL_GAP_CLOSED)(before=before, room=room)]
    if after > 0:
        return [(Claim.GAP_OPENED if mine else Claim.RIVAL_GAP_OPENED)(after=after, room=room)]
    return []
