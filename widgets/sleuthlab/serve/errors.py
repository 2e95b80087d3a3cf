"""The page for a request that fails, whichever handler it reached.

Jupyter's own need files that standalone Voila does not serve, and a visitor whom it may not yet
have identified. Either way, the teacher's terminal would get a traceback.
"""

from typing import Any

from jupyter_server.base.handlers import JupyterHandler


def use_our_page() -> None:
    JupyterHandler.write_error = _write_error  # type: ignore[method-assign]


def _write_error(self: JupyterHandler, status_code: int, **details: Any) -> None:
    _, error, _ = details.get("exc_info") or (None, None, None)
    page = self.settings["voila_jinja2_env"].get_template(
        "busy.html" if status_code == 503 else "error.html"
    )
    self.set_header("Content-Type", "text/html; charset=utf-8")
    self.set_header("Cache-Control", "no-store")
    self.write(page.render(base_url=self.base_url, status_code=status_code, error=error))
