"""Binder's Jupyter Server: both JupyterLab and the Voila apps, on the repository's notebooks."""

import os
from pathlib import Path

from sleuthlab.serve import forking
from sleuthlab.serve.settings import configure

configure(get_config(), Path(os.environ["REPO_DIR"], "notebooks"))  # noqa: F821

# Binder guarantees 450 MB, and in JupyterLab every open notebook has a kernel. Forked ones share.
forking.switch_on()
