"""The scheme, host and port of a URL. They decide whether the site may call it."""

import re

from grader.model.errors import UserError
from grader.model.text import one_line

# Stricter than a URL parser, so that no library can read another host from the same text.
_URL = re.compile(r"(?ai)(https?)://([a-z0-9.-]+|\[::1\])(?::([0-9]{1,5}))?([/?#][!-~]*)?")
_LOOPBACK = re.compile(r"https?://(localhost|127(\.[0-9]+){3}|\[::1\])(:[0-9]+)?")
_USUAL_PORTS = {"http": 80, "https": 443}


def origin_of(url: str) -> str:
    """Such as `https://lms.example.org`. Empty unless the URL is https, or http on this machine."""
    if len(url) > 2000 or not (found := _URL.fullmatch(url)):
        return ""
    scheme, host = found[1].lower(), found[2].lower()
    port = int(found[3] or _USUAL_PORTS[scheme])
    origin = f"{scheme}://{host}" + (f":{port}" if port != _USUAL_PORTS[scheme] else "")
    return origin if 0 < port < 2**16 and (scheme == "https" or is_loopback(origin)) else ""


def is_loopback(origin: str) -> bool:
    return bool(_LOOPBACK.fullmatch(origin))


def checked_origin(url: str, what: str) -> str:
    if not (origin := origin_of(url)):
        raise UserError(f"{what} must be an https address such as https://lms.example.org, not {one_line(url)!r}.")
    return origin


def typed_origins(text: str) -> list[str]:
    """Parses addresses as a person types them: separated by spaces or commas, with or without `https://`."""
    urls = [each if "://" in each else f"https://{each}" for each in text.replace(",", " ").split()]
    return list(dict.fromkeys(checked_origin(each, "The LMS's address") for each in urls))
