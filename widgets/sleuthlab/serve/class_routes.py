"""What a class's server adds to the routes: it notes who asks for each page, and from where."""

import asyncio
import re
import secrets
import time
from contextlib import nullcontext, suppress
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from jupyter_server.services.kernels.handlers import _kernel_id_regex
from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher, Rule
from tornado.web import HTTPError, RequestHandler
from voila.app import Voila
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from sleuthlab.serve import network
from sleuthlab.serve.pages import Page, Stage
from sleuthlab.serve.routes import App, apps_alone

KEY_FROM_ANYWHERE = "key_from_anywhere"  # Among Tornado's settings.

_COOKIE = "sleuthlab-browser"
_ASKED_AGAIN = "cookie"
_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Real-Ip", "Via")
_WIND_DOWN_SECONDS = 20  # For a notebook whose browser has left while it was running.

_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
_queues: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()


def routes(app: Voila, voilas_own: list[tuple[Any, ...]]) -> list[Any]:
    return [
        Rule(_ForeignName(app.ip), _Misnamed),
        (rf"{re.escape(app.base_url)}api/kernels/{_kernel_id_regex}/channels", _Socket),
        *apps_alone(app, voilas_own, _ClassApp),
    ]


def _takes_key(handler: RequestHandler) -> bool:
    """By the connection's own address. A proxy on this computer would pass anyone on as local."""
    request = handler.request
    forwarded = any(name in request.headers for name in _FORWARDED)
    local = not forwarded and network.is_this_computer(request.remote_ip or "")
    return local or bool(handler.settings[KEY_FROM_ANYWHERE])


class _ForeignName(Matcher):
    def __init__(self, host: str) -> None:
        self.host = host

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return None if network.is_ours(request.host_name, self.host) else {}


class _Misnamed(RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.finish("Sleuth Lab does not answer to that name. Type the address that it printed.")


class _ClassApp(App):
    _left = False
    _deadline: asyncio.Timeout | None = None

    async def start(self, path: str) -> None:
        browser = self.get_cookie(_COOKIE, "")[:16]
        asked_again = self.request.query == _ASKED_AGAIN
        if new := not browser:
            browser = secrets.token_hex(8)
            self.set_cookie(_COOKIE, browser, httponly=True, samesite="Lax")
        if new and self._may_be_embedded():
            # A browser returns this cookie for a page of its own, and never for a frame or a
            # picture in another site's. Over plain http it sends nothing else that tells.
            if asked_again:
                raise HTTPError(403)
            self.redirect(f"{self.request.path}?{_ASKED_AGAIN}")
        elif asked_again:
            self.redirect(self.request.path)
        else:
            for_teachers = path.startswith("teacher/")
            await self._queue(
                Page(browser, self.request.remote_ip, _takes_key(self), for_teachers), path
            )

    async def _queue(self, page: Page, path: str) -> None:
        pages = self.kernel_manager.pages
        # One at a time for each browser, so that holding Reload down costs little.
        turn = _turns.setdefault(page.browser, asyncio.Lock())
        # A page that is opening cannot make way, so one address may not fill the room with them.
        queue = _queues.setdefault(page.address, asyncio.Semaphore(pages.size + 1))
        async with turn, nullcontext() if pages.knows(page.browser) else queue:
            if not self._left:
                async with self.kernel_manager.opening(page):
                    await self._run(path)
                if self._left:
                    await self.kernel_manager.end(page)

    async def _run(self, path: str) -> None:
        """Voila waits for ever on a kernel that has died, and would keep the browser's turn."""
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._deadline:
                    await super().start(path)
        finally:
            self._deadline = None

    def on_connection_close(self) -> None:
        self._left = True
        if self._deadline:
            self._deadline.reschedule(asyncio.get_running_loop().time() + _WIND_DOWN_SECONDS)

    def _may_be_embedded(self) -> bool:
        headers = self.request.headers
        from_here = urlsplit(headers.get("Referer", "")).netloc == self.request.host
        return headers.get("User-Agent", "").startswith("Mozilla") and not from_here


class _Socket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    _page: Page

    async def pre_get(self) -> None:
        if not (page := self.kernel_manager.handed_out.get(self.kernel_id)):
            raise HTTPError(404)
        if page.takes_key and not _takes_key(self):
            raise HTTPError(403)
        self._page = page
        await super().pre_get()

    async def open(self, kernel_id: str) -> None:
        self._page.sockets.add(self)
        self._page.stage, self._page.heard_at = Stage.CONNECTED, time.monotonic()
        await super().open(kernel_id)

    def on_message(self, message: str | bytes) -> None:
        self._page.heard_at = time.monotonic()
        super().on_message(message)

    def on_close(self) -> None:
        if not hasattr(self, "_page"):  # It was refused.
            return
        self._page.sockets.discard(self)
        if not self._page.sockets:
            self._page.stage = Stage.DROPPED
        super().on_close()
