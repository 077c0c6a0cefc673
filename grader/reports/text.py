"""A report for a terminal: 80 columns, legible without colour, and one failure in at most 20 lines."""

import os
import re
import sys
import textwrap

from grader.model.report import Curve, ExerciseReport, Finding, Grid, Number, Report
from grader.model.text import listed

WIDTH = 80
MAX_LINES = 20
INDENT = 12
_WORDS = {"passed": "pass", "failed": "FAIL", "error": "ERROR", "timeout": "TIMEOUT", "skipped": "skip"}
_WORDS |= {"missing": "MISSING", "grader-fault": "FAULT"}
_UNBROKEN = re.compile(r"`[^`]{1,30}`|\([\d, ]+\)|(?<=[\d\]]), (?=[-\d\[])|(?<=\w) = ")  # code, shapes, arrays
_COLOURS = {"pass": 32, "FAIL": 31, "ERROR": 31, "TIMEOUT": 31, "MISSING": 33, "FAULT": 35, "skip": 2}


def render(report: Report, expand: int | None = None) -> str:
    """`expand` is how many findings of each exercise are shown in full. The rest get their headlines."""
    blocks = [render_exercise(exercise, expand) for exercise in report.exercises]
    return "\n\n".join([*blocks, summary(report)]) + "\n"


def summary(report: Report) -> str:
    passed = sum(exercise.status == "passed" for exercise in report.exercises)
    total = "no total, since the grader failed" if report.score is None else points(report.score, report.max_score)
    where = "none (unconfined)" if report.sandbox == "none" else report.sandbox
    return f"{passed} of {len(report.exercises)} passed, {total}. Sandbox: {where}."


def points(score: float | None, most: float) -> str:
    return f"{'-' if score is None else f'{score:g}'}/{most:g} points"


def render_exercise(exercise: ExerciseReport, expand: int | None = None) -> str:
    title = exercise.id if exercise.title == exercise.id else f"{exercise.id}: {exercise.title}"
    lines = [f"{title}  {points(exercise.score, exercise.max_score):>{max(WIDTH - len(title) - 2, 0)}}"]
    for status in ("passed", "failed", "error", "timeout", "skipped"):
        names = [check.name for check in exercise.checks if check.status == status]
        if names and (status != "skipped" or len(names) < len(exercise.checks)):
            why = ", until the rest passes" if status == "skipped" else ""
            lines += _wrapped(f"  {_WORDS[status]}", listed(names) + why, 11)
    for i, finding in enumerate(exercise.findings):
        word = "ERROR" if finding.error else "FAIL"
        word = _WORDS[exercise.status] if exercise.status in ("missing", "grader-fault") else word
        if expand is None or i < expand:
            lines += ["", *render_finding(finding, word)]
        else:
            at = f" ({location(finding)})" if finding.line else ""
            if i == expand:
                lines.append("")
            lines += _wrapped("also", finding.message + at, 6)
    for curve in exercise.curves:
        lines += ["", *_curve(curve)]
    if printed := (exercise.findings[0].printed if exercise.findings else "") or exercise.printed:
        lines += ["", *_prints(printed)]
    notes = list(exercise.notes)
    if exercise.practice:
        notes.append("For practice only: this exercise has one fixed answer.")
    if notes:
        lines += ["", *(line for note in notes for line in _wrapped("  note", note))]
    return "\n".join(lines)


def render_finding(finding: Finding, word: str = "FAIL") -> list[str]:
    def layout(values: list[str], case_lines: int) -> list[str]:
        return [
            *_wrapped(word, finding.message, len(word) + 2),
            *_wrapped("  case", finding.case, most=case_lines),
            *values,
            *_wrapped("  check", finding.experiment),
            *_source(finding),
            *_wrapped("" if finding.line else "  error", finding.error, most=3),
            *_wrapped("  trace", finding.trail),
            *_wrapped("  note", finding.note),
            *_wrapped("  try", finding.advice),
        ]

    table = _table(finding)
    options = [layout(_side_by_side(finding.grid) or table, 4), layout(table, 3), layout(table[:2], 2)]
    return next((lines for lines in options if len(lines) <= MAX_LINES), options[-1])


def render_cause(finding: Finding) -> list[str]:
    """The lines of a finding that give its cause and place, without the case and its numbers."""
    return [
        *_wrapped("  cause", finding.message if finding.mistake else ""),
        *_source(finding),
        *_wrapped("  trace", finding.trail),
        *_wrapped("  try", finding.advice if finding.mistake else ""),
    ]


def location(finding: Finding) -> str:
    parts = [finding.file, finding.cell and f"cell {finding.cell}", finding.line and f"line {finding.line}"]
    return ", ".join(str(part) for part in parts if part)


