"""The site behind waitress. It writes no access log."""

import logging
import socket
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import create_server
from waitress.task import WSGITask

from grader import lti
from grader.course.course import Course
from grader.gradebook.database import Gradebook
from grader.gradebook.lti_tables import platforms
from grader.gradebook.tables import now
from grader.model.errors import UserError
from grader.term import Term
from grader.web.app import create_app
from grader.web.background_grading import MAX_WAITERS, BackgroundGrader
from grader.web.intake import RECEIVED
from grader.web.limits import MAX_REQUEST
from grader.web.site import Site
from grader.workers.pool import Pool

THREADS = 2 * MAX_WAITERS
CONNECTIONS = 800  # more wait their turn
OTHER_FILES = 250  # that may be open: the gradebook, the workers, and what the threads hold


class _Request(HTTPRequestParser):  # type: ignore[misc]
    """A request that records when it arrived, so that waiting for a thread makes nobody late."""

    def received(self, data: bytes) -> Any:
        self.received_at = now()
        return super().received(data)


class _Task(WSGITask):  # type: ignore[misc]
    def get_environment(self) -> Any:
        environ = super().get_environment()
        environ[RECEIVED] = self.request.received_at
        return environ


class _Channel(HTTPChannel):  # type: ignore[misc]
    parser_class, task_class = _Request, _Task


@contextmanager
def open_site(course: Course, book: Gradebook, tier: str, jobs: int, url: str) -> Iterator[Site]:
    """Begins to grade what is pending. Raises UserError if no sandbox works."""
    with closing(Pool(tier, course.imports, jobs, gives_way=True)) as pool:
        term = Term(book, course, key_builder=pool)
        pool.sandbox()
        with closing(BackgroundGrader(term, pool)) as background, _sending_scores(term):
            yield Site(term, background, url)


def _sending_scores(term: Term) -> AbstractContextManager[None]:
    if lti.is_installed():
        from grader.lti.sending import in_background

        return in_background(term)
    with term.book.reading() as db:
        if db.execute(platforms.select()).first():
            logging.warning("Nobody can come in from the registered LMS, and it gets no marks. %s", lti.INSTALL)
    return nullcontext()


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise UserError(f"Cannot listen on {host}, port {port}: {error.strerror}. Choose another --port.") from error


def server_for(site: Site, listener: socket.socket) -> Any:
    """Its `run` returns on Ctrl+C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a burst is expected
    server = create_server(
        create_app(site),
        sockets=[listener],
        threads=THREADS,
        connection_limit=_connection_limit(),
        asyncore_use_poll=True,
        channel_timeout=30,
        cleanup_interval=5,
        max_request_body_size=2 * MAX_REQUEST,  # below this the application refuses, and says why
        ident="",
    )
    server.channel_class = _Channel
    return server


def _connection_limit() -> int:
    """Raises the limit on open files, and returns how many connections fit. An upload can take two files."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    wanted = 2 * CONNECTIONS + OTHER_FILES
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (wanted if each == resource.RLIM_INFINITY else min(each, wanted) for each in limits)
    if soft < hard:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (hard, limits[1]))
            soft = hard
    return max(THREADS, (soft - OTHER_FILES) // 2)
