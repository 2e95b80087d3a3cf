"""Pure functions from values to SVG."""
