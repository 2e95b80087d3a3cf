from typing import Any

from sleuthlab.course.migrations import fields, swept


def kept(play: dict[str, Any], seed: int) -> dict[str, Any]:
    return {
        "witness": fields(play, rolls="staged"),
        "die": {"seed": seed, "rolls": play.get("digits", "")},
        "faces": fields(play, "picked"),
        "gaps": swept(play.get("gaps")),
        "ladder": fields(play, "limit"),
        "search": fields(play, "wait"),
        "sandbox": fields(play, "sides", gap="far"),
    }
