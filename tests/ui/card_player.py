"""Plays Breaking Point by its buttons alone. A Driver and a browser Visitor can both use it."""

# What to press first, by the start of its key. Dialogs come before the table behind them.
_PREFERENCE = """
    name-culprit suspect- uncover draw take roll question re-roll cop accept keep give-up-
    accuse wait lay- try- discard card-
""".split()

GUIDED_CLICKS = """
    draw card-red_2-0 card-red_2-1 card-red_3-0 lay card-green_1-0 discard
    take lay-red card-blue_1-0 discard
    draw card-friendly_persuasion-0 command persuade-red-12 room-red roll re-roll
    give-up-0 wait card-green_1-0 discard
""".split()


def next_control(controls, text):
    """The next thing to press, or None while the computer is thinking. It accuses on two clues."""
    if "8 suspects fit" in text:
        controls = [key for key in controls if key != "accuse"]
    return next((key for start in _PREFERENCE for key in controls if key.startswith(start)), None)
