"""What plays a lesson’s notebook: as an app, a step at a time, or cell by cell in JupyterLab."""
