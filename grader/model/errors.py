"""The two ways in which a command ends with status 2."""


class UserError(Exception):
    """Wrong usage, a broken course or an unreadable file. The message says what to change."""


class GraderFault(Exception):
    """The grader itself failed. Never recorded as a student's zero."""
