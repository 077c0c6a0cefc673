"""Reads the marks and deadlines that staff type. The word `none` lifts an earlier decision, and reads as None."""

import re
import unicodedata
from datetime import datetime

from grader.course.policy import Policy, read_moment
from grader.course.schema import MAX_MINUTES
from grader.model.errors import UserError

LIFT = "none"
MAX_SCORE = 10_000


def read_mark(text: str) -> float | None:
    """Parses a mark. A sign is refused, since `+1` looks like one point more but would set the mark to 1."""
    if (text := text.strip().lower()) == LIFT:
        return None
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text) or float(text) > MAX_SCORE:
        raise UserError(f"Give the new mark itself: a number such as 4.5, from 0 to {MAX_SCORE:,}, with no + or -.")
    return float(text)


def read_deadline(text: str, policy: Policy) -> datetime | None:
    if text.strip().lower() == LIFT:
        return None
    try:
        deadline = policy.in_utc(read_moment(text))
        policy.shown(deadline)  # the last hours of the year 9999 overflow here
    except (ValueError, OverflowError) as error:
        raise UserError("Give the new deadline as a date and a time, such as 2030-01-15 23:59.") from error
    return deadline


def read_minutes(text: str) -> int:
    """Parses extra time in minutes. `none` gives 0."""
    if (text := text.strip().lower()) == LIFT:
        return 0
    if not re.fullmatch("[0-9]{1,6}", text) or int(text) > MAX_MINUTES:
        raise UserError(f"Give the extra time in whole minutes, such as 15, and at most {MAX_MINUTES:,}.")
    return int(text)


def read_points(text: str) -> float | None:
    """Points to add, with a sign if need be, and a decimal point or comma. None if there is no text."""
    if not (text := unicodedata.normalize("NFKC", text).strip().replace("−", "-")):
        return None
    if not re.fullmatch(r"[+-]?([0-9]{1,5}[.,]?|[0-9]{0,5}[.,][0-9]{1,12})([eE][+-]0[0-9])?", text):
        raise UserError(f"`{text[:40]}` is not a number of points, such as 2 or -0.5.")
    return float(text.replace(",", "."))
