"""A class: its list, its database, its games across devices, and the marking of its work."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["class_titles", "load_class"]

SETTING = "SLEUTHLAB_CLASS"
ADDRESS = "SLEUTHLAB_ADDRESS"  # The setting that holds what learners type.


def in_session() -> bool:
    """Whether this is a class's server, where learners join and teachers' pages need the key."""
    return os.environ.get(SETTING) == "1"


if TYPE_CHECKING:
    from sleuthlab.classroom.data import class_titles, load_class
else:

    def __getattr__(name: str) -> object:
        # Imported on first use, since every screen imports this package.
        if name in __all__:
            return getattr(import_module("sleuthlab.classroom.data"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
