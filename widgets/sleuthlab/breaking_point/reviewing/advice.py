"""Why a move is good, or why another is better, in words for a twelve-year-old.

The model gives only numbers, so a reason sets out the facts that tell two moves apart and never
says "because".
"""

from random import Random
from typing import NamedTuple

from sleuthlab.breaking_point import legal, moves
from sleuthlab.breaking_point.cards import Colour
from sleuthlab.breaking_point.game import IllegalMove
from sleuthlab.breaking_point.model.sight import Sight
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.reviewing import card_facts, gamble_facts, witness_facts
from sleuthlab.breaking_point.reviewing.claims import Claim, Facts, Reason, told
from sleuthlab.breaking_point.reviewing.worths import assess_all
from sleuthlab.breaking_point.state import Phase, Step
from sleuthlab.breaking_point.view import View

_STEPS: dict[type[Move], Step] = {
    **dict.fromkeys(moves.COMMAND_CARDS, Step.COMMAND),
    moves.LayMeld: Step.MELD,
    moves.Question: Step.ATTEMPT,
    moves.Push: Step.ATTEMPT,
    moves.Discard: Step.DISCARD,
}
_SKIPS = {
    Step.COMMAND: Claim.SKIPS_COMMAND,
    Step.MELD: Claim.SKIPS_MELD,
    Step.ATTEMPT: Claim.SKIPS_TRY,
}
_ODDS = (Claim.ROLLS, Claim.ROLLS_SURELY, Claim.COULD_ROLL)


class Hint(NamedTuple):
    move: Move
    chance: float  # Of winning, after this move.
    reason: str
    odds_in: tuple[Colour, ...] = ()  # The rooms whose chance of a push the reason gives.
    without_odds: str = ""  # The rest of the reason.


def hint(view: View) -> Hint:
    """The move that the model likes best. The same view always gets the same hint."""
    if not view.legal_moves:
        raise ValueError(f"Seat {view.seat} has no move to make just now.")
    [assessment] = assess_all([(view, None)])
    move = assessment.best(Random(view.turn))
    # A hint has just named its card, so "This throws it away" would be no reason.
    facts = [
        Claim.LEAST_MISSED(**fact.blanks) if fact.claim is Claim.THROWS else fact
        for fact in _alone(view, move)
    ]
    rooms = tuple(Colour(str(fact.blanks["room"])) for fact in facts if fact.claim in _ODDS)
    rest = told("This", (fact for fact in facts if fact.claim not in _ODDS))
    return Hint(move, assessment.chance, told("This", facts), rooms, rest)


def explain(view: View, move: Move, better: Move | None) -> Reason:
    """How `better` differs from `move`, or with None, what is good about `move`."""
    for each in (move, better):
        if each is not None and (refusal := view.why_not(each)):
            raise IllegalMove(refusal)
    if better is None or better == move:
        return Reason(tuple(_alone(view, move)))
    compare = _actions_compared if view.phase is Phase.ACT else _answers_compared
    played, missed = compare(view, move, better)
    return Reason(
        tuple(fact for fact in played if fact not in missed),
        tuple(fact for fact in missed if fact not in played),
    )


def _does(view: View, move: Move) -> Facts:
    match move:
        case moves.DrawTwo():
            return [card_facts.drawing(view), *card_facts.top_discard(view)]
        case moves.TakeDiscard() | moves.DumpsterDive():
            return card_facts.taking(view, move)
        case moves.Tamper(meld):
            return witness_facts.tampering(view, meld) + card_facts.taking(view, move)[:1]
        case moves.Persuade(room, by):
            return witness_facts.persuading(view, room, by)
        case moves.LayMeld(meld):
            return witness_facts.melding(view, meld)
        case moves.Question(room) | moves.Push(room):
            return [gamble_facts.trying(view, room)]
        case moves.ForceReRoll() | moves.ReRoll() | moves.Accept():
            return [gamble_facts.answering(view, move)]
        case moves.KeepMeld():
            return [Claim.KEEPS_MELDS()]
        case moves.GiveUp(meld):
            return witness_facts.payment(view, meld)
        case moves.Accuse():
            return [gamble_facts.accusing(view, move)]
        case moves.Wait():
            return [Claim.WAITS()]
    assert isinstance(move, moves.Discard)
    return card_facts.sparing(view, move.card)


def _case_for(view: View, move: Move) -> Facts:
    """What it does, and what about the position speaks for it."""
    facts = _does(view, move)
    match move:
        case moves.Push(room):
            return facts + gamble_facts.helpers(view, room)
        case moves.Persuade():
            return facts[:1]
        case moves.Accuse() if facts[0].claim is Claim.GUESSES:
            return facts + gamble_facts.threat(view)
    return facts


