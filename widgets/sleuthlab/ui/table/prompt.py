"""The strip that says whose turn it is, what has just happened and what can be done."""

from fractions import Fraction
from functools import partial

import htpy as h
from htpy import Element, Node

from sleuthlab.art import station
from sleuthlab.breaking_point import moves, story
from sleuthlab.breaking_point.cards import MELD_SIZE, ROOMS, Card, Colour, Meld
from sleuthlab.breaking_point.state import Phase, Step
from sleuthlab.breaking_point.suspects import Trait
from sleuthlab.ui import pieces
from sleuthlab.ui.core.controls import on_click, refused
from sleuthlab.ui.core.parts import icon, picture
from sleuthlab.ui.table import attempt, commands
from sleuthlab.ui.table.asking import Prompt, button
from sleuthlab.ui.table.seat import Seat
from sleuthlab.ui.table.words import POWERS, chance, count

_STEPS = ("Draw", "Command", "Meld", "Witness", "Discard")
_STEP_OF: dict[type, Step] = {
    moves.LayMeld: Step.MELD,
    moves.Question: Step.ATTEMPT,
    moves.Push: Step.ATTEMPT,
    moves.Discard: Step.DISCARD,
}


def strip(seat: Seat) -> Element:
    view, asked = seat.view, _prompt(seat)
    mine = view.active == view.seat
    if mine:
        whose = "Your turn" if seat.officer else f"{seat.names[view.seat]}’s turn"
    else:
        whose = f"{seat.rival}’s turn"
    reached = _steps_done(seat)
    # Words about a roll wait for the die to land.
    rolls = sum(event.roll is not None for event in view.events)
    rolling = bool(view.events and view.events[-1].roll)
    return h.section(class_=["bp-prompt", {"bp-theirs": not mine}], aria_label="What to do")[
        h.header[
            h.b(".bp-whose")[whose],
            h.ol(aria_hidden="true")[
                [
                    h.li(class_={"bp-done": place < reached, "bp-now": place == reached})[name]
                    for place, name in enumerate(_STEPS)
                ]
            ],
            seat.undo and h.button(".bp-undo", on_click("undo", seat.undo))[icon("back"), "Undo"],
        ],
        h.div(class_=["bp-ask", {f"bp-rolling-{rolls % 2}": rolling}])[
            h.div(".bp-art")[asked.art],
            h.div(".bp-say", role="status")[h.h2[asked.headline], h.p[asked.words]],
            h.div(".bp-do")[asked.buttons],
        ],
    ]


def coach(words: str, leave: Node) -> Element:
    return h.aside(".bp-coach", role="status")[
        picture(station.OFFICERS["sergeant"]), h.p(data_key=words)[words], leave
    ]


def _steps_done(seat: Seat) -> int:
    """A step with nothing to do in it is passed over."""
    view = seat.view
    if view.phase is Phase.DRAW:
        return 0
    if view.phase is not Phase.ACT or seat.intent.room:
        return Step.ATTEMPT
    return min(
        (_STEP_OF.get(type(move), Step.COMMAND) for move in view.legal_moves), default=view.step
    )


def _prompt(seat: Seat) -> Prompt:
    view = seat.view
    if view.phase in (Phase.COP, Phase.RE_ROLL):
        return attempt.after_roll(seat)
    if view.active != view.seat:
        return _watching(seat)
    if view.phase is Phase.DRAW:
        return _draw(seat)
    if view.phase is Phase.PAY:
        return attempt.payment(seat)
    if view.phase is Phase.ACCUSE:
        return _accusation(seat)
    if seat.intent.room:
        return attempt.odds(seat, seat.intent.room)
    return _picked(seat) if seat.picked else _options(seat)


def _told(seat: Seat, turn: int) -> list[str]:
    events = (event for event in seat.view.events if event.turn == turn)
    return [words for event in events if (words := story.tell(event, seat.names))]


def _watching(seat: Seat) -> Prompt:
    *earlier, latest = _told(seat, seat.view.turn) or [f"{seat.rival} is thinking…"]
    headline, _, rest = latest.partition(". ")
    art: Node = attempt.rolled_die(seat.view)
    match seat.view.events[-1].move if earlier else None:
        case moves.LayMeld(meld):
            art = pieces.meld(meld)
        case move if type(move) in commands.CARDS:
            art = pieces.card(commands.CARDS[type(move)])
    return Prompt(headline.rstrip("."), rest or " ".join(earlier[-2:]), None, art)


