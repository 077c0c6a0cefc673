import threading
from contextlib import closing

import pytest

from grader.workers.fair_queue import HALF_LIFE, HEAVY, LULL, FairQueue, Priority


class Clock:
    now = 0.0

    def __call__(self):
        return self.now

    def spend(self, seconds):
        self.now += seconds


def test_a_backlog_of_slow_jobs_lets_quick_ones_by():
    clock, gate, order = Clock(), threading.Event(), []
    with closing(FairQueue(1, clock)) as queue:
        queue.submit("gate", gate.wait)
        jobs = [
            queue.submit(name, lambda name=name: (order.append(name), clock.spend(5 if name == "slow" else 0.05)))
            for name in ["slow"] * 3 + ["a", "a", "b"]
        ]
        gate.set()
        [each.result(30) for each in jobs]
    assert order == ["slow", "a", "b", "a", "slow", "slow"]


def test_one_owner_has_one_thread():
    gate = threading.Event()
    with closing(FairQueue(2)) as queue:
        stuck = [queue.submit("looping", gate.wait) for _ in range(5)]
        assert queue.submit("other", lambda: 7).result(30) == 7
        assert sum(each.running() for each in stuck) <= 1
        gate.set()
        assert all(each.result(30) for each in stuck)


@pytest.mark.parametrize(("rest", "running"), [(0, 2), (10 * HALF_LIFE, 3)])
def test_heavy_owners_share_half_of_the_threads_until_they_have_rested(rest, running):
    clock, gate, began = Clock(), threading.Event(), threading.Semaphore(0)
    with closing(FairQueue(4, clock)) as queue:
        for name in "abc":
            queue.submit(name, lambda: clock.spend(2 * HEAVY)).result(30)
            queue.submit(name, int).result(30)  # by now the time is charged
        clock.spend(rest)
        stuck = [queue.submit(name, lambda: (began.release(), gate.wait())) for name in "abc"]
        assert all(began.acquire(timeout=30) for _ in range(running))
        assert queue.submit("light", lambda: 7).result(30) == 7
        assert sum(each.running() for each in stuck) == running
        gate.set()
        assert all(each.result(30) for each in stuck)


def test_jobs_go_by_priority_whenever_they_came():
    clock, gate, order = Clock(), threading.Event(), []
    with closing(FairQueue(1, clock)) as queue:
        queue.submit("gate", gate.wait)
        jobs = [
            queue.submit(name, lambda each=each: (order.append(each), clock.spend(LULL)), each)
            for each in reversed(Priority)
            for name in "ab"
        ]
        gate.set()
        [each.result(30) for each in jobs]
    assert order == sorted([*Priority] * 2)


def test_other_jobs_leave_a_thread_for_urgent_ones_even_of_the_same_owner():
    gate, began = threading.Event(), threading.Semaphore(0)
    with closing(FairQueue(3)) as queue:
        others = [(name, each) for name in "ab" for each in (Priority.SOON, Priority.IDLE)]
        stuck = [queue.submit(name, lambda: (began.release(), gate.wait()), each) for name, each in others]
        assert all(began.acquire(timeout=30) for _ in range(2))
        assert queue.submit("a", lambda: 7).result(30) == 7
        assert sum(each.running() for each in stuck) == 2 and not queue.is_calm()
        gate.set()
        assert all(each.result(30) for each in stuck)


def test_an_idle_job_does_not_begin_in_a_lull_of_a_rush():
    clock, gate = Clock(), threading.Event()
    with closing(FairQueue(1, clock)) as queue:
        assert queue.is_calm()
        rush = [queue.submit(name, gate.wait) for name in "ab"]
        gate.set()
        [each.result(30) for each in rush]
        search = queue.submit("a", lambda: 7, Priority.IDLE)
        for _ in range(20):  # the thread is free between these
            queue.submit("b", int, Priority.SOON).result(30)
        assert not search.done() and not queue.is_calm()
        queue.submit("b", lambda: clock.spend(LULL), Priority.SOON)
        assert search.result(30) == 7


def test_a_failure_reaches_its_owner_and_closing_cancels_the_rest():
    queue, gate = FairQueue(1), threading.Event()
    assert isinstance(queue.submit("a", lambda: 1 / 0).exception(30), ZeroDivisionError)
    waiting = [queue.submit("a", gate.wait), queue.submit("a", int)]
    queue.close(), gate.set(), queue.join()
    assert waiting[1].cancelled() and queue.submit("a", int).cancelled()
