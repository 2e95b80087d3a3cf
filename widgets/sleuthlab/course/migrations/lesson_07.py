from typing import Any

from sleuthlab.course.migrations import fields


def kept(play: dict[str, Any], seed: int) -> dict[str, Any]:
    return {
        "call": fields(play, "call", deals="scene"),
        "replays": fields(play, "close", "far"),
        "clues": fields(play, "heard"),
        "tree": fields(play, "unfolded"),
        "tipping": fields(play, "tipped", tried="rival_faces"),
        "own": fields(play, "example", "judged"),
        "race": fields(play, "race", "results"),
        "plans": play.get("trial", {}),
        "sizes": fields(play, tried="behind_sizes"),
        "level": fields(play, tried="level_sizes"),
        "sandbox": fields(play, "racing", race="sandbox"),
    }
