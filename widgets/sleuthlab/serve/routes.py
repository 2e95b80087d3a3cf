"""What a server answers. In a class anyone can ask, so it is as little as will do."""

import re
from typing import Any

from tornado.web import HTTPError
from voila.app import Voila
from voila.handler import BaseVoilaHandler

from sleuthlab import classroom
from sleuthlab.classroom.store import accounts
from sleuthlab.serve import dashboards, orders
from sleuthlab.serve.home import home_page
from sleuthlab.serve.rendering import App
from sleuthlab.serve.scripts import Script

# Those of Voila's own routes that a page needs. The rest list or serve files.
_KEPT = (
    "/api/kernels/",
    "/voila/api/shutdown/",
    "/voila/api/themes/",
    "/voila/labextensions/",
    "/voila/static/",
    "/voila/templates/",
)


def apps_alone(app: Voila, voilas_own: list[tuple[Any, ...]], handler: type[App]) -> list[Any]:
    """The home page, the apps and their scripts. Every other address is missing."""
    prefix = app.base_url.rstrip("/")
    plain = {"voila_configuration": app.voila_configuration}
    rendered = {**plain, "template_paths": app.template_paths, "config": app.config}
    own = [
        (r"(?:/|/voila/tree/?)?", _Home, plain),
        (r"/voila/render/(\w+/\w+\.ipynb|dashboards/.*|lessons/.*)", handler, rendered),
        (r"/voila/static/(.*\.js)", Script, {"paths": app.static_paths}),
        (r"/voila/labextensions/(.*\.js)", Script, {"paths": app.labextensions_path}),
    ]
    return [
        *((re.escape(prefix) + path, *rest) for path, *rest in own),
        *(orders.routes(app) if classroom.in_session() else ()),
        *(route for route in voilas_own if route[0].removeprefix(prefix).startswith(_KEPT)),
        (r".*", _Missing, plain),
    ]


class _Home(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        account = accounts.signed_in()
        # A class on one computer has no accounts. There the page asks for them, with the key.
        known = not classroom.in_session() or bool(account and accounts.teaches(account))
        if own := dashboards.listing() if known else ():
            self.set_header("Cache-Control", "no-store")
        page = {"homePage": home_page(self.base_url, own)}
        self.finish(self.get_template("tree.html").render(page_config=page))


class _Missing(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise HTTPError(404)
