from typing import Any

from sleuthlab.course.migrations import fields, swept


def kept(play: dict[str, Any], seed: int) -> dict[str, Any]:
    grown = play.get("grown", 0)
    return {
        **fields(play, "bad_cop", witness="opening"),
        "witnesses": fields(play, "digits", "borrowed", "crowds"),
        "grid": fields(play, "rows", "columns", "overlap_found"),
        "tree": {"grown": min(grown, 2)},
        "path": {"tries": ["4/6 × 2/6"] if grown > 2 else []},
        "either": {"tries": ["12/36 + 8/36"] if grown > 3 else []},
        "worth": swept(play.get("worth_gaps")),
        "endings": fields(play, "path", "found"),
        "cancel": swept(play.get("cancel_gaps")),
        "sandbox": fields(play, "gap", "rerolls", "cops", "trial"),
    }
