"""One failure to explain: the cases that show it, and a trace of the clearest."""

from collections.abc import Sequence
from functools import cached_property
from itertools import filterfalse
from typing import Any, NamedTuple

from grader.diagnosis.engine_operations import form_of
from grader.diagnosis.lead import Lead
from grader.diagnosis.view import View
from grader.locating.bench import Bench, Failure
from grader.locating.suspects import Reading
from grader.model.experiment import Fingerprint, Outputs, Substitute, Substituted, Trace, Traced
from grader.model.observation import Output
from grader.observe import is_possible
from grader.sandbox.inside.lab.fingerprints import fingerprint
from grader.values import trees
from grader.values.arrays import as_array
from grader.values.outputs import NUMERIC, floats

MAX_REPLACED = 12  # values of a backward pass
MAX_EVENTS = 100  # in a trace whose gradients are measured whole. A longer one would take too long


class Narrowed(NamedTuple):
    spots: set[int]  # the first spot where putting in a true gradient fixes the output, and the spots that it calls
    possible: set[int]  # these, and the earlier spots that may have made that value wrong


def failure_of(lead: Lead, view: View) -> tuple[int, str | None]:
    """The case and the output that a lead is about. No output, if the case raises."""
    assert lead.position is not None
    if lead.position in view.verdict.raised:
        return lead.position, None
    wrong = view.verdict.wrong[lead.position]
    return lead.position, lead.output if lead.output in wrong else wrong[0]


