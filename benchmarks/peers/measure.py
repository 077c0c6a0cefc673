"""What a command costs, with every process that it starts. Linux only."""

import contextlib
import ctypes
import os
import resource
import subprocess
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

_PR_SET_CHILD_SUBREAPER = 36


@dataclass
class Cost:
    cpu: float = 0.0
    wall: float = 0.0
    peak_mb: float = 0.0


def run(*command: str | Path, cwd: Path, cores: int = 1, check: bool = False, **environment: str) -> bytes:
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    done = subprocess.run(
        ["taskset", "--cpu-list", ",".join(map(str, allowed)), *command],
        cwd=cwd,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"} | environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=900,
    )
    if check and done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stderr.decode()[-3000:]}")
    return done.stdout


@contextlib.contextmanager
def measured(memory: bool = False) -> Iterator[Cost]:
    """Orphans are adopted, so that their time counts too. Watching the memory takes some of another core."""
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    cost, finished = Cost(), threading.Event()

    def watch() -> None:
        while memory and not finished.wait(0.1):
            cost.peak_mb = max(cost.peak_mb, _megabytes(psutil.Process().children(recursive=True)))

    watcher = threading.Thread(target=watch)
    watcher.start()
    cpu, start = _cpu(), time.perf_counter()
    try:
        yield cost
    finally:
        cost.wall = time.perf_counter() - start
        finished.set()
        watcher.join()
        psutil.wait_procs(psutil.Process().children(), timeout=10)
        cost.cpu = _cpu() - cpu


def folder_mb(*folders: Path) -> float:
    files = (file for folder in folders for file in folder.rglob("*") if not file.is_symlink())
    return sum(file.stat().st_size for file in files if file.is_file()) / 1e6


def _megabytes(processes: Sequence[psutil.Process]) -> float:
    """Pages that forks share are counted once."""
    total = 0
    for process in processes:
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total / 1e6


def _cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
