"""What the kernel forbids: privileges, files (Landlock) and system calls (seccomp). Linux only.

Both layers are needed. Landlock alone leaves sockets, fork and signals; seccomp alone cannot tell one
path from another. Without Landlock, the filter therefore refuses every path.
"""

import contextlib
import ctypes
import errno
import fcntl
import mmap
import os
import signal
import sysconfig
import termios

import pyseccomp as seccomp

NOBODY = 65534

ALLOWED = """
    read write close lseek fstat pread64 readv writev getcwd dup dup2 dup3
    munmap mremap mprotect brk madvise mbind futex
    rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack restart_syscall setitimer
    getpid gettid getuid geteuid getgid getegid getrandom uname
    clock_gettime clock_getres gettimeofday time clock_nanosleep nanosleep pselect6 poll ppoll getrusage times
    sched_yield sched_getaffinity set_robust_list rseq exit exit_group
"""
ALLOWED_WITH_LANDLOCK = "newfstatat stat lstat getdents64 readlink readlinkat"

_SHARED_LIBRARIES = ("libz.", "libbz2", "liblzma", "libuuid", "libmpdec", "libexpat", "libffi", "libcrypto", "libssl")
_PR_SET_PDEATHSIG, _PR_SET_DUMPABLE, _PR_SET_KEEPCAPS, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 4, 8, 22, 38
_CAP_SETUID = 7
_libc = ctypes.CDLL(None, use_errno=True)


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def leave_terminal() -> None:
    """Gives up the controlling terminal, if there is one.

    A new session would do that too. But Linux may share the processor out by session, whatever a child's priority.
    """
    with contextlib.suppress(OSError), open("/dev/tty", "rb", buffering=0) as terminal:
        fcntl.ioctl(terminal, termios.TIOCNOTTY)


def has_landlock() -> bool:
    try:
        from landlock import landlock_abi_version

        return bool(landlock_abi_version() > 0)
    except (ImportError, OSError, ValueError):
        return False


def confine_files(packages: list[str]) -> None:
    """From here on, only the standard library, shared libraries and these packages can be read."""
    from landlock import FSAccess, Ruleset

    # An installed grader's solutions lie in site-packages, which may lie inside the standard library.
    library = sysconfig.get_path("stdlib")
    paths = [os.path.join(library, name) for name in os.listdir(library) if not name.endswith("-packages")]
    paths += [*packages, *(f"{path}.libs" for path in packages)]
    ctypes.set_errno(0)  # the binding reads errno even after a call that succeeded
    rules = Ruleset()
    rules.allow(*filter(os.path.isdir, paths), rules=FSAccess.READ_FILE | FSAccess.READ_DIR)
    rules.allow(*filter(os.path.isfile, [*paths, *_shared_libraries(library)]), rules=FSAccess.READ_FILE)
    rules.allow(library, rules=FSAccess.READ_DIR)  # imports list it
    rules.apply()


def _shared_libraries(library: str) -> list[str]:
    """Those that the standard library's C modules need. Not all of /usr/lib, which may hold a site-packages."""
    folders = [os.path.dirname(library), f"/usr/lib/{sysconfig.get_config_var('MULTIARCH') or ''}", "/usr/lib64"]
    names = ((folder, name) for folder in filter(os.path.isdir, folders) for name in os.listdir(folder))
    return [os.path.join(folder, name) for folder, name in names if name.startswith(_SHARED_LIBRARIES)]


def drop_privileges(must_read: list[str]) -> None:
    """Root becomes nobody, and everyone loses their capabilities."""
    if os.geteuid() == 0:
        _prctl(_PR_SET_KEEPCAPS, 1)
        try:
            os.setgroups([])
            os.setresgid(NOBODY, NOBODY, NOBODY)
            os.setresuid(NOBODY, NOBODY, NOBODY)
        except OSError:
            pass  # a container with one user only: root without capabilities is as low as it goes
        else:
            if not all(os.access(path, os.R_OK) for path in must_read):
                # Python lies in root's private home. Reading as its owner grants no more than Landlock does.
                _set_capabilities(1 << _CAP_SETUID)
                _libc.setfsuid(0)
    _set_capabilities(0)
    _prctl(_PR_SET_DUMPABLE, 0)
    _prctl(_PR_SET_NO_NEW_PRIVS, 1)


def compile_filter(may_read_files: bool) -> bytes:
    """Compiled once, since that takes as long as a fork. A refused call is an ordinary PermissionError."""
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in ALLOWED.split():
        rules.add_rule(seccomp.ALLOW, name)
    # Shared memory stays allocated after most of it is unmapped, where the limit on addresses cannot see it.
    rules.add_rule(seccomp.ALLOW, "mmap", seccomp.Arg(3, seccomp.MASKED_EQ, mmap.MAP_SHARED, 0))
    for request in (termios.TCGETS, termios.TIOCGWINSZ, termios.FIOCLEX, termios.FIONCLEX):
        rules.add_rule(seccomp.ALLOW, "ioctl", seccomp.Arg(1, seccomp.EQ, request))
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        rules.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.EQ, command))
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    if may_read_files:
        for name in ALLOWED_WITH_LANDLOCK.split():
            rules.add_rule(seccomp.ALLOW, name)
        writing = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC | os.O_APPEND | os.O_PATH
        rules.add_rule(seccomp.ALLOW, "openat", seccomp.Arg(2, seccomp.MASKED_EQ, writing, 0))
    read_end, write_end = os.pipe()
    with open(read_end, "rb") as program:
        with open(write_end, "wb") as sink:
            rules.export_bpf(sink)
        return program.read()


def die_with_parent() -> None:
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def load_filter(program: bytes) -> None:
    descriptor = _Program(len(program) // 8, program)
    _prctl(_PR_SET_SECCOMP, 2, ctypes.addressof(descriptor))


def _set_capabilities(mask: int) -> None:
    header = (ctypes.c_uint32 * 2)(0x20080522, 0)  # version 3, this process
    _checked(_libc.capset(header, (ctypes.c_uint32 * 6)(mask, mask, 0, 0, 0, 0)))


def _prctl(option: int, *arguments: int) -> None:
    _checked(_libc.prctl(option, *(ctypes.c_ulong(n) for n in (*arguments, 0, 0, 0, 0)[:4])))


def _checked(result: int) -> None:
    if result != 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
