"""Ends a kernel whose server has been killed.

ipykernel watches too, but can miss a server that dies while the kernel is starting.
"""

import multiprocessing
import os
import threading
import time


def end_with_server() -> None:
    threading.Thread(target=_follow, daemon=True).start()


def load_ipython_extension(_shell: object) -> None:
    """For a kernel that was not forked."""
    if os.name == "posix" and not multiprocessing.parent_process():
        end_with_server()


def _follow() -> None:
    if server := multiprocessing.parent_process():
        server.join()
    else:
        while os.getppid() == int(os.environ["JPY_PARENT_PID"]):
            time.sleep(2)
    os._exit(1)
