from typing import Any

from sleuthlab.course.migrations import fields


def kept(play: dict[str, Any], seed: int) -> dict[str, Any]:
    strangers = play.get("strangers")
    twinned = "".join("1" if int(twins) else "0" for twins in play.get("tallies", ""))
    return {
        "portrait": fields(play, "poster", "finished", "matched"),
        "codes": fields(play, "code", "flipped"),
        "hunt": fields(play, "asked", "spotted"),
        "crowds": {"results": twinned},
        "miss": {"tries": ["63/64"] if strangers else []},
        "strangers": {"strangers": strangers or 1},
        "sizes": fields(play, "size", "biggest"),
        "designer": fields(play, "spread"),
        "spoiler": fields(play, "borrowed", "wrong", "spoilt"),
        "sandbox": fields(play, "people", "trial", bits="traits"),
    }
