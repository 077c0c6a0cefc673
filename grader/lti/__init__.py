"""LTI 1.3: signing in from an LMS, reading its roster and sending it marks. The modules need the extra `lti`."""

from importlib.util import find_spec

INSTALL = "LTI needs the extra: pip install 'backprop-grader[lti]'"


def is_installed() -> bool:
    return all(map(find_spec, ("pylti1p3", "jwt", "requests")))
