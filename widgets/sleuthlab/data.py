"""The TOML files of lesson_data/, which a teacher's own copies replace."""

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
    own = folders.home() / "lesson_data" / name
    return own if own.is_file() else folders.packaged("lesson_data") / name


def read(name: str, shape: type[T]) -> T:
    """Load a file as `shape`. A ValueError in a `__post_init__` is reported with its place."""
    path = locate(name)
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is larger than {file_size(MAX_BYTES)}")
        return msgspec.convert(tomllib.loads(decode(path.read_bytes())), shape)
    except RecursionError:
        raise DataError(f"{path} cannot be used: it is nested too deeply") from None
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise DataError(f"{path} cannot be used: {error}") from None
