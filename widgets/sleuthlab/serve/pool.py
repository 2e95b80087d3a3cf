"""Kernels that are started ahead of a class, and that any app can use.

Voila's own preheating is for one notebook, and a class moves from app to app.
"""

import asyncio
import os
import time
from collections import deque
from contextvars import ContextVar
from datetime import UTC, datetime
from math import inf
from typing import Any

import psutil
import zmq
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from jupyter_server.utils import ApiPath
from tornado.web import HTTPError
from traitlets import Int

from sleuthlab.serve import orphans

# A forked kernel has these already, and its answer only shows that it is up.
WARM_UP = "import anywidget, ipywidgets, sleuthlab.ui.core.kept, sleuthlab.ui.doors"
SPARE_BYTES = 500_000_000  # No kernel is started ahead with less memory free than this.
MOST_STRAYS = 3  # One browser's kernels that have no page, as when Reload is held down.

_ARGUMENTS = (f"--ext={orphans.__name__}", "--HistoryManager.enabled=False")
_PATIENCE_SECONDS = 120
_RETRY_SECONDS = 30
_SOCKETS_EACH = 50

# Who is asking for a kernel. Voila's call has no place for it.
browser: ContextVar[str] = ContextVar("browser", default="")


def most_kernels(size: int) -> int:
    """A class can change app at once, each holding two for a moment, with some tabs to spare."""
    return 2 * size + 20


class Arrivals:
    """Tells a rush from a trickle."""

    def __init__(self) -> None:
        self._latest = deque([-inf] * 4, maxlen=4)

    def note(self, now: float) -> None:
        self._latest.append(now)

    def calm(self, now: float) -> bool:
        """The last page has had time to open, and it was not one of several."""
        return now - self._latest[-1] >= 2 and now - self._latest[0] >= 8


class WarmPool(AsyncMappingKernelManager):
    size = Int(30).tag(config=True)

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        self.context.set(zmq.MAX_SOCKETS, _SOCKETS_EACH * most_kernels(self.size))
        self.waiting: deque[str] = deque()
        self.filled = asyncio.Event()
        self._arrivals = Arrivals()
        self._browsers: dict[str, str] = {}  # By kernel, for those that have been handed out.
        self._launching = 0
        self._warming = 0
        self._stopped = False

    async def start_kernel(self, **_request: Any) -> str:  # type: ignore[override]
        """A kernel for a page, warm if there is one.

        It gets neither the request's variables nor the notebook's folder. No app reads them, and
        so a cold kernel is the same as a warm one.
        """
        self._arrivals.note(time.monotonic())
        await self._end_strays()
        if self.waiting:
            kernel_id = self.waiting.popleft()
        elif self._has_room():
            kernel_id = await self._launch()
        else:
            raise HTTPError(503)
        self._browsers[kernel_id] = browser.get()
        # Its time in the pool does not count as idle.
        self.get_kernel(kernel_id).last_activity = datetime.now(UTC)  # type: ignore[attr-defined]
        return kernel_id

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        if kernel_id in self._browsers:
            await super().cull_kernel_if_idle(kernel_id)  # type: ignore[no-untyped-call]

    def remove_kernel(self, kernel_id: str) -> Any:
        self._browsers.pop(kernel_id, None)
        if kernel_id in self.waiting:
            self.waiting.remove(kernel_id)
        return super().remove_kernel(kernel_id)

    async def keep_warm(self) -> None:
        """Fill the pool on every core, and from then on one kernel at a time."""
        await asyncio.gather(*(self._fill() for _ in range(os.cpu_count() or 1)))
        self.filled.set()
        while not self._stopped:
            await asyncio.sleep(1)
            await self._fill()

    async def shutdown_kernel(self, kernel_id: str, now: bool = False) -> None:  # type: ignore[override]
        """Jupyter fails to end a kernel that has died, for as long as it is starting it again."""
        kernel, deadline = self.get_kernel(kernel_id), time.monotonic() + _PATIENCE_SECONDS
        kernel.stop_restarter()
        while not kernel.ready.done() and time.monotonic() < deadline:
            await asyncio.sleep(0.05)
        await super().shutdown_kernel(kernel_id, now=now)  # type: ignore[no-untyped-call]

    async def shutdown_all(self, now: bool = True) -> None:  # type: ignore[override]
        """At once, since whatever a page has confirmed is already in the database."""
        self._stopped = True
        await super().shutdown_all(now=now)

    def _has_room(self) -> bool:
        return not self._stopped and len(self) + self._launching < most_kernels(self.size)

    async def _fill(self) -> None:
        while (
            len(self.waiting) + self._warming < self.size
            and self._has_room()
            and self._arrivals.calm(time.monotonic())
            and psutil.virtual_memory().available > SPARE_BYTES
        ):
            self._warming += 1
            try:
                self.waiting.append(await self._warm())
            except Exception as error:
                if not self._stopped:
                    self.log.error("A page could not be made ready ahead: %r", error)
                    await asyncio.sleep(_RETRY_SECONDS)
                return
            finally:
                self._warming -= 1

    async def _launch(self) -> str:
        """Every kernel starts here, through Jupyter's provisioner."""
        self._launching += 1
        try:
            return await super().start_kernel(path=ApiPath(""), extra_arguments=list(_ARGUMENTS))
        finally:
            self._launching -= 1

    async def _warm(self) -> str:
        kernel_id = await self._launch()
        client = self.get_kernel(kernel_id).client()
        try:
            await client.execute(WARM_UP, silent=True, reply=True, timeout=_PATIENCE_SECONDS)
        except TimeoutError:
            await self._end(kernel_id)
            raise
        finally:
            client.stop_channels()
        return kernel_id

    async def _end_strays(self) -> None:
        strays = [
            kernel_id
            for kernel_id, owner in self._browsers.items()
            if owner and owner == browser.get() and not self._kernel_connections.get(kernel_id)
        ]
        if len(strays) >= MOST_STRAYS:
            del self._browsers[strays[0]]
            await self._end(strays[0])

    async def _end(self, kernel_id: str) -> None:
        await self.shutdown_kernel(kernel_id, now=True)
