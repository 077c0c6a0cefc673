"""What the experiments showed, in a finding's words. The repair itself is never shown."""

from msgspec import structs

from grader.diagnosis.lead import Lead
from grader.diagnosis.view import View
from grader.locating.changes import CHANGES
from grader.locating.search import Repair
from grader.locating.suspects import Reading, Standing
from grader.locating.target import Target
from grader.model.experiment import Edit
from grader.model.observation import Place
from grader.model.report import Finding, Marked
from grader.model.text import listed, one_line

MAX_LISTED = 40  # lines
MAX_RANGE = 8  # suspects. With more, naming them says nothing


def with_repair(view: View, lead: Lead, reading: Reading, repair: Repair) -> Finding:
    finding, edit, change = lead.finding, repair.edit, CHANGES[repair.edit.change]
    if finding.error and finding.line and (finding.line, finding.cell) != (edit.place.line, _cell(view, edit.place)):
        finding = structs.replace(finding, error=f"{finding.error} (raised on line {finding.line})")
    finding = view.at(structs.replace(finding, columns=None), edit.place, edit.columns)
    if lead.plain and edit.change == "variable" and finding.mistake == "missing-gradient":  # a 0 read by mistake
        finding = structs.replace(finding, advice=view.advice(change.mistake))
    if lead.plain and change.is_plain and finding.mistake != change.mistake:  # the numbers only looked like another
        finding = structs.replace(finding, message=lead.plain, mistake=None, note="")
    if finding.mistake is None and (mistake := _apt(view, lead, edit, finding.code)) in view.key.catalogue:
        finding = structs.replace(finding, mistake=mistake, advice=view.advice(mistake))
    lines = sorted(each.place.line for each in repair.rivals if each.place.part == edit.place.part)
    hedge = f" A change to {_lines(lines, 'or')} would make up for it too." if lines else ""
    return _first_wrong(view, finding, reading, repair.spot, edit.place, change.look + hedge)


def _apt(view: View, lead: Lead, edit: Edit, code: str) -> str | None:
    """Where no gradient is asked for, there is no derivative to have wrong."""
    case, change = view.key.cases[lead.position or 0], edit.change
    mistake, expected, upstream = CHANGES[change].mistake, case.expected, case.call.upstream
    if upstream and edit.splice[2].endswith(f"* {upstream.name})") and upstream.name not in code:
        return "upstream-ignored"
    if mistake != "wrong-local-derivative" or any(each.wrt for each in expected.values()):
        return mistake
    return (
        "wrong-forward" if view.key.exercise.kind == "output" and change in ("brackets", "call", "function") else None
    )


def without_repair(view: View, finding: Finding, target: Target) -> Finding:
    """One suspect is the line. A few are a range. An error keeps the line that raised it."""
    reading, spots = target.reading, target.reading.traced.spots
    events = [reading.traced.events[i] for i in sorted(reading.unconfirmed)]
    suspects = list(dict.fromkeys(event.spot for event in events if event.spot in reading.making))
    spared = {each.place for each in spots if each.owner in target.bench.spared}
    suspects = [each for each in suspects if spots[each].place not in spared]
    # A wrong index or count shows only in the value that is made with it.
    counting = [reading.traced.events[i].spot for i in sorted(reading.suspects) if not reading.traced.events[i].prints]
    places = list(dict.fromkeys(spots[each].place for each in (*suspects, *counting))) if suspects else []
    if view.key.cases[target.position].program:  # an engine's values are too plain to tell much
        suspects = sorted(target.only_here) if finding.where != "backward" else []
        places = list(dict.fromkeys(spots[each].place for each in suspects))
    places = [each for each in places if each not in spared]
    if finding.line or not places or len(places) > MAX_RANGE:
        return finding
    if len(places) == 1 and (reading.standings[suspects[0]] == Standing.SUSPECT or suspects[0] in target.only_here):
        spot = next(each for each in suspects if spots[each].place == places[0])
        return _first_wrong(view, view.at(finding, places[0]), reading, spot, places[0], "")
    lines = [each.line for each in places if each.part == places[0].part]
    file, part = view.source.all_parts()[places[0].part]
    within = f"cell {part.cell}" if part.cell else file
    trail = f"Look first at {_lines(lines)} of {within}: no experiment singled out one line."
    states = dict.fromkeys(lines, "suspect")
    return structs.replace(
        finding, file=file, cell=part.cell, trail=trail, listing=_listing(view, reading, suspects[0], states)
    )


def _first_wrong(view: View, finding: Finding, reading: Reading, spot: int, place: Place, look: str) -> Finding:
    spots, following = reading.traced.spots, reading.following(spot)
    neighbours = {
        i: each
        for i, each in enumerate(spots)
        if (each.place.part, each.function) == (place.part, spots[spot].function)
    }
    right = {
        i
        for i in neighbours
        if i in reading.cleared and reading.standings[i] > Standing.AT_TIMES and i not in following
    }
    states = {line: "right" for i in right for line in range(spots[i].place.line, spots[i].last_line + 1)[:MAX_LISTED]}
    states |= {
        spots[i].place.line: "following"
        for i in following & neighbours.keys()
        if reading.standings[i] <= Standing.AT_TIMES
    }
    states[place.line] = "first-wrong"

    before = sorted(line for line, state in states.items() if state == "right" and line < place.line)[-8:]
    gradients = [(i, of) for i, of in reading.gradient_of.items() if i in right and spots[i].place.line in before]
    named = [(spots[i].variable, spots[of].variable) for i, of in sorted(gradients) if spots[i].variable]
    because = ": `{}` is the gradient of `{}`".format(*map(one_line, named[-1])) if named else ""
    said = f"{_lines(before).capitalize()} {'are' if len(before) > 1 else 'is'} right{because}. " if before else ""
    verdict = f"Line {place.line} is the first that is wrong." if before else f"The bug is on line {place.line}."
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
