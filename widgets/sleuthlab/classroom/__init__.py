"""A class: its list, its database, its games across devices, and the marking of its work."""

import os

SETTING = "SLEUTHLAB_CLASS"
ADDRESS = "SLEUTHLAB_ADDRESS"  # The setting that holds what learners type.


def in_session() -> bool:
    """Whether this is a class's server, where learners join and teachers' pages need the key."""
    return os.environ.get(SETTING) == "1"
