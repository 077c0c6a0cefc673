"""Files that are given as a roster by mistake, and would enrol students who do not exist."""

import re

from grader.lms.sheets import Sheet
from grader.model.errors import UserError

MAX_WORDS = 10  # in a name

_OUR_SHEETS = {"grades": {"student", "total", "raw_total"}, "files": {"student", "file", "outcome", "reason"}}
# A bullet, a numbered point, or punctuation that no name has.
_NEVER_IN_A_NAME = re.compile(r"^(?:[-–•]|\d+[.)])\s|^#+\s|[:!?=*{}\[\]`。]")
_SMALL_WORDS = re.compile(r"\s(?:the|and|to|for|of|is|are|in|on|with|about|und|für|ist|pour|les|est|para|que)\s")


def refuse_our_own(sheet: Sheet) -> None:
    """Their `student` is a label, and their `id` the gradebook's, so neither finds the student again."""
    for what, headings in _OUR_SHEETS.items():
        if headings <= {heading.lower() for heading in sheet.header}:
            raise UserError(f"{sheet.name} is the grader's own sheet of {what}. Give a class list or an LMS's export.")


def refuse_notes(sheet: Sheet) -> None:
    """For a list with no header. One odd name does not make it prose, but half of them do."""
    impossible = [row for row in sheet.rows if _NEVER_IN_A_NAME.search(row[0]) or len(row[0].split()) > MAX_WORDS]
    sentences = [row for row in sheet.rows if _is_like_a_sentence(row[0])]
    if rows := impossible or (sentences if 2 * len(sentences) >= len(sheet.rows) else []):
        advice = "If this is a list of students, put the heading 'name' above the first."
        raise sheet.error(rows[0], f"{rows[0][0][:60]!r} looks like a note, not a name. {advice}")


def _is_like_a_sentence(line: str) -> bool:
    """A name that starts with a capital has one in its last word too."""
    last = re.search(r"\s([^\W\d_]{3,})\.?$", line)
    return bool(_SMALL_WORDS.search(line) or (line[:1].isupper() and last and last[1].islower()))