def _alone(view: View, move: Move) -> Facts:
    facts = _case_for(view, move)
    match move:
        case moves.Discard():
            return gamble_facts.passed_up(view) + facts
        case moves.Wait():
            odds = Claim.COULD_GUESS(number=len(view.candidates))
            return [*facts, odds, gamble_facts.rivals_clues(view)]
        case moves.Accept() if len(view.legal_moves) > 1:
            _, kept = card_facts.spending(view, view.legal_moves[0], move)
            return [*kept, gamble_facts.another_roll(view)]
    return facts


def _answers_compared(view: View, move: Move, better: Move) -> tuple[Facts, Facts]:
    """What to say of the move played, and of the better one."""
    match move, better:
        case moves.DrawTwo(), _:
            return [Claim.DRAWS_BLIND()], _does(view, better)
        case moves.TakeDiscard(), _ if view.hand:
            return [Claim.TAKES_ONE(card=view.discards[-1])], _does(view, better)
        case moves.GiveUp(spent), moves.GiveUp(meld):
            return witness_facts.payments_compared(view, spent, meld)
        case moves.GiveUp(), _:
            return _does(view, move)[:1], _does(view, better)
        case moves.KeepMeld(), _:
            used, kept = card_facts.spending(view, move, better)
            return [*used, Claim.SAVES()], _does(view, better)[:1] + kept
        case moves.ForceReRoll() | moves.ReRoll(), _:
            used, kept = card_facts.spending(view, move, better)
            return _does(view, move) + used, kept
        case moves.Wait(), _:
            return [Claim.SKIPS_ACCUSING()], _case_for(view, better)
        case _, moves.Wait():
            return _does(view, move), [Claim.WAITS(), gamble_facts.rivals_clues(view)]
    return _does(view, move), _does(view, better)


def _actions_compared(view: View, move: Move, better: Move) -> tuple[Facts, Facts]:
    match move, better:
        case moves.Discard(thrown), moves.Discard(card):
            return card_facts.discards_compared(view, thrown, card)
        case moves.Discard(), _:
            return [_SKIPS[_STEPS[type(better)]]()], _case_for(view, better)
        case _ if (step := _STEPS[type(better)]) < _STEPS[type(move)]:
            gain = _unlike(view, better, move)[:1]
            return [_SKIPS[step]()], gain + _afterwards(view, move, better)
        case moves.Question(tried) | moves.Push(tried), moves.Question(room) | moves.Push(room):
            return gamble_facts.rooms_compared(view, tried, room)
        case moves.Question(tried) | moves.Push(tried), _:
            return _does(view, move) + gamble_facts.risks(view, tried), [Claim.KEEPS_MELDS()]
        case _, moves.Discard(card):
            used, kept = card_facts.spending(view, move, better)
            waits = isinstance(move, moves.LayMeld)
            kept = kept or [Claim.LAYS_NOTHING() if waits else Claim.THROWS(card=card)]
            return _does(view, move)[:2] + used, kept
        case moves.LayMeld(laid), moves.LayMeld(meld):
            used, kept = card_facts.melds_compared(view, laid, meld)
            return _unlike(view, move, better) or used, _unlike(view, better, move) + kept
    used, kept = card_facts.spending(view, move, better)
    played, missed = _unlike(view, move, better), _unlike(view, better, move)
    # Three sentences are enough: a marker's side effect says most against moving it.
    against = played[-1:] if isinstance(move, moves.Persuade) else played[:1]
    brief = kept or isinstance(better, moves.Persuade)
    return against or used, missed[:1] + kept if brief else missed


def _unlike(view: View, move: Move, other: Move) -> Facts:
    """What a command, meld or try does that the other does not."""
    theirs = _does(view, other)
    facts = [fact for fact in _does(view, move) if fact not in theirs]
    if isinstance(other, moves.Question | moves.Push):
        return facts
    facts = [fact for fact in facts if not witness_facts.gap_is_shared(view, fact, other)]
    return facts or witness_facts.plainly(view, move)


def _afterwards(view: View, move: Move, first: Move) -> Facts:
    """That the move played can still follow one from earlier in the turn."""
    if isinstance(move, moves.Discard):
        return []
    following = legal.legal_moves(Sight.of(view).after(first).table)
    if isinstance(move, moves.Question | moves.Push):
        tries = moves.Question(move.room), moves.Push(move.room)
        return [Claim.TRY_AFTER(room=move.room)] if any(t in following for t in tries) else []
    return [Claim.MELD_AFTER()] if move in following else []
