"""After a clean stop, a copy of the database's own file has everything."""

import asyncio
import re
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from sleuthlab.classroom.games import NOTEBOOK
from sleuthlab.classroom.store import teachers
from sleuthlab.serve.hub.kernels import FewKernels
from sleuthlab.serve.kernels import Kernels
from sleuthlab.serve.pool import WarmPool
from tests.browser.scripted import Device
from tests.browser.servers import Server, alive, wait_until

pytestmark = pytest.mark.slow


def names(home, table):
    assert {file.name for file in home.iterdir()} == {"class.sqlite3", teachers.KEY_FILE}
    with closing(sqlite3.connect(home / "class.sqlite3")) as db:
        return [name for (name,) in db.execute(f"SELECT name FROM {table}")]


@pytest.mark.parametrize("signals", ["SIGINT", "SIGINT SIGTERM SIGINT", "SIGTERM", "SIGHUP"])
def test_a_class_stopped_with_pages_open(tmp_path, signals):
    home = {"SLEUTHLAB_HOME": str(tmp_path)}
    with Server("class", "--host=127.0.0.1", "--size=1", env=home) as server:
        code = re.search(r"Class code +(\w+)", server.output)[1]
        with Device(server).open(NOTEBOOK).join(code, "Ana"):
            # The home page's question makes the server itself open the database.
            assert Device(server).fetch("/voila/orders")[0].status == 200
            kernels = server.kernels()
            for name in signals.split():
                server.process.send_signal(getattr(signal, name))
            assert server.process.wait(60) == 0
        assert not alive(kernels) and server.output.endswith("Press Ctrl-C to stop.\n")
    assert names(tmp_path, "learners") == ["Ana"]


def test_the_dashboard_with_no_class_server(tmp_path):
    with (
        Server(env={"SLEUTHLAB_HOME": str(tmp_path)}) as server,
        Device(server).open("teacher/dashboard.ipynb"),
    ):
        assert server.interrupt() == 0
    assert names(tmp_path, "classes") == ["My class"]


@pytest.mark.skipif(not psutil.LINUX, reason="It reads /proc.")
def test_a_kernel_that_is_slow_to_end_with_its_page_is_seen_out():
    with Server() as server, ThreadPoolExecutor() as meanwhile:
        page = Device(server).open("play/sketchpad.ipynb")
        [kernel] = server.kernels()
        kernel.suspend()
        try:
            meanwhile.submit(page.close)
            # The server has asked it to end, and has yet to kill it.
            status = Path(f"/proc/{kernel.pid}/status")
            wait_until(lambda: f"ShdPnd:\t{1 << signal.SIGTERM - 1:016x}" in status.read_text())
            assert server.interrupt() == 0
            assert not alive([kernel]) and "Traceback" not in server.output
        finally:
            for each in alive([kernel]):
                each.kill()


@pytest.mark.parametrize("kind", [Kernels, WarmPool, FewKernels])
def test_kernels_that_are_starting_ending_or_failed_to_start_do_not_spoil_the_stop(tmp_path, kind):
    manager = kind(connection_dir=str(tmp_path), root_dir=str(tmp_path))

    async def stop():
        start = Kernels.start_kernel
        running, leaving = await start(manager), await start(manager)
        with pytest.raises(OSError):
            await start(manager, cwd=str(tmp_path / "missing"))
        jobs = [start(manager), manager.shutdown_kernel(leaving, now=True)]
        busy = asyncio.gather(*jobs, return_exceptions=True)
        await asyncio.sleep(0)
        assert running in manager and len(manager) == 2
        await manager.shutdown_all(now=True)
        await busy

    before = psutil.Process().children()
    try:
        # Once a browser test has run, this thread has Playwright's loop.
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(asyncio.run, stop()).result()
    finally:
        left = alive(set(psutil.Process().children()) - set(before))
        for process in left:
            process.kill()
        # With a socket still open, Python would never exit.
        manager.context.destroy(linger=0)
    assert not left
