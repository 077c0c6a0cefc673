"""Labels, which name a student's row and reports."""

import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

from grader.lms.download import Attempt
from grader.model.text import one_line
from grader.people.names import alphabetical, fold, tidy

MAX_LABEL = 200  # bytes, which leaves a file name room for a suffix

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def labelled(attempts: list[Attempt], verbatim: bool = False) -> list[Attempt]:
    """Each student's attempts together, oldest first, under a label of their own that can name a file.

    Namesakes are told apart by id. `verbatim` labels were file names on this machine already.
    """
    key = str if verbatim else fold
    wanted = {attempt.people: _safe(attempt.label, verbatim) for attempt in attempts}
    wanting = Counter(key(label) for label in wanted.values())
    taken, labels = set(wanting), {}
    for people in sorted(wanted, key=lambda people: [each.aliases for each in people]):
        label = wanted[people]
        if wanting[key(label)] > 1:
            their_id = people[0].aliases[0][1].partition(" ")[0] if people[0].aliases else ""
            label = stem = f"{label} ({_safe(their_id[:30], False)})"
            copies = 1
            while key(label) in taken:
                label = f"{stem} {(copies := copies + 1)}"
            taken.add(key(label))
        labels[people] = label
    named = (replace(attempt, label=labels[attempt.people]) for attempt in attempts)
    return sorted(named, key=lambda each: (alphabetical(each.label), _moment(each.submitted_at)))


def _moment(time: datetime | None) -> float:
    return time.replace(tzinfo=time.tzinfo or UTC).timestamp() if time else 0.0


def _safe(label: str, verbatim: bool) -> str:
    if not verbatim or label != one_line(label, len(label)):
        label = re.sub(r'[/\\:*?"<>|]', "_", tidy(label)).strip(". ")
        label = f"_{label}" if _WINDOWS_DEVICE.match(label) else label
    return label.encode()[:MAX_LABEL].decode(errors="ignore") or "unnamed"
