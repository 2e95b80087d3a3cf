from typing import Any

from sleuthlab.course.migrations import fields


def kept(play: dict[str, Any], seed: int) -> dict[str, Any]:
    said = ("clock", "glimpsed", "saying", "testimony", "turned", "game_testimony", "game_sketch")
    return {
        "statement": fields(play, *said),
        "trial": fields(play, "heard", "bets", "dealt"),
        "grid": fields(play, "splits", "kept"),
        "cards": fields(play, "flipped"),
        "glasses": fields(play, "percent"),
        "crowd": fields(play, "scars"),
        "sieves": fields(play, "called", "gossip"),
        "poster": fields(play, heard="panel"),
        "sandbox": fields(
            play, percent="free_percent", scars="free_scars", witnesses="free_witnesses"
        ),
    }
