"""On a class's server every screen is behind a door, which checks in Python who is there."""

from sleuthlab.classroom.store import accounts
from sleuthlab.ui.core.screen import Screen
from sleuthlab.ui.doors.door import Door
from sleuthlab.ui.doors.hub import HubLearnersDoor, HubTeachersDoor
from sleuthlab.ui.doors.learners import LearnersDoor
from sleuthlab.ui.doors.teachers import TeachersDoor


def door_of(screen: Screen) -> Door:
    if account := accounts.signed_in():
        return (HubTeachersDoor if screen.for_teachers else HubLearnersDoor)(screen, account)
    return TeachersDoor(screen) if screen.for_teachers else LearnersDoor(screen)
