"""What a server answers. In a class anyone can ask, so it is as little as will do."""

import asyncio
import re
import secrets
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import HTTPError, RequestHandler
from voila.app import Voila
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler

from sleuthlab import classroom, folders
from sleuthlab.serve import network, orders, paths, pool
from sleuthlab.serve.home import home_page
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
_COOKIE = "sleuthlab-browser"
_ASKED_AGAIN = "cookie"

_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


def routes(app: Voila, voilas_own: list[tuple[Any, ...]]) -> list[Any]:
    return [Rule(_ForeignName(app.ip), _Misnamed), *apps_alone(app, voilas_own, _ClassApp)]


def apps_alone(app: Voila, voilas_own: list[tuple[Any, ...]], handler: "type[App]") -> list[Any]:
    """The home page, the apps and their scripts. Every other address is missing."""
    prefix = app.base_url.rstrip("/")
    plain = {"voila_configuration": app.voila_configuration}
    rendered = {**plain, "template_paths": app.template_paths, "config": app.config}
    own = [
        (r"(?:/|/voila/tree/?)?", _Home, plain),
        (r"/voila/render/(\w+/\w+\.ipynb)", handler, rendered),
        (r"/voila/static/(.*\.js)", Script, {"paths": app.static_paths}),
        (r"/voila/labextensions/(.*\.js)", Script, {"paths": app.labextensions_path}),
    ]
    return [
        *((re.escape(prefix) + path, *rest) for path, *rest in own),
        *(orders.routes(app) if classroom.in_session() else ()),
        *(route for route in voilas_own if route[0].removeprefix(prefix).startswith(_KEPT)),
        (r".*", _Missing, plain),
    ]


class _ForeignName(Matcher):
    def __init__(self, host: str) -> None:
        self.host = host

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return None if network.is_ours(request.host_name, self.host) else {}


class _Misnamed(RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.finish("Sleuth Lab does not answer to that name. Type the address that it printed.")


class _Home(BaseVoilaHandler):  # type: ignore[misc]
    """Pages ask for it to learn that the server is back, so it reads nothing from disk."""

    def get(self) -> None:
        page = {"homePage": home_page(self.base_url)}
        self.finish(self.get_template("tree.html").render(page_config=page))


class _Missing(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise HTTPError(404)


class App(TornadoVoilaHandler):  # type: ignore[misc]
    async def get(self, path: str) -> None:
        paths.check(path)
        if not (folders.packaged("notebooks") / path).is_file():
            raise HTTPError(404)
        await self.start(path)

    async def start(self, path: str) -> None:
        await super().get(path)


class _ClassApp(App):
    _left = False

    async def start(self, path: str) -> None:
        browser = self.get_cookie(_COOKIE, "")
        asked_again = self.request.query == _ASKED_AGAIN
        if not browser:
            self.set_cookie(_COOKIE, secrets.token_hex(8), httponly=True, samesite="Lax")
        if not browser and self._may_be_embedded():
            # A browser returns this cookie for a page of its own, and never for a frame or a
            # picture in another site's. Over plain http it sends nothing else that tells.
            if asked_again:
                raise HTTPError(403)
            self.redirect(f"{self.request.path}?{_ASKED_AGAIN}")
        elif asked_again:
            self.redirect(self.request.path)
        else:
            pool.browser.set(browser)
            # One at a time for each browser, so that holding Reload down costs little.
            async with _turns.setdefault(browser or secrets.token_hex(8), asyncio.Lock()):
                if not self._left:
                    await super().start(path)

    def on_connection_close(self) -> None:
        self._left = True

    def _may_be_embedded(self) -> bool:
        headers = self.request.headers
        from_here = urlsplit(headers.get("Referer", "")).netloc == self.request.host
        return headers.get("User-Agent", "").startswith("Mozilla") and not from_here
