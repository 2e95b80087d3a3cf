"""An IPython extension that ends a kernel whose server has been killed.

ipykernel watches too, but can miss a server that dies while the kernel is starting.
"""

import os
import threading
import time


def load_ipython_extension(_shell: object) -> None:
    if os.name == "posix":
        server = int(os.environ["JPY_PARENT_PID"])
        threading.Thread(target=_follow, args=[server], daemon=True).start()


def _follow(server: int) -> None:
    while os.getppid() == server:
        time.sleep(2)
    os._exit(1)
