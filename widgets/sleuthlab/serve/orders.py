"""The teacher's orders, for pages that have no kernel."""

from typing import Any

from voila.app import Voila


def routes(app: Voila) -> list[Any]:
    return []