def coloured(text: str) -> str:
    """Colours the status words, unless the output is not a terminal or NO_COLOR is set."""
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return text
    lines = []
    for line in text.split("\n"):
        word = line[:10].strip().partition(" ")[0]
        is_label = word in _COLOURS and line.startswith((word, f"  {word}"))
        lines.append(line.replace(word, f"\x1b[1;{_COLOURS[word]}m{word}\x1b[0m", 1) if is_label else line)
    return "\n".join(lines)


def _wrapped(label: str, text: str, indent: int = INDENT, most: int | None = None) -> list[str]:
    first, rest = label.ljust(indent), " " * indent
    glued = _UNBROKEN.sub(lambda found: found[0].replace(" ", "\0"), text)
    lines = textwrap.wrap(
        glued,
        WIDTH,
        initial_indent=first,
        subsequent_indent=rest,
        max_lines=most,
        placeholder=" …",
        break_on_hyphens=False,
    )
    return [line.replace("\0", " ") for line in lines]


def _source(finding: Finding) -> list[str]:
    if not finding.line:
        return []
    room = WIDTH - INDENT - 2
    lines = [*_wrapped("  at", location(finding), most=1), " " * (INDENT + 2) + _cut(finding.code, room)]
    if finding.columns and finding.columns[1] <= room and finding.columns != (0, len(finding.code)):
        lines.append(" " * (INDENT + 2 + finding.columns[0]) + "^" * (finding.columns[1] - finding.columns[0]))
    return lines


def _table(finding: Finding) -> list[str]:
    if not finding.rows:
        return []
    name = max(INDENT - 3, *(len(row.name) for row in finding.rows))
    yours = max(5, *(len(row.yours) for row in finding.rows))
    right = max(8, *(len(row.expected) for row in finding.rows))
    if name + yours + right > WIDTH - 20:
        return [
            *_wrapped("  yours", finding.rows[0].yours),
            *_wrapped("  expected", finding.rows[0].expected),
        ]
    rows = [
        ("", "yours", "expected", False),
        *((r.name, r.yours, r.expected, r.differs) for r in finding.rows),
    ]
    return [f"  {n:<{name}} {y:>{yours}}   {e:>{right}}{'   <- differs' if bad else ''}" for n, y, e, bad in rows]


def _side_by_side(grid: Grid | None) -> list[str]:
    """The student's array beside the expected one. Empty unless both fit, and differ at four digits."""
    if grid is None or max(len(grid.yours_shape), len(grid.expected_shape)) > 2 or grid.origin != (0, 0):
        return []
    if any(x is None for row in grid.yours for x in row):  # only the rows tell NaN from infinity
        return []
    left, right = _matrix(grid.yours, grid.yours_shape), _matrix(grid.expected, grid.expected_shape)
    width, height = max(map(len, left)), max(len(left), len(right))
    lines = [
        f"{'' if i else '  yours':<{INDENT}}{''.join(left[i : i + 1]):<{width}}   {'' if i else 'expected':<10}"
        f"{''.join(right[i : i + 1])}".rstrip()
        for i in range(height)
    ]
    return lines if left != right and height <= 4 and max(map(len, lines)) <= WIDTH else []


def _matrix(rows: tuple[tuple[Number, ...], ...], shape: tuple[int, ...]) -> list[str]:
    cells = [[f"{x:.4g}" for x in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["[" + ", ".join(map(str.rjust, row, widths)) + "]" for row in cells]
    if len(shape) < 2:
        return lines if shape else cells[0]
    return [("[" if i == 0 else " ") + line + ("]" if i == len(lines) - 1 else ",") for i, line in enumerate(lines)]


def _curve(curve: Curve) -> list[str]:
    """Both curves at the same few steps."""
    count = max(len(curve.yours), len(curve.expected))
    steps = sorted({round(i * (count - 1) / 6) for i in range(7)}) if count else []

    def row(label: str, values: tuple[Number, ...]) -> str:
        cells = ("-" if i >= len(values) or values[i] is None else f"{values[i]:.3g}" for i in steps)
        return f"  {label:<{INDENT - 2}}" + "".join(f"{cell:>9}" for cell in cells)

    header = f"  {'step':<{INDENT - 2}}" + "".join(f"{step:>9}" for step in steps)
    return [f"  {curve.name}", header, row("yours", curve.yours), row("right", curve.expected)]


def _prints(printed: str) -> list[str]:
    lines = [_cut(line.expandtabs(4), WIDTH - INDENT - 2) for line in printed.rstrip().split("\n")]
    shown = lines if len(lines) <= 8 else [*lines[:7], "…"]
    return [f"{'' if i else '  printed':<{INDENT}}| {line}".rstrip() for i, line in enumerate(shown)]


def _cut(text: str, room: int) -> str:
    return text if len(text) <= room else text[: room - 1] + "…"
