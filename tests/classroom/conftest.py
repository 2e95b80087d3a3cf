from tests.ui.conftest import school, time

__all__ = ["school", "time"]
