"""For the teacher: a class's hand-ins, marked again, as a gradebook and a report."""
