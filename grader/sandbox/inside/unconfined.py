"""One job in a plain subprocess, on any system. Nothing here stops hostile code."""

import os
import sys
from typing import Any

from . import child


def main(settings: dict[str, Any]) -> None:
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    if sys.platform == "linux":
        from . import limits

        limits.apply(settings["cpu_seconds"] + 1, limits.address_space() + settings["memory_mb"] * 2**20)
    child.prepare()
    child.serve(reader, writer)
