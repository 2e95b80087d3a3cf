"""The command line, the Voila template and the servers' settings."""
