"""Makes the reader's weights from sketches that are drawn by code."""
