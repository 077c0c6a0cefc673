"""Shares a few threads among many owners, so that nobody's slow jobs hold up the rest.

An owner has one job running at a time. Whoever has used the least time lately goes next, and those who have
used much share half of the threads.
"""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeVar

HALF_LIFE = 60.0  # seconds, of the time used
HEAVY = 3.0  # seconds used lately

T = TypeVar("T")


@dataclass(eq=False)
class _Owner:
    jobs: deque[tuple[Future[Any], Callable[[], Any]]] = field(default_factory=deque)
    used: float = 0.0
    as_of: float = 0.0

    def used_lately(self, moment: float) -> float:
        return float(self.used * 0.5 ** ((moment - self.as_of) / HALF_LIFE))


class FairQueue:
    def __init__(self, size: int, clock: Callable[[], float] = time.monotonic):
        self._clock, self._heavy_room = clock, max(1, size // 2)
        self._owners: dict[Hashable, _Owner] = {}
        self._waiting: dict[_Owner, float] = {}  # since when
        self._running: dict[_Owner, bool] = {}  # whether heavy
        self._changed, self._closed = threading.Condition(), False
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(size)]
        for thread in self._threads:
            thread.start()

    def submit(self, name: Hashable, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        with self._changed:
            if self._closed:
                future.cancel()
                return future
            owner = self._owners.setdefault(name, _Owner(as_of=self._clock()))
            owner.jobs.append((future, job))
            if owner not in self._running:
                self._waiting.setdefault(owner, self._clock())
                self._changed.notify()
        return future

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
                owner.used, owner.as_of = owner.used_lately(ended) + ended - began, ended
                owner.jobs.popleft()
                del self._running[owner]
                if owner.jobs:
                    self._waiting[owner] = ended
                self._changed.notify()

    def _take(self) -> _Owner | None:
        with self._changed:
            while not self._closed:
                moment, has_room = self._clock(), sum(self._running.values()) < self._heavy_room
                used = {each: each.used_lately(moment) for each in self._waiting}
                # A second of waiting makes up for a second used, so everyone's turn comes.
                turns = {each: self._waiting[each] + used[each] for each in used if has_room or used[each] < HEAVY}
                if turns:
                    owner = min(turns, key=turns.__getitem__)
                    del self._waiting[owner]
                    self._running[owner] = used[owner] >= HEAVY
                    return owner
                self._changed.wait()
        return None
