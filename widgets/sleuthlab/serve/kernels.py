"""Jupyter's hold on one kernel, without two costs that every page would pay."""

import asyncio
import contextlib
from queue import Empty

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets import Type


class _Eager(AsyncKernelClient):
    async def wait_for_ready(self, timeout: float | None = None) -> None:
        """Jupyter goes on to wait for 0.2 s of silence, to drop messages that Voila ignores."""
        async with asyncio.timeout(timeout):
            while await self.is_alive():
                self.kernel_info()
                with contextlib.suppress(Empty):
                    await self.get_shell_msg(timeout=1)
                    # Until something is heard on this channel, output could be missed.
                    await self.get_iopub_msg(timeout=0.2)
                    return
        raise RuntimeError("The kernel ended as it started.")


class Lean(ServerKernelManager):
    client_factory = Type(_Eager)

    def emit(self, schema_id: str, data: object) -> None:
        """Nothing listens to Voila's events, and each kernel would read their schema again."""
