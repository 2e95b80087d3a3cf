from typing import Any

from sleuthlab.course.migrations import fields


def kept(play: dict[str, Any], seed: int) -> dict[str, Any]:
    gaps = play.get("gaps")
    return {
        "witness": fields(play, rolls="staged"),
        "die": {"seed": seed, "rolls": play.get("digits", "")},
        "faces": fields(play, "picked"),
        "gaps": {"value": gaps[-1], "tried": gaps} if gaps else {},
        "ladder": fields(play, "limit"),
        "search": fields(play, "wait"),
        "sandbox": fields(play, "sides", gap="far"),
    }
