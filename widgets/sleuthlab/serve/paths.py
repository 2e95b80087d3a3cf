"""Refuses a requested path before any file is touched.

Voila's handlers look a path up on disk, and only then check it. On Windows the path can name
another computer, to which the look-up alone would send the teacher's sign-in.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.base.handlers import FileFindHandler
from tornado.web import HTTPError, RequestHandler
from voila.static_file_handler import (
    AllowListFileHandler,
    MultiStaticFileHandler,
    TemplateStaticFileHandler,
)

_NAME = re.compile(r"[^\\:\x00-\x1f]*[^\\:\x00-\x1f. ]")  # Windows drops a last dot or space.
_LONGEST_NAME_BYTES = 255
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?", re.I)


def check(path: str) -> None:
    """It must be names with slashes between them, which on any system lead only downwards."""
    for name in path.split("/"):
        fits = len(name.encode()) <= _LONGEST_NAME_BYTES
        if not (fits and _NAME.fullmatch(name)) or _DEVICE.fullmatch(name):
            raise HTTPError(404)


def _check_template(path: str) -> None:
    check(path)
    # Voila takes this shape for granted.
    if not re.match(r"[^/]+/static/", path):
        raise HTTPError(404)


@cache
def guard_static_files() -> None:
    """In JupyterLab it is Voila that makes the routes, so the handlers themselves are changed."""
    for handler in MultiStaticFileHandler, AllowListFileHandler, FileFindHandler:
        _guard(handler, check)
    _guard(TemplateStaticFileHandler, _check_template)


def _guard(handler: Any, first: Callable[[str], None]) -> None:
    unguarded = handler.prepare

    async def prepare(self: RequestHandler) -> None:
        # It touches no file, and Jupyter cannot write a refusal until it has run.
        await ensure_async(unguarded(self))
        for path in *self.path_args, *self.path_kwargs.values():
            first(path)

    handler.prepare = prepare
