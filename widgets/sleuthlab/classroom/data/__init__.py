"""A class as tables."""

import warnings
from os import PathLike
from pathlib import Path

from sleuthlab.classroom.data.from_database import this_computers, titles
from sleuthlab.classroom.data.from_files import in_files
from sleuthlab.classroom.data.tables import ClassData, tabulate
from sleuthlab.refusal import Refused

__all__ = ["ClassData", "class_titles", "load_class"]


def class_titles() -> list[str]:
    """The titles of this computer's classes, the oldest first. `load_class` takes any of them."""
    try:
        return titles()
    except Refused as refusal:
        raise ValueError(str(refusal)) from None


def load_class(
    path: str | PathLike[str] | None = None, *, names: bool = False, title: str | None = None
) -> ClassData:
    """A class's rolls, predictions and answers, from an export or from hand-ins.

    With no `path` it is this computer's class: the one with this `title`, or else the first that
    has any work, or else the simulated one. `learner` is a pseudonym unless `names` is true.
    """
    if path is not None and title is not None:
        raise ValueError("Give a path or a title, not both: a title chooses a class here.")
    try:
        found = this_computers(title) if path is None else in_files(Path(path).expanduser())
    except Refused as refusal:
        raise ValueError(str(refusal)) from None
    for fault in found.faults:
        warnings.warn(fault, stacklevel=2)
    return tabulate(found, names)
