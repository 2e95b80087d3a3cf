"""The one error that is no fault."""


class Refused(Exception):
    """Something cannot be done, read or written. A screen or a command shows the message."""
