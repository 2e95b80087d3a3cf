"""What a class's server and a page's kernel tell each other, which no browser can read or write.

Each note is a small file in the server's private folder, named after the kernel. Without that
server, as on a hub, there are none.
"""

import os
from contextlib import suppress
from pathlib import Path

FOLDER = "SLEUTHLAB_PAGE_NOTES"
TEACHER = "teacher"

_KERNEL = "VOILA_KERNEL_ID"  # Voila sets it in a kernel as the page opens.
_WHO, _KEY, _DRAFT = "who", "key", "draft"


def seat(learner_id: int) -> str:
    return f"learner {learner_id}"


def say_who(who: str, kernel_id: str = "") -> None:
    """From a kernel, or for one: `TEACHER`, a `seat`, or nothing. Raises `OSError`."""
    if FOLDER in os.environ:
        kernel_id = kernel_id or os.environ.get(_KERNEL, "")
        _note(kernel_id, _DRAFT).write_text(who, encoding="ascii")
        _note(kernel_id, _DRAFT).replace(_note(kernel_id, _WHO))


def who(kernel_id: str) -> str:
    try:
        return _note(kernel_id, _WHO).read_text(encoding="ascii")
    except OSError:
        return ""


def allow_key(kernel_id: str) -> None:
    _note(kernel_id, _KEY).touch()


def key_allowed() -> bool:
    """In a kernel: whether its page was opened from where the teacher key is taken."""
    return FOLDER not in os.environ or _note(os.environ.get(_KERNEL, ""), _KEY).exists()


def discard(kernel_id: str) -> None:
    for kind in _WHO, _KEY, _DRAFT:
        with suppress(OSError):
            _note(kernel_id, kind).unlink()


def _note(kernel_id: str, kind: str) -> Path:
    return Path(os.environ[FOLDER], f"{kernel_id}.{kind}")
