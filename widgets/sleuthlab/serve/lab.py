"""JupyterLab, on the user's own copy of the notebooks."""

import shutil
import warnings
from functools import partial
from pathlib import Path

from jupyterlab.labapp import LabApp
from traitlets.config import Config

from sleuthlab import folders
from sleuthlab.serve.ready import announce
from sleuthlab.serve.settings import configure
from sleuthlab.serve.stopping import close_database, on_stop


def copy_notebooks(folder: Path) -> None:
    """Add the notebooks that `folder` lacks. One that is there may hold a learner's work."""
    source = folders.packaged("notebooks")
    for notebook in source.glob("*/*.ipynb"):
        copy = folder / notebook.relative_to(source)
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notebook, copy)


def serve(folder: Path, host: str, port: int, open_browser: bool) -> None:
    # Importing Voila turns these on, and they are about Jupyter's own code.
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="traitlets")
    config = Config()
    configure(config, folder)
    config.ServerApp.update(
        ip=host,
        port=port,
        port_retries=0,
        log_level="ERROR",
        allow_root=True,
        jpserver_extensions={"jupyterlab": True},
    )
    config.ServerApp.open_browser = config.LabApp.open_browser = False
    config.LabApp.log_level = "ERROR"
    server = LabApp.make_serverapp(config=config)
    server.aliases.update(LabApp.aliases)
    server.initialize(argv=[], starter_extension=LabApp.name)
    # Jupyter's own handler asks first in a terminal, and elsewhere leaves the kernels running.
    on_stop(partial(server.stop, from_signal=True))
    token = server.identity_provider.token
    url = f"http://{host}:{port}{server.base_url}lab" + (f"?token={token}" if token else "")
    print(f"Your notebooks are in {folder}")
    server.io_loop.add_callback(partial(announce, url, open_browser))
    server.start()
    close_database()
