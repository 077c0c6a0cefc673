"""A clean interpreter with numpy loaded, which forks one confined child for each job. Linux only.

It is handed a socket and the job's limits, and never reads a job: every later child inherits its memory.

    zygote: {"files": ...} or {"error": ...}     host: [cpu, memory, head start] and the child's socket
                                                 host: "done", or "why" to be told how the child ended
"""

import contextlib
import itertools
import json
import os
import select
import signal
import socket
import sys
from typing import Any

from . import child, limits, preload
from .warm_up import warm_up

CHANNEL = 3
NICENESS = 12  # of a child that gives way. Beside one ordinary process, it gets a fifteenth of a core
COLD_JOBS = 4  # a self-check has no more, and would only lose time by a warm-up


def main(settings: dict[str, Any]) -> None:
    control = socket.socket(fileno=os.dup(0))
    try:
        from . import confine

        confine.leave_terminal()
        may_read_files = settings["landlock"] and confine.has_landlock()
        packages = preload.readable(settings["packages"])
        preload.load_packages(settings["imports"], settings["packages"])
        preload.hide_other_packages()
        if not may_read_files:
            preload.import_all(settings["imports"])
        program = confine.compile_filter(may_read_files)
        sizes = os.open(limits.SIZES, os.O_RDONLY)  # it cannot be opened once files are confined
        null = os.open(os.devnull, os.O_RDWR)
        if may_read_files:
            confine.confine_files(packages)
        confine.drop_privileges(must_read=[*packages, os.__file__] if may_read_files else [])
    except Exception as error:
        control.send(json.dumps({"error": f"{type(error).__name__}: {error}"[:500]}).encode())
        return
    for descriptor in (0, 1, 2):
        os.dup2(null, descriptor)
    os.environ.clear()
    del sys.argv[1:]
    child.prepare()
    control.send(json.dumps({"files": "landlock" if may_read_files else "closed"}).encode())

    zygote, jobs = os.getpid(), itertools.count()
    while (order := socket.recv_fds(control, 256, 1))[0]:
        (cpu_seconds, memory_mb, head_start), (channel,) = json.loads(order[0]), order[1]
        if next(jobs) == COLD_JOBS:
            warm_up()
        inherited = limits.address_space(sizes)
        if (pid := os.fork()) == 0:
            try:
                confine.die_with_parent()
                if os.getppid() == zygote:
                    _keep_only(channel, control)
                    reader, writer = open(CHANNEL, "rb"), open(CHANNEL, "wb", closefd=False)  # noqa: SIM115
                    limits.apply(cpu_seconds, inherited + memory_mb * 2**20)
                    confine.load_filter(program)
                    child.serve(reader, writer)
            finally:
                os._exit(1)
        os.close(channel)
        if head_start is not None and not select.select([control], [], [], head_start)[0]:
            with contextlib.suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, pid, max(NICENESS, os.nice(0)))
        _reap(control, pid)


def _keep_only(channel: int, control: socket.socket) -> None:
    control.close()
    os.dup2(channel, CHANNEL)
    os.closerange(CHANNEL + 1, 256)


def _reap(control: socket.socket, pid: int) -> None:
    if control.recv(16) == b"why":
        # A child's socket closes before its status is there to collect. If the host goes meanwhile, so does the child.
        while not select.select([control], [], [], 0.001)[0]:
            ended, status, usage = os.wait4(pid, os.WNOHANG)
            if ended:
                control.send(json.dumps([os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime]).encode())
                return
    os.kill(pid, signal.SIGKILL)
    os.waitpid(pid, 0)
