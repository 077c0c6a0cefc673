"""One job in a plain subprocess, on any system. Nothing here stops hostile code."""

import os
import sys
import time
from typing import Any

from . import child, preload


def main(settings: dict[str, Any]) -> None:
    reader, writer = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    null = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    preload.load_packages(settings["imports"], settings["packages"])  # before the limits, which are the answer's
    if sys.platform == "linux":
        from . import limits

        in_use = limits.address_space(os.open(limits.SIZES, os.O_RDONLY))
        limits.apply(time.process_time() + settings["cpu_seconds"] + 1, in_use + settings["memory_mb"] * 2**20)
    child.prepare()
    child.serve(reader, writer)
