"""The packaged notebooks as apps, for this computer alone."""

import os
from typing import Any

from tornado.ioloop import IOLoop

from sleuthlab import classroom
from sleuthlab.serve import forking
from sleuthlab.serve.ready import announce
from sleuthlab.serve.rendering import App
from sleuthlab.serve.routes import apps_alone
from sleuthlab.serve.standalone import Standalone, standalone_config
from sleuthlab.serve.stopping import close_database


class _OwnVoila(Standalone):
    def init_handlers(self) -> list[Any]:
        return apps_alone(self, super().init_handlers(), App)


def serve(host: str, port: int, open_browser: bool) -> None:
    os.environ.pop(classroom.SETTING, None)
    os.environ.pop(classroom.ADDRESS, None)
    config = standalone_config(host, port)
    # Refuse requests that reach loopback under another site's name.
    config.Voila.tornado_settings = {"allow_remote_access": False}
    app = _OwnVoila(config=config)
    app.initialize([])

    async def when_ready() -> None:
        await forking.parent_ready()
        announce(f"http://{host}:{port}/", open_browser)

    IOLoop.current().add_callback(when_ready)
    app.start()
    close_database()
