"""For a test that searches the whole page for a secret, and would find the notebook's own words."""

import nbformat


def app_only(server, notebook):
    """JupyterLab's copy loses its `lab-only` cells, as Voila's page does."""
    if folder := getattr(server, "notebooks", None):
        copy = nbformat.read(folder / notebook, 4)
        copy.cells = [
            cell for cell in copy.cells if "lab-only" not in cell.metadata.get("tags", ())
        ]
        nbformat.write(copy, folder / notebook)
    return notebook
