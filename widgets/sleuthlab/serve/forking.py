"""Kernels forked from one parent that has imported the apps, to share its work and memory.

Only on Linux: Windows cannot fork, and macOS's own libraries are not safe after one.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

SETTING = "SLEUTHLAB_FORK"  # 0 starts each kernel afresh, as other systems do.

_ENTRY_POINT = "sleuthlab-fork"
_PARENT = "sleuthlab.serve.parent"
_ARGUMENTS = (
    "--ext=ipywidgets",  # It was imported before there was a kernel to register with.
    "--IPKernelApp.parent_handle=1",  # ipykernel then watches nothing and prints nothing.
    "--HistoryManager.enabled=False",
)


def in_use() -> bool:
    # In Python 3.11.0, any account on the computer can reach the parent.
    possible = sys.platform == "linux" and sys.version_info >= (3, 11, 1)
    return possible and os.environ.get(SETTING) != "0"


def switch_on() -> None:
    """For every kernel of this server."""
    # Threads do not survive a fork, and a class has no cores to spare for them.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if in_use():
        from multiprocessing import forkserver

        os.environ["JUPYTER_DEFAULT_PROVISIONER_NAME"] = _ENTRY_POINT
        forkserver.set_forkserver_preload([_PARENT])
        forkserver.ensure_running()


async def parent_ready() -> None:
    if in_use():
        await asyncio.to_thread((await _fork(int)).join)


async def _fork(job: Callable[..., object], *arguments: object) -> BaseProcess:
    """If the parent has died, this starts another."""
    child = multiprocessing.get_context("forkserver").Process(target=job, args=arguments)
    await asyncio.to_thread(child.start)
    return child


def _become_kernel(arguments: list[str], environment: dict[bytes, bytes], folder: str) -> None:
    from ipykernel.kernelapp import IPKernelApp

    from sleuthlab.serve import orphans

    os.setsid()
    os.chdir(folder)
    os.environb.clear()
    os.environb.update(environment)
    orphans.end_with_server()
    IPKernelApp.launch_instance(list(dict.fromkeys([*arguments, *_ARGUMENTS])))


class _Forked:
    """As much of `Popen` as the provisioner uses."""

    stdin = stdout = stderr = None

    def __init__(self, child: BaseProcess) -> None:
        self._child = child

    def poll(self) -> int | None:
        return self._child.exitcode

    wait = poll

    def send_signal(self, number: int) -> None:
        if self._child.pid and self.poll() is None:
            os.kill(self._child.pid, number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)


class ForkProvisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        arguments = cmd[cmd.index("-f") :]
        folder = str(options.get("cwd") or Path.cwd())
        # Voila names variables by an enum of its own, and unpickling one would import all Voila.
        environment = {
            os.fsencode(name): os.fsencode(text) for name, text in options["env"].items()
        }
        child = await _fork(_become_kernel, arguments, environment, folder)
        forked: Any = _Forked(child)
        pid: Any = child.pid
        self.process, self.pid, self.pgid = forked, pid, pid
        return self.connection_info
