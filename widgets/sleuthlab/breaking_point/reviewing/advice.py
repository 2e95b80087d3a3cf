"""Why a move is good, or why another was better, in words for a twelve-year-old.

The model gives only numbers, so a reason sets out the facts that tell two moves apart and never
says "because".
"""

import re
from random import Random
from typing import NamedTuple

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import Card
from sleuthlab.breaking_point.game import IllegalMove
from sleuthlab.breaking_point.moves import Move
from sleuthlab.breaking_point.reviewing import card_facts, gamble_facts, witness_facts
from sleuthlab.breaking_point.state import Phase, Step
from sleuthlab.breaking_point.view import View

_ATTEMPTS = (moves.Question, moves.Push)
_STEPS: dict[type[Move], Step] = {
    **dict.fromkeys(moves.COMMAND_CARDS, Step.COMMAND),
    moves.LayMeld: Step.MELD,
    **dict.fromkeys(_ATTEMPTS, Step.ATTEMPT),
    moves.Discard: Step.DISCARD,
}

# A fact is written once for all its uses, as "[takes|took|would take]" or just "[is|was]".
_NOW, _DONE, _UNDONE = 0, 1, -1
_WAITING = "Waiting [keeps|kept|would keep] your melds for a later try."


class Hint(NamedTuple):
    move: Move
    chance: float  # Of winning, after this move.
    reason: str


def hint(view: View) -> Hint:
    """The move that the model likes best. The same view always gets the same hint."""
    from sleuthlab.breaking_point.model import judge

    if not view.legal_moves:
        raise ValueError(f"Seat {view.seat} has no move to make just now.")
    assessment = judge.assess(view)
    move = assessment.best(Random(view.turn))
    return Hint(move, assessment.chance, _told(_NOW, *_alone(view, move)))


def explain(view: View, move: Move, better: Move | None) -> str:
    """Looking back on `move`: how `better` differed, or with None, what was good about it."""
    for each in (move, better):
        if each is not None and (refusal := view.why_not(each)):
            raise IllegalMove(refusal)
    if better is None or better == move:
        return _told(_DONE, *_alone(view, move))
    compare = _actions_compared if view.phase is Phase.ACT else _answers_compared
    played, missed = compare(view, move, better)
    return _joined(_told(_DONE, played), _told(_UNDONE, missed))


def _told(tense: int, *facts: str) -> str:
    return re.sub(r"\[(.*?)\]", lambda forms: forms[1].split("|")[tense], _joined(*facts))


def _joined(*facts: str) -> str:
    return " ".join(dict.fromkeys(filter(None, facts)))


def _alone(view: View, move: Move) -> tuple[str, ...]:
    pushes = [each for each in view.legal_moves if isinstance(each, moves.Push)]
    wanted = [push for push in pushes if witness_facts.needs(view, view.seat, push.room)]
    if isinstance(move, moves.Discard) and wanted:
        nearest = min(wanted, key=lambda push: view.gap(push.room))
        return gamble_facts.odds(view, nearest.room), _WAITING, _case_for(view, move)
    return (_case_for(view, move),)


def _answers_compared(view: View, move: Move, better: Move) -> tuple[str, str]:
    """What to say of the move played, and of the better one."""
    match move, better:
        case moves.Accuse(), moves.Accuse():
            return gamble_facts.misfit(view, move), gamble_facts.guess(view)
        case moves.Accuse(), _:
            return gamble_facts.misfit(view, move), _case_for(view, better)
        case moves.GiveUp(spent), moves.GiveUp(meld):
            return witness_facts.payments_compared(view, spent, meld)
        case moves.GiveUp(spent), moves.KeepMeld():
            return _case_for(view, move), witness_facts.keeping(view, spent)
        case moves.KeepMeld(), _:
            return "You used up Keep 1 Meld, which is also a wild 3.", _case_for(view, better)
    # The rest are choices between two, where the case for one speaks of the other.
    return "", _case_for(view, better)


def _actions_compared(view: View, move: Move, better: Move) -> tuple[str, str]:
    match move, better:
        case moves.Discard(thrown), moves.Discard(card):
            return card_facts.discards_compared(view, thrown, card)
        case moves.Discard(), _:
            return "You ended your turn too soon.", _case_for(view, better)
        case _, moves.Discard():
            return _case_against(view, move), _holding_back(view, move)
        case _ if _STEPS[type(better)] < _STEPS[type(move)]:
            first = "laid a meld" if isinstance(better, moves.LayMeld) else "played a command card"
            return f"You could have {first} first.", _case_for(view, better)
        case moves.LayMeld(laid), moves.Question() | moves.Push():
            return f"Your {card_facts.named(laid)} could have waited.", _case_for(view, better)
        case _ if _STEPS[type(better)] > _STEPS[type(move)]:
            return _holding_back(view, move), _case_for(view, better)
        case moves.Tamper(meld, taken), moves.Tamper(same) as other if meld == same:
            return f"You took {taken}.", card_facts.taking(view, other, "You could have taken")
        case moves.DumpsterDive(taken), moves.DumpsterDive() as dive:
            return f"You took {taken}.", card_facts.taking(view, dive, "You could have taken")
        case moves.LayMeld(laid), moves.LayMeld(meld) if laid.colour is meld.colour:
            return card_facts.melds_compared(laid, meld), ""
        case moves.Question(tried) | moves.Push(tried), moves.Question(room) | moves.Push(room):
            return gamble_facts.rooms_compared(view, tried, room), ""
    return _case_against(view, move), _case_for(view, better)


def _case_for(view: View, move: Move) -> str:
    match move:
        case moves.DrawTwo():
            return card_facts.drawing(view)
        case moves.TakeDiscard():
            return card_facts.taking(view, move, "The top discard [is|was]")
        case moves.DumpsterDive():
            return card_facts.taking(view, move, "Dumpster Dive [can fetch|fetched|could fetch]")
        case moves.Tamper(meld):
            return witness_facts.tampering(view, meld)
        case moves.Persuade(room, by):
            return witness_facts.persuading(view, room, by)
        case moves.LayMeld(meld):
            return witness_facts.melding(view, meld)
        case moves.Question(room):
            return witness_facts.questioning(view, room)
        case moves.Push(room):
            return _joined(gamble_facts.odds(view, room), gamble_facts.helpers(view, room))
        case moves.ForceReRoll() | moves.ReRoll() | moves.Accept():
            return gamble_facts.reacting(view, move)
        case moves.KeepMeld():
            return witness_facts.keeping(view)
        case moves.GiveUp(meld):
            return witness_facts.payment(view, meld)
        case moves.Accuse() | moves.Wait():
            return gamble_facts.accusing(view, move)
    assert isinstance(move, moves.Discard)
    return card_facts.sparing(view, move.card)


def _case_against(view: View, move: Move) -> str:
    match move:
        case moves.Push(room):
            return _joined(gamble_facts.odds(view, room), gamble_facts.risks(view, room))
        case moves.Question(room):
            return _joined(_case_for(view, move), gamble_facts.risks(view, room))
        case moves.LayMeld(meld):
            return _joined(_case_for(view, move), card_facts.wilds_used(meld))
    return _case_for(view, move)


def _holding_back(view: View, move: Move) -> str:
    if isinstance(move, _ATTEMPTS):
        return _WAITING
    if not isinstance(move, moves.LayMeld):
        return f"You could have saved {moves.COMMAND_CARDS[type(move)]} for later."
    if view.unseen[Card.EVIDENCE_TAMPERING]:
        return "In your hand, those cards would be safe from Evidence Tampering."
    return "You could have kept those cards in your hand for later."
