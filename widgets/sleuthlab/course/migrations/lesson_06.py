from typing import Any

from sleuthlab.course.migrations import fields


def kept(play: dict[str, Any], seed: int) -> dict[str, Any]:
    never, *rules = play.get("duels", [""] * 6)
    return {
        "moment": fields(play, "goes", "pushed", "turns"),
        "futures": fields(play, "pushes", "waits"),
        "miss": fields(play, "faces"),
        "tree": fields(play, "filled"),
        "gaps": fields(play, "helps", "switched", tried="gaps"),
        "duel": {"results": never},
        "rule": {**fields(play, "limit"), "duels": rules},
        "sort": fields(play, "own", "placed", turns="calls"),
        "sandbox": fields(play, "mine", "theirs", "drop"),
    }
