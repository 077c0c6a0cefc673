"""What a variant's number means, and how a student's file names it. 0 stands for none."""

import re
from collections.abc import Sequence

from grader.model.source import Answer, Source

MAX_POOL = 1000  # higher numbers are practice problems
MAX_NUMBER = 999_999_999


def is_for_practice(number: int) -> bool:
    return number > MAX_POOL


def practice_numbers(level: str, levels: Sequence[str]) -> range:
    """The variant numbers for practice at one level. Consecutive numbers cycle through the levels."""
    return range(MAX_POOL + 1 + levels.index(level), MAX_NUMBER + 1, len(levels))


def level_of(number: int, levels: Sequence[str]) -> str:
    return next(level for level in levels if number in practice_numbers(level, levels))


def first_line(exercise_id: str, number: int) -> str:
    return f"# Variant {number} of {exercise_id}. Keep this line.\n"


def named_in(text: str, exercise_id: str) -> int:
    found = re.search(rf"# Variant ([0-9]{{1,9}}) of {re.escape(exercise_id)}(?![\w-])", text)
    return int(found[1]) if found else 0


def named_by(answer: Answer, exercise_id: str) -> int:
    """The variant that the answer claims to be for. Of several cells, the last holds."""
    parts = reversed(answer.parts) if isinstance(answer, Source) else ()
    return next(filter(None, (named_in(part.text, exercise_id) for part in parts)), 0)