def _draw(seat: Seat) -> Prompt:
    view = seat.view
    news = [words for words in _told(seat, view.turn - 1) if not words.endswith("drew two cards.")]
    if len(news) > 2:
        # The case notes have it all. Here there is room for what changes the race.
        news = [words for words in news if "marker" in words or "Tampering" in words] or news[-2:]
    return Prompt(
        "Draw two cards, or take the top discard",
        " ".join(news) or "Collect three cards of one colour to lay a meld.",
        [
            button(seat, "draw", moves.DrawTwo(), "Draw two", primary=True),
            button(seat, "take", moves.TakeDiscard(), f"Take {view.discards[-1]}"),
        ],
    )


def _options(seat: Seat) -> Prompt:
    legal = [move for move in seat.view.legal_moves if not seat.why_not(move)]
    melds = _plainest([move.meld for move in legal if isinstance(move, moves.LayMeld)])
    open_rooms = [
        room
        for room in ROOMS
        if seat.attempt(room) in legal and seat.view.seat not in seat.view.witness(room).broken_by
    ]
    can_command = any(type(move) in commands.CARDS for move in legal)
    can = [
        words
        for words, possible in (
            ("play a command", can_command),
            ("lay a meld", melds),
            ("try a witness", open_rooms),
        )
        if possible
    ]
    if not can:
        return Prompt("Pick a card to discard", "That ends your turn.")
    buttons = [
        button(seat, f"lay-{meld.colour}", moves.LayMeld(meld), ["Lay", pieces.meld(meld)])
        for meld in melds
    ] or [
        h.button(
            seat.control(f"try-{room}", seat.attempt(room), partial(seat.intent.aim, room)),
            class_=f"sl-button bp-try pc-{room}",
            data_focus=True,
        )[pieces.symbol(room), f"Try {room}"]
        for room in open_rooms
    ]
    return Prompt(
        f"You can {', '.join(can[:-1])}{' or ' * (len(can) > 1)}{can[-1]}",
        "Pick cards in your hand to play them. Discard one to end your turn.",
        buttons,
    )


def _plainest(melds: list[Meld]) -> list[Meld]:
    """A shortcut for each colour: its best meld among those that spend the fewest wilds."""

    def merit(meld: Meld) -> tuple[int, int]:
        return -sum(card.colour is Colour.BLACK for card in meld.cards), meld.points

    return list({meld.colour: meld for meld in sorted(melds, key=merit)}.values())[::-1][:3]


def _picked(seat: Seat) -> Prompt:
    cards = seat.picked
    if len(cards) == MELD_SIZE:
        meld = Meld(cards)
        move = moves.LayMeld(meld)
        where = (
            "every room" if meld.colour is Colour.BLACK else f"the {meld.colour} and black rooms"
        )
        return Prompt(
            f"A {meld.colour} meld worth {meld.points}",
            seat.view.why_not(move) or f"It counts in {where}.",
            button(seat, "lay", move, "Lay this meld", primary=True),
        )
    if len(cards) > 1:
        return Prompt("Pick one more for a meld", "Or put one back, to discard the other.")
    (card,) = cards
    playable = card in commands.CARDS.values()
    meldable = seat.view.step <= Step.MELD and card.colour
    hint = "Pick two more of its colour for a meld. Black is wild." if meldable else ""
    if card is Card.BLACK_1:
        hint = "It is wild: it joins a meld of any colour."
    return Prompt(
        card.title,
        POWERS.get(card, hint),
        [
            playable and _play_command(seat, card),
            button(seat, "discard", moves.Discard(card), "Discard and end turn", not playable),
        ],
    )


def _play_command(seat: Seat, card: Card) -> Element:
    options = commands.options(seat.view, card)
    if all(map(seat.why_not, options)):
        control = refused("command", seat.why_not(options[0]) or "")
    else:
        control = on_click("command", partial(seat.intent.open, "command"))
    coached = any(map(seat.coached, options))
    return h.button(".sl-button.sl-primary", control, data_coached=coached)["Play it"]


def _accusation(seat: Seat) -> Prompt:
    view = seat.view
    left = len(view.candidates)
    solved = len(view.clues) == len(Trait)
    words = (
        "You have all four clues. Name the culprit now!"
        if solved
        else f"{count(left, 'suspect')} fit your clues, so a guess wins "
        f"{chance(Fraction(1, left))} of the time. A wrong one loses."
    )
    choose = partial(seat.intent.open, "accuse")
    accuse = h.button(
        seat.control("accuse", moves.Accuse(1), choose),
        class_=["sl-button", {"sl-primary": solved}],
        data_focus=solved,
    )["Accuse someone"]
    wait = button(seat, "wait", moves.Wait(), "Not yet", primary=not solved)
    return Prompt(attempt.outcome(view), words, [accuse, wait], attempt.witness_or_die(view))
