from typing import Any

from sleuthlab.course.migrations import fields, swept


def kept(play: dict[str, Any], seed: int) -> dict[str, Any]:
    return {
        "case": fields(play, "case", "asked", "flipped", "own"),
        "race": fields(play, "own", "raced"),
        "width": swept(play.get("widths")),
        "tree": fields(play, asked="tree"),
        "bits": fields(play, "code", "cracked"),
        "doubling": fields(play, "reached_million", asked="doublings"),
        "sandbox": fields(play, "replies"),
    }
