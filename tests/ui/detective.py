"""Plays Game 1 by its buttons alone. A Driver and a browser Visitor can both use it."""

_PREFERENCE = """
    resume start seen interview done- search getting face- prizes award- appoint- next-round
""".split()

UNGRADED = ".pd-grade:not(:has([aria-pressed=true])) [data-grade=okay]"


def next_control(controls):
    """The next thing to press, or None when there are grades to give or the game is over."""
    return next((key for start in _PREFERENCE for key in controls if key.startswith(start)), None)
