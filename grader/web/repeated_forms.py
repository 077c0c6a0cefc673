"""A form that is sent twice, by a double click or a reload, is done once and gets the same reply both times.

Each drawing of a form has a token of its own. An account's last reply is kept in memory, and repeated for `KEPT_FOR`.
After that, or after another form, staff are told that it was done already.
"""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any

from flask import abort, current_app, make_response, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from grader.web.site import me

KEPT_FOR = 600  # seconds
REMEMBERED = 1000  # forms of one account


@dataclass
class _Last:
    form: object = None
    reply: Response = field(default_factory=Response)
    expires: float = 0.0
    done: deque[int] = field(default_factory=lambda: deque(maxlen=REMEMBERED))  # each form's hash
    turn: threading.Lock = field(default_factory=threading.Lock)  # a second click waits here for the first


def form_token() -> str:
    return secrets.token_hex(8)


def once(view: Callable[..., ResponseReturnValue]) -> Callable[..., ResponseReturnValue]:
    """Makes a view act only once on a form that is sent twice. A refused form can be sent again. Not for uploads."""

    @wraps(view)
    def guarded(**arguments: Any) -> ResponseReturnValue:
        if "once" not in request.form:
            return view(**arguments)
        last: _Last = current_app.extensions.setdefault("replies", {}).setdefault(me().id, _Last())
        form = (request.path, *request.form.items(multi=True))  # with the CSRF token, which no other session has
        with last.turn:
            if form != last.form or time.monotonic() > last.expires:
                if hash(form) in last.done and me().is_staff:
                    abort(409, "This form was sent before, and done then. To do it again, open its page afresh.")
                last.reply = make_response(view(**arguments))
                last.done.append(hash(form))
                last.form, last.expires = form, time.monotonic() + KEPT_FOR
            return Response(last.reply.get_data(), last.reply.status, last.reply.headers.copy())

    return guarded
