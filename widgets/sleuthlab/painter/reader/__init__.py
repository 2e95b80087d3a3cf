"""The sketch reader: which variant a part looks like, and which suspect a poster shows."""

from sleuthlab.painter.reader.reading import Reading, filled_in, read_part, read_poster

__all__ = ["Reading", "filled_in", "read_part", "read_poster"]
