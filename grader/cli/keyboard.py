"""Single key presses, without Enter and without waiting."""

import contextlib
import os
import signal
import sys
from collections.abc import Callable, Iterator

Keys = Callable[[], str]  # returns whatever was typed since the last call
END_OF_INPUT = "\x04"


@contextlib.contextmanager
def keyboard() -> Iterator[Keys | None]:
    """Yields a function that reads key presses, or None without a terminal: piped text must not act as keys."""
    if sys.stdin is None or not sys.stdin.isatty():
        yield None
    else:
        with _console() as keys:
            yield keys


if sys.platform == "win32":
    import msvcrt

    @contextlib.contextmanager
    def _console() -> Iterator[Keys]:
        def typed() -> str:
            keys = ""
            while msvcrt.kbhit():
                if (key := msvcrt.getwch()) in "\x00\xe0":
                    msvcrt.getwch()  # an arrow or function key ends in a letter
                else:
                    keys += key
            return keys

        yield typed

else:
    import re
    import select
    import termios
    import tty

    @contextlib.contextmanager
    def _console() -> Iterator[Keys]:
        terminal = sys.stdin.fileno()

        def listen(*_: object) -> None:
            tty.setcbreak(terminal, termios.TCSANOW)

        def typed() -> str:
            if not select.select([terminal], [], [], 0)[0]:
                return ""
            keys = os.read(terminal, 4096).decode("ascii", "replace") or END_OF_INPUT
            return re.sub(r"\x1b(\[[0-9;]*|O).", "", keys)  # an arrow or function key ends in a letter

        settings = termios.tcgetattr(terminal)
        on_resume = signal.signal(signal.SIGCONT, listen)  # the shell resets the terminal after Ctrl-Z
        on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            listen()
            yield typed
        finally:
            signal.signal(signal.SIGCONT, on_resume)
            signal.signal(signal.SIGTERM, on_terminate)
            with contextlib.suppress(termios.error):  # the window may be gone
                termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)
