"""The one error that is no fault."""


class Refused(Exception):
    """Something cannot be done, read or written. The message tells a user why not."""
