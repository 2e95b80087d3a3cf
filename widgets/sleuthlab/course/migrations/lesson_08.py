from typing import Any

from sleuthlab.course.migrations import fields


def kept(play: dict[str, Any], seed: int) -> dict[str, Any]:
    return {
        "bot": fields(play, "short", "rival", "long", "called", plan="bot"),
        "hall": fields(play, "sent"),
        "rematch": fields(play, "rematched"),
        "rates": fields(play, "rate", "lowest", "highest"),
        "narrow": fields(play, "games", "longest"),
        "margin": fields(play, "rungs"),
        "reports": fields(play, "stamped"),
        "sandbox": fields(play, "line_up", "bought", "hired"),
    }
