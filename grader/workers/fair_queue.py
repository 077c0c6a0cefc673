"""Shares a few threads among many owners, so that nobody's slow jobs hold up the rest.

An owner has one job running at a time. Whoever has used the least time lately goes next, and those who have
used much share half of the threads. Jobs that are not urgent go after all that are, and leave a thread free for them.
"""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeVar

HALF_LIFE = 60.0  # seconds, of the time used
HEAVY = 3.0  # seconds used lately
LULL = 1.0  # seconds. A rush is over when no urgent job has waited for a thread for this long

T = TypeVar("T")


class Priority(IntEnum):
    URGENT = 0
    SOON = 1
    IDLE = 2  # does not begin during a rush, even if a thread is free for a moment


@dataclass(eq=False)
class _Owner:
    priority: Priority
    jobs: deque[tuple[Future[Any], Callable[[], Any]]] = field(default_factory=deque)
    used: float = 0.0
    as_of: float = 0.0

    def used_lately(self, moment: float) -> float:
        return float(self.used * 0.5 ** ((moment - self.as_of) / HALF_LIFE))


class FairQueue:
    def __init__(self, size: int, clock: Callable[[], float] = time.monotonic):
        self._clock, self._heavy_room, self._spare_room = clock, max(1, size // 2), max(1, size - 1)
        self._rush_ends = -math.inf
        self._owners: dict[tuple[Hashable, Priority], _Owner] = {}
        self._waiting: dict[_Owner, float] = {}  # since when
        self._running: dict[_Owner, bool] = {}  # whether heavy
        self._changed, self._closed = threading.Condition(), False
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(size)]
        for thread in self._threads:
            thread.start()

    def submit(self, name: Hashable, job: Callable[[], T], priority: Priority = Priority.URGENT) -> Future[T]:
        """Queues a job.

        Each name has a separate queue at each priority, so urgent jobs never wait behind its others.
        """
        future: Future[T] = Future()
        with self._changed:
            if self._closed:
                future.cancel()
                return future
            owner = self._owners.setdefault((name, priority), _Owner(priority, as_of=self._clock()))
            owner.jobs.append((future, job))
            if owner not in self._running:
                self._waiting.setdefault(owner, self._clock())
                self._changed.notify()
        return future

    def is_calm(self) -> bool:
        """Whether the queue is quiet enough for an IDLE job to be next."""
        with self._changed:
            ahead = [each for each in self._waiting if each.priority < Priority.IDLE]
            ahead += [each for each in self._running if each.priority == Priority.SOON]
            return not ahead and self._clock() >= self._rush_ends

    def close(self) -> None:
        """Cancels what has not begun."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            left = [future for owner in self._owners.values() for future, _ in owner.jobs]
        for future in left:
            future.cancel()

    def join(self) -> None:
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while owner := self._take():
            (future, job), began = owner.jobs[0], self._clock()
            try:
                if future.set_running_or_notify_cancel():
                    future.set_result(job())
            except Exception as error:
                future.set_exception(error)
            with self._changed:
                ended = self._clock()
                if len(self._running) == len(self._threads) and self._next(Priority.URGENT, ended):
                    self._rush_ends = ended + LULL
                owner.used, owner.as_of = owner.used_lately(ended) + ended - began, ended
                owner.jobs.popleft()
                del self._running[owner]
                if owner.jobs:
                    self._waiting[owner] = ended
                self._changed.notify_all()

    def _take(self) -> _Owner | None:
        with self._changed:
            while not self._closed:
                moment = self._clock()
                for priority in self._admitted(moment):
                    if owner := self._next(priority, moment):
                        del self._waiting[owner]
                        self._running[owner] = owner.used_lately(moment) >= HEAVY
                        return owner
                self._changed.wait(self._rush_ends - moment if moment < self._rush_ends else None)
        return None

    def _admitted(self, moment: float) -> list[Priority]:
        """The priorities at which a job may begin now, highest first."""
        if sum(each.priority != Priority.URGENT for each in self._running) >= self._spare_room:
            return [Priority.URGENT]
        return [Priority.URGENT, Priority.SOON] if moment < self._rush_ends else list(Priority)

    def _next(self, priority: Priority, moment: float) -> _Owner | None:
        heavy = sum(is_heavy for each, is_heavy in self._running.items() if each.priority == priority)
        used = {each: each.used_lately(moment) for each in self._waiting if each.priority == priority}
        ready = (each for each in used if heavy < self._heavy_room or used[each] < HEAVY)
        # A second of waiting makes up for a second used, so everyone's turn comes.
        return min(ready, key=lambda each: self._waiting[each] + used[each], default=None)
