"""What the experiments showed, in a finding's words. The repair itself is never shown."""

import itertools
from collections import defaultdict

from msgspec import structs

from grader.diagnosis.lead import Lead
from grader.diagnosis.view import View
from grader.locating.changes import CHANGES
from grader.locating.naming import named
from grader.locating.ranking import chances
from grader.locating.repairs import Repair
from grader.locating.suspects import Reading, Suspicion
from grader.locating.target import Target
from grader.model.observation import Place
from grader.model.report import Finding, Marked
from grader.model.text import listed, one_line

MAX_LISTED = 40  # lines
PROBABLE = 0.75  # the chance from which one line is named, though no edit of it was a repair
COVERED = 0.85  # the chance that a range of suspects holds the faulty line
MAX_RANGE = 8  # suspects. With more, naming them says nothing


def with_repair(view: View, lead: Lead, reading: Reading, repair: Repair, tied: list[Place]) -> Finding:
    finding, edit, change = lead.finding, repair.edit, CHANGES[repair.edit.change]
    if finding.error and finding.line and (finding.line, finding.cell) != (edit.place.line, _cell(view, edit.place)):
        finding = structs.replace(finding, error=f"{finding.error} (raised on line {finding.line})")
    finding = named(view, lead, view.at(structs.replace(finding, columns=None), edit.place, edit.columns), edit)
    lines = sorted(each.line for each in tied if each.part == edit.place.part)
    hedge = f" A change to {_lines(lines, 'or')} would make up for it too." if lines else ""
    return _first_wrong(view, finding, reading, repair.spot, edit.place, change.look + hedge)


def without_repair(view: View, finding: Finding, target: Target) -> Finding:
    """One line if it is by far the likeliest, a range if there are a few suspects, and otherwise nothing."""
    reading, spots, chance = target.reading, target.reading.traced.spots, chances(target)
    if finding.line or not chance:  # an error keeps the line that raised it
        return finding
    of_line: dict[Place, float] = defaultdict(float)
    for spot, each in chance.items():
        of_line[spots[spot].place] += each
    places = sorted(of_line, key=lambda place: -of_line[place])
    likeliest = next(spot for spot in chance if spots[spot].place == places[0])
    if of_line[places[0]] > PROBABLE:
        verdict = f"The bug is probably on line {places[0].line}, though no small change to it fixes the result."
        return _first_wrong(view, view.at(finding, places[0]), reading, likeliest, places[0], "", verdict)
    places = places[: 1 + sum(total < COVERED for total in itertools.accumulate(map(of_line.__getitem__, places)))]
    if len(places) > MAX_RANGE:
        return finding
    lines = [each.line for each in places if each.part == places[0].part]
    file, part = view.source.all_parts()[places[0].part]
    within = f"cell {part.cell}" if part.cell else file
    trail = f"Look first at {_lines(lines)} of {within}: no experiment singled out one line."
    states = dict.fromkeys(lines, "suspect")
    return structs.replace(
        finding, file=file, cell=part.cell, trail=trail, listing=_listing(view, reading, likeliest, states)
    )


def _first_wrong(
    view: View, finding: Finding, reading: Reading, spot: int, place: Place, look: str, verdict: str = ""
) -> Finding:
    spots, following = reading.traced.spots, reading.following(spot)
    neighbours = {
        i: each
        for i, each in enumerate(spots)
        if (each.place.part, each.function) == (place.part, spots[spot].function)
    }
    right = {
        i
        for i in neighbours
        if i in reading.cleared and reading.suspicion[i] > Suspicion.AT_TIMES and i not in following
    }
    states = {line: "right" for i in right for line in range(spots[i].place.line, spots[i].last_line + 1)[:MAX_LISTED]}
    states |= {
        spots[i].place.line: "following"
        for i in following & neighbours.keys()
        if reading.suspicion[i] <= Suspicion.AT_TIMES
    }
    states[place.line] = "first-wrong"

    before = sorted(line for line, state in states.items() if state == "right" and line < place.line)[-8:]
    gradients = [(i, of) for i, of in reading.gradient_of.items() if i in right and spots[i].place.line in before]
    pairs = [(spots[i].variable, spots[of].variable) for i, of in sorted(gradients) if spots[i].variable]
    because = ": `{}` is the gradient of `{}`".format(*map(one_line, pairs[-1])) if pairs else ""
    said = f"{_lines(before).capitalize()} {'are' if len(before) > 1 else 'is'} right{because}. " if before else ""
    verdict = verdict or (
        f"Line {place.line} is the first that is wrong." if before else f"The bug is on line {place.line}."
    )
    return structs.replace(
        finding, trail=f"{said}{verdict} {look}".strip(), listing=_listing(view, reading, spot, states)
    )


def _listing(view: View, reading: Reading, spot: int, states: dict[int, str]) -> tuple[Marked, ...]:
    """The function around the spot."""
    own = reading.traced.spots[spot]
    lines = view.source.all_parts()[own.place.part][1].text.split("\n")
    first = max(own.function[0], own.place.line - MAX_LISTED // 2, 1)
    numbers = range(first, min(own.function[1], first + MAX_LISTED - 1, len(lines)) + 1)
    return tuple(Marked(n, one_line(lines[n - 1].expandtabs(4), 200), states.get(n, "")) for n in numbers)


def _lines(numbers: list[int], word: str = "and") -> str:
    """As in: lines 3 to 5 and 8."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    words = [each for run in runs for each in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run))]
    return f"line{'s' if len(numbers) > 1 else ''} {listed(words, word)}"


def _cell(view: View, place: Place) -> int | None:
    return view.source.all_parts()[place.part][1].cell
