"""Marking without the site: a sheet of one question's answers goes out, and comes back with ticks in it."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grader.gradebook import rubrics, submissions
from grader.gradebook.rubrics import Verdict
from grader.lms.sheets import Sheet, SheetRow, as_typed, read_sheet
from grader.model.errors import UserError
from grader.model.source import Source, Unreadable
from grader.model.text import listed
from grader.people.names import fold
from grader.term import Term
from grader.term.jobs import chunks
from grader.term.questions import NewVerdict, ToMark, checked
from grader.term.rubric import Rubric
from grader.term.staff_input import read_points

MAX_CELL = 30_000  # characters. Excel holds 32,767
_TICKS, _BLANKS = {"x", "yes", "true", "✓", "✔"}, {"", "no", "false"}
_FIXED = {each: each for each in ("answer", "student", "text", "points", "comment")} | {"extra-points": "points"}
_NAME = re.compile(r"([a-z0-9-]+)/([0-9]{1,9})/([0-9]{1,9})")


class NewMark(NamedTuple):
    answer: ToMark
    marked: NewVerdict
    raw: float | None


class SheetMarks(NamedTuple):
    changes: list[NewMark]
    unchanged: int
    skipped: list[str]  # each row that has a new mark which cannot be taken, and why
    ignored: list[str]  # headings


def rows(term: Term, rubric: Rubric) -> Iterator[list[str | float | None]]:
    """The cell `answer` names the question, the submission and the mark that it had, such as why-sum/12/0."""
    items = [f"{each.id} ({each.points:+g}) {each.says}" for each in rubric.items.values()]
    yield ["answer", "student", "text", *items, "extra points" if items else "points", "comment"]
    for some in chunks(term.questions.answers(rubric.question.id), 25):
        with term.book.reading() as db:
            texts = submissions.answers_of(db, [each.submission.id for each in some])
        for each in some:
            verdict = each.given.verdict if each.given else Verdict()
            name = f"{rubric.question.id}/{each.submission.id}/{each.given.id if each.given else 0}"
            ticks = ["x" if item in verdict.items else "" for item in rubric.items]
            yield [name, each.names, _text(texts[each.submission.id]), *ticks, verdict.extra, verdict.comment]


def read(term: Term, rubric: Rubric, path: Path, encoding: str | None) -> SheetMarks:
    """Only a row that was edited is taken, so several people can each mark a part of one sheet."""
    sheet = read_sheet(path, encoding, lambda cells: len({_meaning(each, rubric) for each in cells} - {None}))
    columns, question = _columns(sheet, rubric), rubric.question.id
    answers, held = (
        {each.submission.id: each for each in term.questions.answers(question)},
        term.questions.holders(question),
    )
    changes, skipped = [], []
    for row, marked in _edited(term, rubric, sheet, columns):
        if not (answer := answers.get(marked.submission_id)):
            skipped.append(f"row {row.number}: that answer no longer counts. Write a new sheet, and mark the newer one")
        elif answer.given and answer.given.verdict == marked.verdict:
            continue
        elif answer.given and answer.given.id != marked.seen:
            skipped.append(f"row {row.number}: {answer.given.who} has marked {answer.names} since this sheet went out")
        elif holder := held.get(marked.submission_id):
            skipped.append(f"row {row.number}: {holder} is marking {answer.names} on the site")
        else:
            changes.append(NewMark(answer, marked, rubric.score(marked.verdict)))
    rest = sum(bool(_NAME.fullmatch(row[columns["answer"]].lower())) for row in sheet.rows)
    ignored = [each for each in sheet.header if each and not _meaning(each, rubric)]
    return SheetMarks(changes, rest - len(changes) - len(skipped), skipped, ignored)


def _edited(term: Term, rubric: Rubric, sheet: Sheet, columns: dict[str, int]) -> Iterator[tuple[SheetRow, NewVerdict]]:
    """The rows with another mark than they went out with."""
    question = rubric.question.id
    with term.book.reading() as db:
        earlier = rubrics.verdicts(db, question)
    first_rows: dict[int, int] = {}
    for row in sheet.rows:
        if not (name := _NAME.fullmatch(row[columns["answer"]].lower())):
            if _verdict(sheet, row, columns, Verdict()) != Verdict():
                raise sheet.error(row, f"`answer` should be as it went out, such as {question}/12/0.")
            continue
        if name[1] != question:
            raise sheet.error(row, f"this is an answer to `{name[1]}`, and not to `{question}`.")
        submission_id, seen = int(name[2]), int(name[3])
        was = earlier.get(seen, Verdict())
        was = was._replace(items=was.items.intersection(rubric.items))
        if (verdict := _verdict(sheet, row, columns, was)) in (Verdict(), was):
            continue
        if (first := first_rows.setdefault(submission_id, row.number)) != row.number:
            raise sheet.error(row, f"this answer is marked in row {first} too. Keep one.")
        try:
            yield row, NewVerdict(submission_id, checked(rubric, verdict), seen)
        except UserError as error:
            raise sheet.error(row, str(error)) from error


def _meaning(heading: str, rubric: Rubric) -> str | None:
    """An item's heading is its id, or begins with its id and its points."""
    name, has_points = re.subn(r"(?s) ?\([+-]?[0-9].*", "", fold(unicodedata.normalize("NFKC", heading[:100])))
    name = re.sub("[ _]", "-", name)
    if name in _FIXED and not has_points:
        return _FIXED[name]
    return f"item {name}" if name in rubric.items or (has_points and re.fullmatch("[a-z0-9-]+", name)) else None


