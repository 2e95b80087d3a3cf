"""The TOML files of lesson_data/, which a teacher's own copies replace."""

import re
import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec

from sleuthlab import folders
from sleuthlab.text import decode, file_size

MAX_BYTES = 200_000

T = TypeVar("T")


class DataError(ValueError):
    """A data file cannot be used. The message names the file and the place."""


def locate(name: str) -> Path:
    """The teacher's file of this name if there is one, or else the packaged one."""
    return replaced(name) or folders.packaged("lesson_data") / name


def replaced(name: str) -> Path | None:
    """The teacher's file of this name."""
    own = folders.home() / "lesson_data" / name
    return own if own.is_file() else None


def read(name: str, shape: type[T], packaged: bool = False) -> T:
    """Load a file as `shape`. A ValueError in a `__post_init__` is reported with its place."""
    path = folders.packaged("lesson_data") / name if packaged else locate(name)
    text = ""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is larger than {file_size(MAX_BYTES)}")
        text = decode(path.read_bytes())
        return msgspec.convert(tomllib.loads(text), shape)
    except RecursionError:
        raise DataError(f"{path} cannot be used: it is nested too deeply") from None
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise DataError(f"{path} cannot be used: {_placed(str(error), text)}") from None


def _placed(error: str, text: str) -> str:
    """`error` with the line where its [[table]] starts. msgspec only counts the tables."""
    if place := re.search(r" - at `\$\.(\w+)\[(\d+)\]\.?([^`]*)`", error):
        heading = rf"\s*\[\[\s*{place[1]}\s*\]\]"
        starts = [n for n, line in enumerate(text.split("\n"), 1) if re.match(heading, line)]
        if int(place[2]) < len(starts):
            field = f"`{place[3]}` in " if place[3] else ""
            where = f"{field}the {place[1]} that starts on line {starts[int(place[2])]}"
            return f"{error[: place.start()]}. See {where}"
    return error
