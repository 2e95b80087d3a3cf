"""Standalone Voila, serving the packaged notebooks as apps."""

import logging
import os

from tornado.ioloop import IOLoop
from traitlets.config import Config
from voila.app import Voila

from sleuthlab import classroom, folders
from sleuthlab.serve import forking, kernels, sockets
from sleuthlab.serve.ready import announce
from sleuthlab.serve.settings import configure

# A page that closes says so. This is for the ones that cannot, such as a tablet gone flat.
ABANDONED_SECONDS = 90


def standalone(host: str, port: int) -> Config:
    # Kernels run in another folder, where a relative path would name another place.
    os.environ["SLEUTHLAB_HOME"] = str(folders.home())
    forking.switch_on()
    sockets.mend()
    # A line for each refused request, as from a page that has outlived a restart, looks like a
    # failure, and would scroll a class's address and key away.
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
    logging.getLogger("tornado.application").setLevel(logging.ERROR)
    config = Config()
    configure(config, folders.packaged("notebooks"))
    config.Voila.update(
        ip=host,
        port=port,
        port_retries=0,
        open_browser=False,
        log_level="ERROR",
        # A voila.py in the folder where the command is typed is not ours to run.
        config_file_paths=[],
    )
    config.MappingKernelManager.kernel_manager_class = f"{kernels.__name__}.Lean"
    config.MappingKernelManager.cull_idle_timeout = ABANDONED_SECONDS
    config.MappingKernelManager.cull_interval = 10
    if os.name == "posix":
        # Kernels that start together can pick the same TCP port. A socket's path is limited to
        # about 100 bytes, which macOS's own temporary folder would exceed.
        config.KernelManager.transport = "ipc"
        config.Voila.connection_dir_root = "/tmp"
    return config


def serve(host: str, port: int, open_browser: bool) -> None:
    os.environ.pop(classroom.SETTING, None)
    os.environ.pop(classroom.ADDRESS, None)
    config = standalone(host, port)
    # Refuse requests that reach loopback under another site's name.
    config.Voila.tornado_settings = {"allow_remote_access": False}
    app = Voila(config=config)
    app.initialize([])

    async def when_ready() -> None:
        await forking.parent_ready()
        announce(f"http://{host}:{port}/", open_browser)

    IOLoop.current().add_callback(when_ready)
    app.start()
