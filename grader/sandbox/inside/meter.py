"""The child's own account of its time and memory. Unlike the watch outside, it can name the line that was running."""

import _thread
import signal
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType

if sys.platform == "linux":  # memory is limited only there
    import resource

NEAR = 0.5  # the share of a limit past which the student is warned


class Meter:
    def __init__(self, on_time_up: Callable[[FrameType | None], None]):
        self._on_time_up = on_time_up
        self._started, self._memory_at_start = time.process_time(), _peak_mb()
        self._deadline = self._alarm = float("inf")
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGPROF, lambda number, frame: on_time_up(frame))
        else:
            _thread.start_new_thread(self._poll, (threading.get_ident(),))

    def allow(self, seconds: float) -> None:
        """Starts the time limit for all the remaining cases."""
        self._deadline = time.process_time() + seconds
        self.allow_one(seconds)

    def allow_one(self, seconds: float) -> None:
        """Starts the time limit for the next case."""
        now = time.process_time()
        self._alarm = min(self._deadline, now + seconds)
        if hasattr(signal, "setitimer"):
            signal.setitimer(signal.ITIMER_PROF, max(self._alarm - now, 1e-6))

    def near(self, cpu_seconds: float, memory_mb: int) -> list[str]:
        """The limits of which more than half is used."""
        shares = {
            "time": (time.process_time() - self._started) / cpu_seconds,
            "memory": (_peak_mb() - self._memory_at_start) / memory_mb,
        }
        return [limit for limit, share in shares.items() if share > NEAR]

    def _poll(self, watched: int) -> None:
        while time.process_time() < self._alarm:
            time.sleep(0.02)
        self._on_time_up(sys._current_frames()[watched])


def _peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024 if sys.platform == "linux" else 0.0
