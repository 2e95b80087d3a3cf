"""Prompts for trying a witness: the odds before, the roll, the answers to it, and the cost."""

from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art.die import die
from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import Card, Colour
from sleuthlab.breaking_point.rules import DROP_ON_FAILURE, DROP_ON_SUCCESS
from sleuthlab.breaking_point.state import DIE_SIDES, Attempt, Phase
from sleuthlab.breaking_point.view import View
from sleuthlab.maths import push_chance
from sleuthlab.ui import pieces
from sleuthlab.ui.core.controls import on_click
from sleuthlab.ui.core.parts import picture
from sleuthlab.ui.table.asking import Prompt, button
from sleuthlab.ui.table.seat import Seat
from sleuthlab.ui.table.words import chance


def odds(seat: Seat, room: Colour) -> Prompt:
    view = seat.view
    gap = view.gap(room)
    back = h.button(".sl-button", on_click("not-now", partial(seat.intent.aim, None)))["Not now"]
    if gap <= 0:
        return Prompt(
            f"Your {view.total(room)} is enough. No die needed!",
            _cost(seat, room),
            [back, button(seat, "question", moves.Question(room), "Question them", primary=True)],
        )
    # One card must be left to discard.
    rerolls = min(view.hand.count(Card.RE_ROLL), len(view.hand) - 1)
    extras = []
    if rerolls:
        cards = "your Re-Roll" if rerolls == 1 else f"your {rerolls} Re-Rolls"
        extras.append(f"With {cards}: {chance(push_chance(gap, rerolls))}.")
    if gap > 1 and view.unseen[Card.GOOD_COP]:
        opening = "And if" if rerolls else "If"
        extras.append(f"{opening} Good Cop is played: {chance(push_chance(gap, rerolls, cops=1))}.")
    faces = [
        h.span(class_={"bp-miss": face < gap})[picture(die(face))]
        for face in range(1, DIE_SIDES + 1)
    ]
    wins = push_chance(gap)
    return Prompt(
        f"Roll {gap} or more: {wins * DIE_SIDES} in {DIE_SIDES} ({float(wins):.0%})",
        [_cost(seat, room), " ", h.span(".bp-aside")[" ".join(extras)]],
        [back, button(seat, "roll", moves.Push(room), "Roll the die", primary=True)],
        h.span(".bp-faces", aria_hidden="true")[faces],
    )


def _cost(seat: Seat, room: Colour) -> Node:
    view = seat.view
    witness = view.witness(room)
    hit, miss = (
        max(witness.bottom, witness.breaking_point - drop)
        for drop in (DROP_ON_SUCCESS, DROP_ON_FAILURE)
    )
    cheapest = min(meld.points for meld in view.melds if meld.counts_in(room))
    saved = Card.KEEP_MELD in view.hand and len(view.hand) > 1
    price = f"a meld ({cheapest} points){', or your Keep 1 Meld' if saved else ''}"
    again = view.seat in witness.broken_by and h.b["You already have this clue! "]
    if view.gap(room) <= 0:
        return [again, f"It costs {price}, and leaves the marker at {hit}."]
    return [again, f"Hit or miss, it costs {price}. The marker goes to {hit}, or {miss} on a miss."]


def rolled_die(view: View) -> Element | None:
    if not (view.attempt and view.attempt.rolls):
        return None
    return pieces.rolling_die(view.attempt.rolls[-1], f"die {view.turn} {len(view.attempt.rolls)}")


def sum_of(attempt: Attempt) -> str:
    total, roll = attempt.total, attempt.rolls[-1]
    verdict = "enough for" if attempt.success else "short of"
    return f"{total} + {roll} = {total + roll}: {verdict} {attempt.needed}"


def after_roll(seat: Seat) -> Prompt:
    """For both seats, whichever of them may answer the roll."""
    view = seat.view
    assert view.attempt
    odds_now = chance(push_chance(view.attempt.gap))
    buttons: list[Element] = []
    if view.to_move != view.seat:
        words = f"Will {seat.rival} let it stand?"
    elif seat.passing:
        words = "The roll stands."
    elif view.phase is Phase.COP:
        words = f"Make {seat.rival} roll again? Their chance on a new roll is {odds_now}."
        buttons = [button(seat, "cop", moves.ForceReRoll(), "Play Good Cop/Bad Cop", primary=True)]
    else:
        words = f"Your chance on a new roll is {odds_now}."
        buttons = [button(seat, "re-roll", moves.ReRoll(), "Play Re-Roll", primary=True)]
    if buttons:
        buttons.insert(0, button(seat, "accept", moves.Accept(), "Let it stand"))
    return Prompt(sum_of(view.attempt), words, buttons, rolled_die(view))


def outcome(view: View) -> str:
    assert view.attempt
    if not view.attempt.success:
        return "The witness keeps quiet."
    trait = view.witness(view.attempt.room).trait
    return f"“The culprit has {next(clue for clue in view.clues if clue.trait is trait)}!”"


def witness_or_die(view: View) -> Node:
    assert view.attempt
    return rolled_die(view) or h.span(".sl-stamp.sl-good")["Clue"]


def payment(seat: Seat) -> Prompt:
    view = seat.view
    if seat.passing and not seat.step:
        return Prompt(outcome(view), "The try costs you a meld.", None, witness_or_die(view))
    given = [move for move in view.legal_moves if isinstance(move, moves.GiveUp)]
    buttons = [
        button(seat, f"give-up-{place}", move, ["Give up", pieces.meld(move.meld)])
        for place, move in enumerate(sorted(given, key=lambda move: move.meld.points))
    ]
    if not seat.officer or moves.KeepMeld() in view.legal_moves:
        buttons.append(button(seat, "keep", moves.KeepMeld(), "Play Keep 1 Meld", primary=True))
    return Prompt(outcome(view), "Every try costs a meld. Choose.", buttons, witness_or_die(view))
