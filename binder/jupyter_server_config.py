"""Binder's Jupyter Server: both JupyterLab and the Voila apps, on the repository's notebooks."""

import os
from pathlib import Path

from sleuthlab.serve import dashboards, forking
from sleuthlab.serve.settings import configure

notebooks = Path(os.environ["REPO_DIR"], "notebooks")
configure(get_config(), notebooks)  # noqa: F821
dashboards.link_into(notebooks)

# Binder guarantees 450 MB, and in JupyterLab every open notebook has a kernel. Forked ones share.
forking.switch_on()
