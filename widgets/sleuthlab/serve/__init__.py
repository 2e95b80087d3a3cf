"""The command line, the Voila template and the servers' settings."""

import sys

# jsonschema imports this if it can, to check a format that Jupyter never uses. It builds its
# grammars as it is imported, which would double the time that a server takes to start.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
