"""Voila's scripts, compressed once. They are 5 MB, and a whole class shares one Wi-Fi."""

import gzip
from functools import lru_cache
from pathlib import Path

from voila.static_file_handler import MultiStaticFileHandler

_FRESH_SECONDS = 3600  # Not all their names change with an upgrade, so no longer than a lesson.


@lru_cache(maxsize=500)
def _compressed(file: Path, _modified: float) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)


class Script(MultiStaticFileHandler):  # type: ignore[misc]
    async def get(self, path: str, include_body: bool = True) -> None:
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" not in self.request.headers.get("Accept-Encoding", ""):
            await super().get(path, include_body)
            return
        self.path = self.parse_url_path(path)
        found = self.get_absolute_path(self.root, self.path)
        self.absolute_path = self.validate_absolute_path(self.root, found)
        file = Path(self.absolute_path)
        self.set_header("Content-Type", "text/javascript; charset=utf-8")
        self.set_header("Content-Encoding", "gzip")
        self.set_header("Cache-Control", f"max-age={_FRESH_SECONDS}")
        self.finish(_compressed(file, file.stat().st_mtime))
