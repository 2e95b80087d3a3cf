"""For the teacher: class lists, and hand-ins marked again as a gradebook and a report."""