class Target:
    """A wrong output or, with no `name`, a case's error."""

    def __init__(self, bench: Bench, position: int, name: str | None):
        self.bench, self.name = bench, name
        self.names = [name] if name else bench.judged(position)
        self.groups = [self._group(position, each) for each in self.names]  # a repair must fix all of one group
        self.position = self._clearest({i for group in self.groups for i, _ in group}) if name else position
        self.case = bench.cases[self.position]
        traced = bench.ask(Trace(self.position, self._own_forward()), Traced)
        beside = [bench.ask(Trace(i), Traced) for i in self._passing_elsewhere()[:1]]
        given = filter(None, map(fingerprint, self._inputs(self.position)))
        self.reading = Reading(traced, self._landmarks(), given, self._wrong_value())
        ran = {(each.place.part, each.offset) for other in beside for each in other.spots}
        # Code that also runs in a case which passes is less suspect than code that does not.
        self.only_here = {i for i, each in enumerate(traced.spots) if ran and (each.place.part, each.offset) not in ran}

    @property
    def is_numbers(self) -> bool:
        """Whether the wrong output holds real numbers. An edit seldom gets those right by chance, even on one case."""
        expected = self.case.expected[self.name] if self.name else None
        return bool(expected and expected.rule == "close" and expected.value.form != "bool" and self._wrong_value())

    @cached_property
    def from_starter(self) -> set[int]:
        """The spots on lines that the student was given."""
        view = self.bench.view
        given = {line.strip() for line in view.key.exercise.starter.splitlines()}
        lines = [part.text.split("\n") for _, part in view.source.all_parts()]
        places = (spot.place for spot in self.reading.traced.spots)
        return {i for i, place in enumerate(places) if lines[place.part][place.line - 1].strip() in given}

    @cached_property
    def narrowed(self) -> Narrowed | None:
        """Where a backward pass first goes wrong, if putting in the true gradients of the forward's values shows it."""
        reading, events, bench = self.reading, self.reading.traced.events, self.bench
        if not self.is_numbers or not self._is_gradient or len(events) > MAX_EVENTS:
            return None
        into = [i for i in sorted(reading.feeding - reading.wrong_events) if events[i].prints][-MAX_REPLACED:]
        found = bench.ask(Substitute(self.position, self._own_forward(), into), Substituted)
        judged, allowed = bench.judged(self.position), bench.failures - {(self.position, self.name)}
        lefts = {(i, gradient): bench.wrong(self.position, outputs, judged) for i, gradient, outputs in found.tried}
        if not (counts := {pair: len(left) for pair, left in lefts.items() if left <= allowed}):
            return None
        best = sorted(pair for pair, count in counts.items() if count == min(counts.values()))
        # In `dh = ...` and then `dz = dh`, z's gradient fixes either line. If dh is a true gradient, it is right.
        alike = [i for i, gradient in best if gradient == best[0][1]]
        first = next((i for i in alike if i not in found.gradients), alike[-1])
        own = reading.run_by(first)
        return Narrowed({events[i].spot for i in own}, reading.behind(own, found.gradients))

    @property
    def _is_gradient(self) -> bool:
        return bool(self.name and self.case.expected[self.name].wrt) and not self.case.call.program

    def is_fixed(self, left: frozenset[Failure]) -> bool:
        """Whether an answer with these failures has the output right on every case, and nothing broken."""
        # Another output that has a bug may have been right on some case by chance.
        also_wrong = set() if self.case.program else {name for _, name in self.bench.failures} - {*self.names}
        broken = {name for _, name in left - self.bench.failures}
        # In an engine, a case may also pass through the other operand's rule, which often has the same bug.
        excused = 0.1 if self.case.program else 0
        return broken <= also_wrong and any(len(left & group) <= excused * len(group) for group in self.groups)

    @cached_property
    def few(self) -> list[int]:
        """Small cases on which to sift edits: some with this failure, some with any, and some that pass."""
        bench, failing = self.bench, {i for i, _ in self.bench.failures}
        sorts = ({i for group in self.groups for i, _ in group}, failing, {*bench.positions} - failing)
        return sorted({i for each in sorts for i in _spread(bench.small(each), 3)})

    def is_nearer(self, outputs: Outputs) -> bool:
        """Whether these outputs are right except for a factor or a sign, when the answer's own are not."""
        return bool(self.name) and self._nearness(outputs.get(self.name or "")) > self._own_nearness

    @cached_property
    def _own_nearness(self) -> int:
        return self._nearness(self.bench.view.seen.results[self.position].outputs.get(self.name or ""))

    def _nearness(self, output: Output | None) -> int:
        right = self.case.expected[self.name or ""].value
        if not output or not is_possible(output) or (output.form, output.shape) != ("float64", right.shape):
            return 0
        got, (wanted, largest) = floats(output.data), self._right_numbers
        if largest is None or not wanted[largest] or not (ratio := got[largest] / wanted[largest]):
            return 0
        if not all(abs(a - ratio * b) <= 1e-6 * abs(got[largest]) for a, b in zip(got, wanted, strict=True)):
            return 0
        return 2 if abs(ratio + 1) < 1e-6 else int(sum(map(bool, wanted)) > 2)

    @cached_property
    def _right_numbers(self) -> tuple[Sequence[float], int | None]:
        """Those of the wrong output, and the position of the largest."""
        wanted = floats(self.case.expected[self.name or ""].value.data)
        return wanted, max(range(len(wanted)), key=lambda i: abs(wanted[i]), default=None)

    def _group(self, position: int, name: str) -> set[Failure]:
        """The failures of one output that one bug must account for. In an engine, those of one operation."""
        cases, own = self.bench.cases, self.bench.cases[position]

        def is_alike(other: int) -> bool:
            same_check = cases[other].expected[name].check == own.expected[name].check
            return same_check and (not own.program or form_of(cases[other].stage) == form_of(own.stage))

        counted = self.bench.view.verdict.counted
        return {(i, each) for i, each in self.bench.failures if each == name and i in counted and is_alike(i)}

    def _clearest(self, positions: set[int]) -> int:
        """The smallest of the cases in which two values are least likely to be equal by chance."""

        def doubt(i: int) -> tuple[bool, bool, bool, int]:
            sizes, is_raised = (case := self.bench.cases[i]).sizes.values(), i in self.bench.view.verdict.raised
            return is_raised, 1 in sizes, len({*sizes}) < len(sizes), len(case.request)

        def is_round(i: int) -> bool:
            arrays = [x for x in self._inputs(i) if getattr(getattr(x, "dtype", None), "kind", "") == "f"]
            return all((x * 64 == (x * 64).round()).all() for x in arrays)

        ranked = sorted(sorted(positions), key=doubt)
        as_clear = (i for i in ranked if doubt(i)[:2] == doubt(ranked[0])[:2])
        return next(filterfalse(is_round, as_clear), ranked[0])

    def _passing_elsewhere(self) -> list[int]:
        """The cases of other stages or operations that pass."""
        cases, failing, own = self.bench.cases, {i for i, _ in self.bench.failures}, form_of(self.case.stage).operation
        return [
            i for i in self.bench.positions if i not in failing and form_of(cases[i].stage).operation not in ("", own)
        ]

    def _own_forward(self) -> str:
        """The output whose slopes the gradients are, if the student works it out and has it right."""
        expected, failures = self.case.expected, self.bench.failures
        if not self._is_gradient:
            return ""
        values = (name for name, each in expected.items() if not each.wrt and (self.position, name) not in failures)
        return next((name for name in values if self.case.call.upstream or not expected[name].value.shape), "")

    def _landmarks(self) -> list[Fingerprint]:
        expected = (as_array(each.value) for each in self.case.expected.values() if each.value.form in NUMERIC)
        return [*self.case.landmarks, *filter(None, map(fingerprint, expected))]

    def _inputs(self, position: int) -> list[Any]:
        return [leaf.value for leaf in trees.walk(trees.arguments_of(self.bench.cases[position].call))]

    def _wrong_value(self) -> Fingerprint | None:
        output = self.bench.view.seen.results[self.position].outputs.get(self.name or "")
        return fingerprint(as_array(output)) if output and output.form in NUMERIC else None


def _spread(items: list[int], count: int) -> list[int]:
    return items if len(items) <= count else [items[i * (len(items) - 1) // (count - 1)] for i in range(count)]
