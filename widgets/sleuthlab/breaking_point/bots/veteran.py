"""`sergeant`, who weighs each choice by rules of thumb. Each function is one of its decisions."""

from collections.abc import Callable
from heapq import nlargest
from operator import itemgetter
from random import Random

from sleuthlab.breaking_point.bots import outlook, weights
from sleuthlab.breaking_point.bots.outlook import threat, worth, worth_with_attempt, worth_with_meld
from sleuthlab.breaking_point.bots.playbook import Playbook, dragging, easiest_attempt, options
from sleuthlab.breaking_point.cards import Card
from sleuthlab.breaking_point.moves import (
    Accuse,
    Discard,
    DrawTwo,
    DumpsterDive,
    ForceReRoll,
    LayMeld,
    Move,
    Persuade,
    ReRoll,
    TakeDiscard,
    Tamper,
)
from sleuthlab.breaking_point.view import View

COMMANDS_WEIGHED = 3


def draw(view: View, rng: Random) -> Move:
    """Two cards, unless the top discard does more for this very turn."""
    if not view.hand or dragging(view):
        # Two players who each took one card and discarded it could go on for ever.
        return DrawTwo()
    me = outlook.mine(view)
    gain = worth_with_meld(me.gaining(view.discards[-1])) - worth_with_meld(me)
    return TakeDiscard() if gain > weights.TWO_UNSEEN_CARDS[me.last] else DrawTwo()


def command(view: View, rng: Random) -> Move | None:
    """The command that most helps me or sets the rival back, if that is worth the card."""
    me, rival, hand_size = outlook.mine(view), outlook.rivals(view), view.rival_hand_size
    threat_now = threat(rival, hand_size)

    def advantage(move: Move | None, judge: Callable[[outlook.Position], float] = worth) -> float:
        match move:
            case DumpsterDive(card):
                return judge(me.spending(Card.DUMPSTER_DIVE).gaining(card)) - threat_now
            case Tamper(meld, card):
                left = threat(rival.robbed_of(card, meld), hand_size)
                return judge(me.spending(Card.EVIDENCE_TAMPERING).gaining(card)) - left
            case Persuade(room, by):
                left = threat(rival.moving(room, by), hand_size)
                return judge(me.spending(Card.FRIENDLY_PERSUASION).moving(room, by)) - left
        return judge(me) - threat_now

    shortlist: list[Move | None] = [None]
    for kind in DumpsterDive, Tamper, Persuade:
        shortlist += nlargest(COMMANDS_WEIGHED, options(view, kind), key=advantage)
    if len(shortlist) == 1:
        return None
    return max(shortlist, key=lambda move: advantage(move, worth_with_meld))


def meld(view: View, rng: Random) -> Move | None:
    """The meld that leaves me best placed. A wild goes in only when that is its best use."""
    me = outlook.mine(view)
    melds: list[LayMeld | None] = [None, *options(view, LayMeld)]
    return max(melds, key=lambda move: worth_with_attempt(me.laying(move.meld) if move else me))


def attempt(view: View, rng: Random) -> Move | None:
    """Try a new witness when the chance of the clue outweighs the meld that it costs."""
    me = outlook.mine(view)
    expected, move = max(outlook.attempts(me), key=itemgetter(0), default=(0, None))
    if move and expected > worth(me):
        return move
    if not me.goals or dragging(view) or (me.last and outlook.lag(view) > weights.QUESTION_AGAIN):
        return easiest_attempt(view)
    return None


def cop(view: View, rng: Random) -> Move | None:
    """Force another roll unless it is sure to succeed too."""
    assert view.attempt
    return ForceReRoll() if view.attempt.gap > 1 else None


def re_roll(view: View, rng: Random) -> Move | None:
    """Always: the meld is at stake anyway, so any chance of the clue is worth the card."""
    return ReRoll()


def pay(view: View, rng: Random) -> Move:
    """Part with whatever I shall miss least: Keep 1 Meld, or a meld."""
    assert view.attempt
    return outlook.best_payment(outlook.mine(view), view.attempt.room)


def accuse(view: View, rng: Random) -> Move | None:
    """When sure, or as a guess when the rival is likely to be sure first."""
    suspects, danger = view.candidates, outlook.danger(view)
    if (
        len(suspects) == 1
        or (len(suspects) == 2 and dragging(view))
        or (len(suspects) == 2 and danger and outlook.lag(view) > weights.GUESS_OF_TWO)
        or (len(suspects) == 4 and danger > weights.GUESS_OF_FOUR)
    ):
        return Accuse(rng.choice(suspects).number)
    return None


def discard(view: View, rng: Random) -> Move:
    """The card that I shall miss least."""
    me = outlook.mine(view)
    return max(options(view, Discard), key=lambda move: worth(me.spending(move.card)))


sergeant = Playbook(
    name="sergeant",
    draw=draw,
    command=command,
    meld=meld,
    attempt=attempt,
    cop=cop,
    re_roll=re_roll,
    pay=pay,
    accuse=accuse,
    discard=discard,
)
