"""A school on JupyterHub: the server that it starts for each account."""
