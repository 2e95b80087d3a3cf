"""Standalone Voila for a class: on the local network, behind doors, with kernels kept warm."""

import asyncio
import contextlib
import logging
import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from tornado.ioloop import IOLoop
from voila.app import Voila

from sleuthlab import classroom
from sleuthlab.classroom.store import classes, database, teachers
from sleuthlab.serve import network
from sleuthlab.serve.apps import standalone
from sleuthlab.serve.pool import WarmPool, most_kernels
from sleuthlab.serve.ready import announce
from sleuthlab.serve.routes import routes
from sleuthlab.serve.welcome import DASHBOARD, welcome

FIRST_CLASS = "My class"
MAX_MESSAGE_BYTES = 10 * 2**20  # From a page to its kernel. A larger one closes the connection.
MAX_REQUEST_BYTES = 2**16  # Nothing is uploaded by http.

_LONGEST_WARM_UP_SECONDS = 30
_FILES_EACH = 64


class _ClassVoila(Voila):  # type: ignore[misc]
    when_warm: Callable[[], None]

    def init_handlers(self) -> list[Any]:
        return routes(self, super().init_handlers())

    def listen(self) -> None:
        server = self.app.listen(self.port, self.ip, max_body_size=MAX_REQUEST_BYTES)
        self.ioloop = IOLoop.current()
        # As an exception, Ctrl-C could land half way through starting a kernel.
        signal.signal(signal.SIGINT, self._handle_signal_stop)
        self.ioloop.add_callback(self.kernel_manager.keep_warm)
        self.ioloop.add_callback(self._wait_for_warmth)
        try:
            self.ioloop.start()
        finally:
            server.stop()
            # Pages that were still opening have nothing useful to say of their kernels' end.
            logging.disable()
            self.stop()

    async def _wait_for_warmth(self) -> None:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self.kernel_manager.filled.wait(), _LONGEST_WARM_UP_SECONDS)
        self.when_warm()


def serve(host: str, port: int, size: int, new_key: bool, open_browser: bool) -> None:
    """Raises `Refused` if the database or the teacher key cannot be used."""
    key, groups = _open_school(new_key)
    where = network.addresses(host, port)
    os.environ.update({classroom.SETTING: "1", classroom.ADDRESS: where.learners})
    _allow_files(_FILES_EACH * most_kernels(size))

    config = standalone(host, port)
    config.Voila.tornado_settings = {"websocket_max_message_size": MAX_MESSAGE_BYTES}
    config.VoilaConfiguration.multi_kernel_manager_class = WarmPool
    config.WarmPool.size = size
    app = _ClassVoila(config=config)
    app.initialize([])
    app.when_warm = partial(announce, where.learners, open_browser, where.teacher + DASHBOARD)
    print(welcome(where, groups, key))
    print(
        f"Warming up for a class of {size} (at most {most_kernels(size)} open pages)…", flush=True
    )
    app.start()


def _open_school(new_key: bool) -> tuple[str, list[classes.Class]]:
    """The teacher's key and real classes, of which there is at least one."""
    store = database.Database()
    key = teachers.replace_key(store) if new_key else teachers.own_key()
    teacher_id = teachers.enrol(store, key)
    groups = [group for group in classes.taught_by(store, teacher_id) if not group.simulated]
    groups = groups or [classes.open_class(store, teacher_id, FIRST_CLASS)]
    if os.environ.get(database.SETTING):
        # Kernels run in another folder, where a relative path would name another file.
        os.environ[database.SETTING] = store.engine.url.render_as_string(hide_password=False)
    store.engine.dispose()
    return key, groups


def _allow_files(count: int) -> None:
    """macOS starts a program with 256, which a dozen kernels use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