def _columns(sheet: Sheet, rubric: Rubric) -> dict[str, int]:
    columns: dict[str, int] = {}
    for index, heading in enumerate(sheet.header):
        if (meaning := _meaning(heading, rubric)) and columns.setdefault(meaning, index) != index:
            raise UserError(f"{sheet.name} has two columns for {meaning}. Keep one.")
        if not meaning and any(row[index].casefold() in _TICKS for row in sheet.rows):
            items = ", ".join(rubric.items) or "none"
            raise UserError(f"{sheet.name} has ticks under `{heading[:60]}`, which is no item. The items are: {items}.")
    if "answer" not in columns:
        raise UserError(f"{sheet.name} has no column `answer`. Begin with a sheet from `grader gradebook answers`.")
    if not any(each == "points" or each.startswith("item ") for each in columns):
        raise UserError(f"{sheet.name} has no column for marks, such as {listed([*rubric.items, 'points'], 'or')}.")
    return columns


def _verdict(sheet: Sheet, row: SheetRow, columns: dict[str, int], was: Verdict) -> Verdict:
    """What the sheet has no column for stays as it `was`."""
    cells = {name.removeprefix("item "): row[index] for name, index in columns.items() if name.startswith("item ")}
    if odd := [item for item, cell in cells.items() if cell.casefold() not in _TICKS | _BLANKS]:
        raise sheet.error(row, f"`{cells[odd[0]][:40]}` under {odd[0]} is no tick. Write x, or leave the cell empty.")
    if any(cell.strip() for cell in row.cells[len(sheet.header) :]):
        raise sheet.error(row, "it has more cells than the header. Put a text with a separator in quotation marks.")
    try:
        extra = read_points(as_typed(row[columns.get("points")]))
    except UserError as error:
        raise sheet.error(row, str(error)) from error
    ticked = frozenset(item for item, cell in cells.items() if cell.casefold() in _TICKS)
    comment = as_typed(row[columns["comment"]]).replace("\r\n", "\n") if "comment" in columns else was.comment
    return Verdict(ticked | was.items.difference(cells), extra if "points" in columns else was.extra, comment)


def _text(answer: Source | Unreadable) -> str:
    if isinstance(answer, Unreadable):
        return f"[{answer.reason}]"
    text = "\n\n".join(f"# {file}\n{part.text}" if answer.modules else part.text for file, part in answer.all_parts())
    return text if len(text) <= MAX_CELL else f"[Cut short: read the whole in {answer.file}]\n{text[:MAX_CELL]}"
