"""What an account's server answers: the apps, the home page, and signing in and out."""

import re
from typing import Any

from tornado.web import HTTPError
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from sleuthlab import folders
from sleuthlab.serve.routes import KEPT, Home, Missing


def routes(app: Voila, voilas_own: list[tuple[Any, ...]]) -> list[Any]:
    prefix = app.base_url.rstrip("/")
    plain = {"voila_configuration": app.voila_configuration}
    rendered = {**plain, "template_paths": app.template_paths, "config": app.config}
    own = [
        *app.identity_provider.get_handlers(),
        (r"(?:/|/voila/tree/?)?", Home, plain),
        (r"/voila/render/(\w+/\w+\.ipynb)", _App, rendered),
    ]
    return [
        *((re.escape(prefix) + path, *rest) for path, *rest in own),
        *(route for route in voilas_own if route[0].removeprefix(prefix).startswith(KEPT)),
        (r".*", Missing, plain),
    ]


class _App(TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str) -> None:
        if not (folders.packaged("notebooks") / path).is_file():
            raise HTTPError(404)
        await super().get(path)
