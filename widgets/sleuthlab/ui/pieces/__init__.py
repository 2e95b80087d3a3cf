"""The kit: small widgets whose traits are their state. Each is one file, and stands alone."""
