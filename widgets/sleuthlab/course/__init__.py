"""Questions, marking and a learner's saved work."""

from sleuthlab.course.reading import read_number
from sleuthlab.course.tasks import check_task

__all__ = ["check_task", "read_number"]
