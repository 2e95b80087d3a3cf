"""Where the packaged files and the user's own files are."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent


def packaged(name: str) -> Path:
    """`notebooks` or `lesson_data`: inside an installed package, or at the top of a checkout."""
    installed = _PACKAGE / name
    return installed if installed.is_dir() else _PACKAGE.parents[1] / name


def home() -> Path:
    """The user's data folder, which may not exist yet."""
    if chosen := os.environ.get("SLEUTHLAB_HOME"):
        return Path(chosen).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("sleuthlab", appauthor=False)
