"""The kernel's limits on one child. Linux only."""

import math
import os
import resource

SIZES = "/proc/self/statm"


def address_space(sizes: int) -> int:
    """The bytes that this process has mapped, which a limit must not count against the student.

    `sizes` is a descriptor of SIZES.
    """
    return int(os.pread(sizes, 256, 0).split()[0]) * os.sysconf("SC_PAGE_SIZE")


def apply(cpu_seconds: float, memory_bytes: int) -> None:
    cpu = math.ceil(cpu_seconds) + 1
    _lower(resource.RLIMIT_CPU, cpu, cpu + 1)  # the soft limit comes first, since its signal shows the cause
    _lower(resource.RLIMIT_AS, memory_bytes, memory_bytes)
    _lower(resource.RLIMIT_CORE, 0, 0)
    _lower(resource.RLIMIT_NOFILE, 64, 64)


def _lower(kind: int, soft: int, hard: int) -> None:
    ceiling = resource.getrlimit(kind)[1]
    if ceiling != resource.RLIM_INFINITY:
        soft, hard = min(soft, ceiling), min(hard, ceiling)
    resource.setrlimit(kind, (soft, hard))
