"""True things to say about a card, in the tenses that `advice` reads."""

from collections import Counter

from sleuthlab.breaking_point import moves
from sleuthlab.breaking_point.cards import MELD_SIZE, Card, Cards, Colour, Meld, melds_in, without
from sleuthlab.breaking_point.legal import spare_cards
from sleuthlab.breaking_point.model.sight import seen_in_hand
from sleuthlab.breaking_point.view import View
from sleuthlab.text import count

_POWERS = {
    Card.DUMPSTER_DIVE: "can fetch any card from the discard pile",
    Card.EVIDENCE_TAMPERING: "can break up one of your rival's melds",
    Card.FRIENDLY_PERSUASION: "can move a marker by up to 2",
    Card.GOOD_COP: "can make your rival roll again",
    Card.RE_ROLL: "is a wild 2 that can also give you a second roll",
    Card.KEEP_MELD: "is a wild 3 that can also save a meld",
    Card.BLACK_1: "is wild, so it goes with any colour",
}


def named(meld: Meld) -> str:
    return f"{meld.colour} meld worth {meld.points}"


def drawing(view: View) -> str:
    top = view.discards[-1]
    if view.deck_size + len(view.discards) == 2:
        return f"The deck [has|had] one card left to give, in place of {top}."
    fact = (
        "The deck [gives|gave|would give] you two cards. "
        f"The discard pile [offers|offered] just one, {top}"
    )
    if top.colour and not _gain(view.hand, top):
        return (
            f"{fact}, which [makes|made] no {'bigger ' if melds_in(view.hand) else ''}meld for you."
        )
    return f"{fact}."


def taking(
    view: View, move: moves.TakeDiscard | moves.DumpsterDive | moves.Tamper, lead: str
) -> str:
    """`lead` is the words before the card's name."""
    if isinstance(move, moves.TakeDiscard):
        card, rest = view.discards[-1], view.hand
    else:
        card, rest = move.card, without(view.hand, moves.CARDS[type(move)])
    subject = f"{lead} {card}, which"
    if spare_cards((*rest, card)) >= MELD_SIZE and (meld := _gain(rest, card)):
        return f"{subject} [makes|made|would make] a {named(meld)} with cards in your hand."
    if card in _POWERS:
        return f"{subject} {_POWERS[card]}."
    if not (friends := _alike(view.hand, card)):
        return f"{subject} [would be|was|would be] your only {card.colour} card."
    return f"{subject} [goes|went] with the {count(friends, f'{card.colour} card')} in your hand."


def sparing(view: View, card: Card, instead_of: Card | None = None) -> str:
    """What makes a card easy to discard, or else only that it is."""
    rest = without(view.hand, card)
    if not rest:
        return f"{card} [is|was] your only card."
    if not card.colour and card in rest:
        return f"You [have|had] {view.hand.count(card)} copies of {card}, so one [can|could] go."
    if card is Card.EVIDENCE_TAMPERING and not view.rival_melds:
        return "Your rival [has|had] no meld yet for Evidence Tampering to break up."
    if not card.colour and (instead_of is None or instead_of.colour):
        return f"{card} can never be part of a meld."
    if not card.colour or card.colour is Colour.BLACK or _gain(rest, card):
        return f"Something [has|had] to go, and {card} [looks|looked] easier to spare."
    if view.seat in view.witness(card.colour).broken_by:
        return f"You already [have|had] the {card.colour} clue, and [can|could] spare {card}."
    if not _alike(rest, card):
        return f"{card} [is|was] your only {card.colour} card."
    if best := _best(rest, card.colour):
        return f"You [can|could] still make a {named(best)} without that {card}."
    return f"{card} [is|was] not part of any meld in your hand."


def discards_compared(view: View, thrown: Card, better: Card) -> tuple[str, str]:
    if thrown.colour and thrown.colour == better.colour and thrown.points > better.points:
        return _missing(view, thrown, better), f"{better} is worth less in a meld."
    return _missing(view, thrown, better), sparing(view, better, thrown)


def _missing(view: View, card: Card, instead: Card) -> str:
    """What was lost with a discard."""
    rest, known = without(view.hand, card), seen_in_hand(1 - view.seat, view.events)
    threw = f"You threw away {card}"
    if (meld := _gain(known, card)) and not _gain(known, instead):
        return f"{threw}. With cards you saw your rival get, it could make them a {named(meld)}."
    if meld := _gain(rest, card):
        return f"{threw}, part of a {named(meld)} in your hand."
    if card in _POWERS:
        return f"{threw}, which {_POWERS[card]}."
    if friends := _alike(rest, card):
        return f"{threw}, which went with {count(friends, f'other {card.colour} card')} of yours."
    return f"{threw}, worth {count(card.points, 'point')} to whoever melds it."


def melds_compared(laid: Meld, better: Meld) -> str:
    """For two melds of one colour."""
    kept = Counter(laid.cards) - Counter(better.cards)
    used = Counter(better.cards) - Counter(laid.cards)
    one, other = (" and ".join(map(str, cards.elements())) for cards in (used, kept))
    return (
        f"Your meld was worth {laid.points}. With {one} it would be worth {better.points}, "
        f"and you would keep {other}."
    )


def wilds_used(meld: Meld) -> str:
    wilds = sum(card.colour is Colour.BLACK for card in meld.cards)
    return f"It [uses|used] up {count(wilds, 'wild card')}." if wilds else ""


def _alike(hand: Cards, card: Card) -> int:
    return sum(each.colour == card.colour for each in hand)


def _best(hand: Cards, colour: Colour) -> Meld | None:
    melds = (meld for meld in melds_in(hand) if meld.colour is colour)
    return max(melds, key=lambda meld: meld.points, default=None)


def _gain(hand: Cards, card: Card) -> Meld | None:
    """The biggest meld with this card that beats any of its colour without it."""
    pairs = ((_best((*hand, card), colour), _best(hand, colour)) for colour in Colour)
    gains = [new for new, old in pairs if new and (not old or new.points > old.points)]
    return max(gains, key=lambda meld: meld.points, default=None)
