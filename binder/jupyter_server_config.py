"""Binder's Jupyter Server: both JupyterLab and the Voila apps, on the repository's notebooks."""

import os
from pathlib import Path

from sleuthlab.serve.settings import configure

configure(get_config(), Path(os.environ["REPO_DIR"], "notebooks"))  # noqa: F821
