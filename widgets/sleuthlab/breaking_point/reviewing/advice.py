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
from sleuthlab.breaking_point.reviewing import card_facts, witness_facts
from sleuthlab.breaking_point.state import Phase
from sleuthlab.breaking_point.view import View

_COMMANDS = (moves.DumpsterDive, moves.Tamper, moves.Persuade)
_ATTEMPTS = (moves.Question, moves.Push)
_STEPS = (_COMMANDS, moves.LayMeld, _ATTEMPTS, moves.Discard)

# Facts are written once for both uses, as "[now|then]".
_TENSES = re.compile(r"\[([^|\]]*)\|([^|\]]*)\]")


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
    return Hint(move, assessment.chance, _TENSES.sub(r"\1", _joined(*_alone(view, move))))


def explain(view: View, move: Move, better: Move | None) -> str:
    """Looking back on `move`: how `better` differed, or with None, what was good about it."""
    for each in (move, better):
        if each is not None and (refusal := view.why_not(each)):
            raise IllegalMove(refusal)
    facts = _alone(view, move) if better in (None, move) else _compared(view, move, better or move)
    return _TENSES.sub(r"\2", _joined(*facts))


def _joined(*facts: str) -> str:
    return " ".join(dict.fromkeys(filter(None, facts)))


def _alone(view: View, move: Move) -> tuple[str, ...]:
    pushes = [each for each in view.legal_moves if isinstance(each, moves.Push)]
    wanted = [push for push in pushes if witness_facts.needs(view, view.seat, push.room)]
    if isinstance(move, moves.Discard) and wanted:
        nearest = min(wanted, key=lambda push: view.gap(push.room))
        return witness_facts.odds(view, nearest.room), _WAITING, _case_for(view, move)
    return (_case_for(view, move),)


_WAITING = "Waiting [keeps|kept] your melds for a later try."


def _compared(view: View, move: Move, better: Move) -> tuple[str, ...]:
    if view.phase is Phase.ACT:
        return _actions_compared(view, move, better)
    if isinstance(move, moves.Accuse) and (clash := witness_facts.misfit(view, move)):
        return clash, witness_facts.guess(view)
    if isinstance(move, moves.GiveUp):
        return witness_facts.payment(view, move.meld, better), (
            witness_facts.payment(view, better.meld, move)
            if isinstance(better, moves.GiveUp)
            else _case_for(view, better)
        )
    if isinstance(move, moves.KeepMeld):
        return "Keep 1 Meld works only once, and is also a wild 3.", _case_for(view, better)
    # The rest are choices between two, where the case for one speaks of the other.
    return (_case_for(view, better),)


def _actions_compared(view: View, move: Move, better: Move) -> tuple[str, ...]:
    if isinstance(move, moves.Discard):
        if isinstance(better, moves.Discard):
            return card_facts.discards_compared(view, move.card, better.card)
        return "You ended your turn too soon.", _case_for(view, better)
    if isinstance(better, moves.Discard):
        return _case_against(view, move), _holding_back(view, move)
    if _step(better) < _step(move):
        first = "a meld" if isinstance(better, moves.LayMeld) else "a command card"
        return f"You could have played {first} first.", _case_for(view, better)
    if _step(better) > _step(move):
        return _holding_back(view, move), _case_for(view, better)
    match move, better:
        case moves.Tamper(meld, taken), moves.Tamper(same, card) if meld == same:
            return _swap(view, taken, card)
        case moves.DumpsterDive(taken), moves.DumpsterDive(card):
            return _swap(view, taken, card)
        case moves.DumpsterDive(taken), _:
            return card_facts.taking(view, taken, "You took"), _but(_case_for(view, better))
        case moves.LayMeld(laid), moves.LayMeld(meld) if laid.colour is meld.colour:
            return card_facts.melds_compared(laid, meld), _case_for(view, better)
        case moves.Push(room), _:
            return witness_facts.odds(view, room), _but(_case_for(view, better))
    return _case_against(view, move), _but(_case_for(view, better))


def _swap(view: View, taken: Card, card: Card) -> tuple[str, str]:
    return f"You took {taken}.", card_facts.taking(view, card, "You could have taken")


def _but(fact: str) -> str:
    return "But " + re.sub(r"^(The|Your?|Moving|Spending)\b", lambda word: word[0].lower(), fact)


def _step(move: Move) -> int:
    return next(place for place, kinds in enumerate(_STEPS) if isinstance(move, kinds))


def _case_for(view: View, move: Move) -> str:
    match move:
        case moves.DrawTwo():
            return card_facts.drawing(view)
        case moves.TakeDiscard():
            return card_facts.taking(view, view.discards[-1], "The top discard [is|was]")
        case moves.DumpsterDive(card):
            return card_facts.taking(view, card, "Dumpster Dive [can|could] fetch")
        case moves.Tamper(meld):
            return witness_facts.tampering(view, meld)
        case moves.Persuade(room, by):
            return witness_facts.persuading(view, room, by)
        case moves.LayMeld(meld):
            return witness_facts.melding(view, meld)
        case moves.Question(room):
            return witness_facts.questioning(view, room)
        case moves.Push(room):
            return _joined(witness_facts.odds(view, room), witness_facts.helpers(view, room))
        case moves.ForceReRoll() | moves.ReRoll() | moves.Accept():
            return witness_facts.reacting(view, move)
        case moves.KeepMeld():
            return witness_facts.keeping(view)
        case moves.GiveUp(meld):
            return witness_facts.payment(view, meld)
        case moves.Accuse() | moves.Wait():
            return witness_facts.accusing(view, move)
    assert isinstance(move, moves.Discard)
    return card_facts.sparing(view, move.card)


def _case_against(view: View, move: Move) -> str:
    match move:
        case moves.Push(room):
            return _joined(witness_facts.odds(view, room), witness_facts.risks(view, room))
        case moves.LayMeld(meld):
            return _joined(_case_for(view, move), card_facts.wilds_used(meld))
    return _case_for(view, move)


def _holding_back(view: View, move: Move) -> str:
    if isinstance(move, _ATTEMPTS):
        return _WAITING
    if isinstance(move, moves.LayMeld):
        return f"You could have kept the cards of your {card_facts.named(move.meld)} for later."
    return f"You could have saved {card_facts.COMMAND_CARDS[type(move)]} for later."
