"""The site's limits, each set above honest use. docs/site.md lists them."""

import math
import threading
from collections import Counter, defaultdict, deque
from collections.abc import Sequence
from datetime import datetime, timedelta

from werkzeug.exceptions import TooManyRequests

from grader.gradebook.tables import now
from grader.model.text import counted
from grader.submission.files import MAX_FILE, MB
from grader.submission.reading import MAX_CODE

MINUTE, DAY = timedelta(minutes=1), timedelta(days=1)

ATTEMPTS_A_MINUTE = 12  # at one exercise
ATTEMPTS_A_DAY = 1000  # at all of them
TRIALS_A_MINUTE = 20  # checks and runs together, by one student
TRIALS_A_DAY = 2000
DRAFT_BYTES_A_DAY = 50 * MB  # as stored, by one account
REQUESTS_A_MINUTE = 600  # by one account
REQUESTS_AT_ONCE = 6  # by one account, so that nobody can hold all the threads
MAX_FORM = 4 * MAX_CODE  # a browser spells some characters with three bytes or more
MAX_REQUEST = MAX_FILE + MAX_FORM
MAX_SIGN_IN = MB // 64
MAX_LAUNCH = MB // 8


def check_rate(times: Sequence[datetime], most: int, period: timedelta, moment: datetime, rule: str) -> None:
    """`times` are those of the earlier events, oldest first."""
    if len(times) >= most and (wait := math.ceil((times[-most] + period - moment).total_seconds())) > 0:
        when = counted(wait, "second") if wait < 120 else f"{math.ceil(wait / 60)} minutes"
        raise TooManyRequests(f"The limit is {most:,} {rule}. Try again in {when}.", retry_after=wait)


class Throttle:
    def __init__(self) -> None:
        self._times: defaultdict[int, deque[datetime]] = defaultdict(lambda: deque(maxlen=REQUESTS_A_MINUTE))
        self._running: Counter[int] = Counter()
        self._lock = threading.Lock()

    def begin(self, account_id: int) -> None:
        with self._lock:
            if self._running[account_id] >= REQUESTS_AT_ONCE:
                rule = f"The limit is {REQUESTS_AT_ONCE} requests at once. Try again in 2 seconds."
                raise TooManyRequests(rule, retry_after=2)
            check_rate(self._times[account_id], REQUESTS_A_MINUTE, MINUTE, now(), "requests a minute")
            self._times[account_id].append(now())
            self._running[account_id] += 1

    @property
    def is_busy(self) -> bool:
        with self._lock:
            return self._running.total() > 0

    def end(self, account_id: int) -> None:
        with self._lock:
            self._running[account_id] -= 1
