"""A lesson on paper: its plan, its worksheet and the key, as PDF files."""
