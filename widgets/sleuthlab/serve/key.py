"""A class's server checks the teacher key itself, before it reads or runs a teacher's notebook.

The key stays in the teacher's tabs, as for the apps. A page trades it for a pass, which opens one
notebook once. So no cookie is left behind to open anything when those tabs have gone.
"""

import secrets
import time
from collections import OrderedDict
from functools import lru_cache
from urllib.parse import unquote

from tornado.web import RequestHandler
from voila.handler import BaseVoilaHandler

from sleuthlab.classroom.limits import Guesses
from sleuthlab.classroom.store.codes import typed_code
from sleuthlab.refusal import Refused
from sleuthlab.serve import dashboards, home, network

# Among Tornado's settings.
KEY = "teacher_key"
KEY_FROM_ANYWHERE = "key_from_anywhere"

BROWSER_COOKIE = "sleuthlab-browser"
PASS_SECONDS = 30

_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Real-Ip", "Via")
_MOST_PASSES = 100
_passes: OrderedDict[str, float] = OrderedDict()  # When each runs out.


def takes_key(handler: RequestHandler) -> bool:
    """By the connection's own address. A proxy on this computer would pass anyone on as local."""
    request = handler.request
    forwarded = any(name in request.headers for name in _FORWARDED)
    local = not forwarded and network.is_this_computer(request.remote_ip or "")
    return local or bool(handler.settings[KEY_FROM_ANYWHERE])


def browser_of(handler: RequestHandler) -> str:
    return handler.get_cookie(BROWSER_COOKIE, "")[:16]


def new_pass() -> str:
    if len(_passes) >= _MOST_PASSES:
        _passes.popitem(last=False)
    _passes[made := secrets.token_urlsafe(24)] = time.monotonic() + PASS_SECONDS
    return made


def spend(shown: str) -> bool:
    return shown in _passes and time.monotonic() < _passes.pop(shown)


@lru_cache(maxsize=10_000)
def _guesses(_who: str) -> Guesses:
    return Guesses()


class KeyCheck(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        self.set_header("Cache-Control", "no-store")
        try:
            self._check(unquote(self.request.headers.get("Sleuthlab-Key", "")))
        except Refused as refusal:
            self.finish({"refused": str(refusal)})
        else:
            cards = home.own_cards(self.base_url, dashboards.listing())
            self.finish({"pass": new_pass(), "cards": str(cards)})

    def _check(self, typed: str) -> None:
        """Only this computer's key will do, since `load_class` gives this computer's classes."""
        if not takes_key(self):
            raise Refused("This page opens only on the computer that is running the class.")
        if not typed.strip():
            raise Refused("Type or paste the teacher key first.")
        # A guesser can drop a cookie, so the count is by address. A teacher may share that address.
        known = self.kernel_manager.pages.teaches(browser := browser_of(self))
        guesses = _guesses(browser if known else self.request.remote_ip)
        guesses.allow()
        if not secrets.compare_digest(typed_code(typed), typed_code(self.settings[KEY])):
            guesses.wrong()
            raise Refused("That is not the teacher key. It has 20 letters and numbers.")
