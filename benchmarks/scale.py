"""Time and peak memory of `grader batch --no-lines` as the class grows, and what a second core adds. Linux only.

python -m benchmarks.scale [SIZE]...
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from grader.batch.sample import write_sample_class
from grader.course.course import open_course

EXERCISES = ("mul-backward", "place-the-transpose")
SIZES = (1_000, 3_000, 10_000)


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def measure(submissions: Path, cores: list[int], *options: str) -> Cost:
    """With a new gradebook. Sampled over all the processes, counting shared pages once."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "grader", "batch", str(submissions), "-o", "out", "--gradebook", "term.sqlite"]
        started, peak, ticks = time.monotonic(), 0, dict[int, int]()
        with subprocess.Popen(
            [*command, *options],
            cwd=folder,
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: os.sched_setaffinity(0, cores),
        ) as batch:
            while batch.poll() is None:
                family = _family(batch.pid)
                peak = max(peak, sum(_kilobytes(pid) for pid in family))
                # A zygote's count includes the children that it has reaped. The rest count only their own.
                for pid, depth in family.items():
                    with suppress(OSError):
                        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
                        ticks[pid] = sum(map(int, fields[11 : {0: 13, 1: 13, 2: 15}.get(depth, 11)]))
                with suppress(subprocess.TimeoutExpired):
                    batch.wait(0.2)
        if batch.returncode:
            sys.exit("the batch failed")
        return Cost(time.monotonic() - started, sum(ticks.values()) / os.sysconf("SC_CLK_TCK"), peak / 1024)


def _family(root: int) -> dict[int, int]:
    """Each process, and how many generations below the root it is."""
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
    family = {root: 0}
    for depth in range(3):
        family |= {pid: depth + 1 for pid, parent in parents.items() if family.get(parent) == depth}
    return family


def _kilobytes(pid: int) -> int:
    for file, field in (("smaps_rollup", "Pss:"), ("status", "VmRSS:")):  # some kernels lack the first
        with suppress(OSError, IndexError):
            return int(Path(f"/proc/{pid}/{file}").read_text().split(field)[1].split()[0])
    return 0


def main(sizes: list[int]) -> None:
    cores = sorted(os.sched_getaffinity(0))[:2]
    print("students  cores  seconds  ms each  CPU ms each  peak MB")
    costs = {}
    with tempfile.TemporaryDirectory() as folder:
        for size in sizes:
            write_sample_class(Path(folder, str(size)), open_course(), EXERCISES, size)
        for size, count in dict.fromkeys([(sizes[0], 1), *((size, len(cores)) for size in sizes)]):
            seconds, cpu, megabytes = costs[size, count] = measure(Path(folder, str(size)), cores[:count], "--no-lines")
            each = f"{1000 * seconds / size:>7.1f}  {1000 * cpu / size:>11.1f}"
            print(f"{size:>8,}  {count:>5}  {seconds:>7.1f}  {each}  {megabytes:>7.0f}", flush=True)
        lines = measure(Path(folder, str(sizes[0])), cores)
    print(f"With the faulty lines, {sizes[0]:,} take {lines.seconds:.1f} s and {lines.megabytes:.0f} MB.")
    small, large = (costs[size, len(cores)].seconds for size in (sizes[0], sizes[-1]))
    print(f"{sizes[-1] / sizes[0]:g} times the class takes {large / small:.1f} times as long.")
    print(f"{len(cores)} cores are {costs[sizes[0], 1].seconds / small:.2f} times as fast as one.")


if __name__ == "__main__":
    main(sorted(map(int, sys.argv[1:] or SIZES)))
