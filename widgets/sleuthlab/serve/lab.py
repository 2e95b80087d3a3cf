"""JupyterLab, on the user's own copy of the notebooks."""

import re
import shutil
import warnings
from functools import partial
from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp
from tornado.httputil import HTTPServerRequest
from tornado.routing import PathMatches, Rule
from traitlets.config import Config
from voila.configuration import VoilaConfiguration

from sleuthlab import folders
from sleuthlab.serve import dashboards, patches
from sleuthlab.serve.ready import announce
from sleuthlab.serve.rendering import App
from sleuthlab.serve.settings import configure
from sleuthlab.serve.stopping import close_database, on_stop


def copy_notebooks(folder: Path) -> None:
    """Add the notebooks that `folder` lacks. One that is there may hold a learner's work."""
    if folder == dashboards.folder():
        folder.mkdir(parents=True, exist_ok=True)
        return
    source = folders.packaged("notebooks")
    for notebook in (*source.glob("*.ipynb"), *source.glob("*/*.ipynb")):
        copy = folder / notebook.relative_to(source)
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notebook, copy)


class _OwnDashboard(PathMatches):
    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        found = super().match(request)
        name = found["path_args"][0].decode(errors="replace").partition("/")[2] if found else ""
        return found if name and dashboards.find(name) else None


def _serve_dashboards(server: ServerApp) -> None:
    """As the other servers do, and ahead of Voila's route, which knows only JupyterLab's folder."""
    if not (templates := server.web_app.settings.get("voila_jinja2_env")):
        return
    options = {
        "config": server.config,
        "template_paths": templates.loader.searchpath,
        "voila_configuration": VoilaConfiguration(parent=server),
    }
    path = rf"{re.escape(server.base_url)}voila/render/({dashboards.FOLDER}/.+)"
    patches.route_first(server, Rule(_OwnDashboard(path), App, options))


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
    _serve_dashboards(server)
    # Jupyter's own handler asks first in a terminal, and elsewhere leaves the kernels running.
    on_stop(partial(server.stop, from_signal=True))
    token = server.identity_provider.token
    url = f"http://{host}:{port}{server.base_url}lab" + (f"?token={token}" if token else "")
    print(f"Your notebooks are in {folder}")
    if folder != dashboards.folder() and not dashboards.link_into(folder):
        print(f'To edit your own dashboards, run: sleuthlab lab "{dashboards.folder()}"')
    server.io_loop.add_callback(partial(announce, url, open_browser))
    server.start()
    close_database()
