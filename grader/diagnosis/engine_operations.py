"""What is wrong with one operation of an engine, stage by stage. See kinds/scalar_operations.py."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from grader.diagnosis.evidence import right_for_own_forward
from grader.diagnosis.explain import explain as explain_output
from grader.diagnosis.known_mistakes import known_mistake, with_authors_advice
from grader.diagnosis.samples import Sample, first_wrong, hypotheses, samples
from grader.diagnosis.symptom import Cause, Symptom
from grader.diagnosis.view import View
from grader.kinds.program import ASPECTS, SYMBOLS
from grader.model.key import Stage
from grader.values.arrays import Array

ACTIVATIONS = ("tanh", "relu", "sigmoid")
SWEEP = Stage("backward")


@dataclass
class Bug:
    form: Stage  # without an aspect
    aspect: str  # "forward", "error", or the stage in which it first shows
    position: int
    symptom: Symptom  # its headline is a whole sentence
    sample: Sample | None = None
    also: list[Stage] = field(default_factory=list)  # operations that inherit it

    @property
    def operation(self) -> str:
        return self.form.operation

    @property
    def operand(self) -> int:
        """1 if it is the gradient of the second input. In the link stage, the inputs are not the operands."""
        if self.sample is None or self.aspect == "link":
            return 0
        return int([self.sample.expected.wrt] == list(self.sample.inputs)[1:2])


def form_of(stage: Stage | None) -> Stage:
    """The stage without its aspect: the same for all the stages that test `3 - a`, say."""
    return Stage(stage.operation, stage.form) if stage else Stage("")


def spoken(form: Stage) -> str:
    """The operation as the student would write it, such as `3 - a`."""
    operation = form.operation
    symbol = SYMBOLS.get(operation)
    written = {"": f"a {symbol} b", "reflected": f"3 {symbol} a", "number": f"a {symbol} 3"}.get(form.form, operation)
    special = {Stage("neg"): "-a", Stage("pow"): "a ** n"}
    return f"`{special.get(form, written) if symbol else operation}`"


class Operation:
    """One form of one operation, with the cases that count for it."""

    def __init__(self, view: View, form: Stage, positions: list[int]):
        self.view, self.form, self.positions, self.name = view, form, positions, spoken(form)

    def bugs(self) -> list[Bug]:
        view = self.view
        if any(sample.wrong for sample in samples(view, self.positions, "value")):
            return [self._forward()]
        found = [Bug(self.form, "error", i, Symptom(None, "")) for i in self.positions if i in view.verdict.raised][:1]
        with np.errstate(all="ignore"):
            local = list(self._local())
            link = [] if local else list(self._link())
            found += [*local, *link, *self._upstream(bool(local)), *self._reuse(bool(local or link))]
        found = found or self._unexplained()
        distinct: dict[str | None, Bug] = {}
        for bug in found:
            first = distinct.setdefault(bug.symptom.mistake, bug)
            if first is not bug and first.aspect == bug.aspect and first.operand != bug.operand:
                first.symptom = replace(first.symptom, note=f"{first.symptom.note} Both operands are affected.".strip())
        return list(distinct.values())

    def _unexplained(self) -> list[Bug]:
        """A general bug for an author's own programs, which need not follow the four usual stages."""
        view = self.view
        wrong = [s for i in self.positions for name in view.verdict.wrong.get(i, ()) for s in samples(view, [i], name)]
        if not wrong or wrong[0].case.aspect in ASPECTS:
            return []
        found = samples(view, self.positions, (first := wrong[0]).name)
        symptoms = explain_output(found, hypotheses(view)) or [Symptom(None, "", cause=Cause.UNEXPLAINED)]
        headline = f"the gradient of `{first.expected.wrt}` {symptoms[0].headline or 'is wrong'}"
        return [self._bug("shared", found, replace(symptoms[0], headline=headline))]

    def _stage(self, aspect: str) -> dict[str, list[Sample]]:
        """The gradients of that stage's cases, by input."""
        cases = self.view.key.cases
        positions = [i for i in self.positions if cases[i].aspect == aspect]
        names = dict.fromkeys(name for i in positions for name in cases[i].expected if name != "value")
        return {name: samples(self.view, positions, name) for name in names}

    def _bug(self, aspect: str, found: list[Sample], symptom: Symptom) -> Bug:
        sample, view = first_wrong(found), self.view
        # Many listed mistakes give zeros. Rule out one that would also fail a case that this student passes.
        same = known_mistake(hypotheses(view), found, symptom.mistake) if symptom.cause == Cause.ZERO else None
        passing = (view.key.cases[i] for i in view.positions if not view.verdict.failed(i))
        if not (same and same.known and any(case.under(same.known) for case in passing)):
            symptom = with_authors_advice(hypotheses(view), found, symptom)
        return Bug(self.form, aspect, sample.position, symptom, sample)

    def _forward(self) -> Bug:
        found = samples(self.view, self.positions, "value")
        consistent = right_for_own_forward(self.view, first_wrong(found))
        note = "Your gradient is right for your own forward pass, so fix the forward pass first." if consistent else ""
        return self._bug("forward", found, Symptom("wrong-forward", f"{self.name} gives the wrong value", note))

    def _local(self) -> Iterator[Bug]:
        for name, found in self._stage("local").items():
            if any(sample.wrong for sample in found):
                yield from (self._bug("local", found, symptom) for symptom in self._local_symptoms(name, found))

    def _local_symptoms(self, name: str, found: list[Sample]) -> list[Symptom]:
        subject = f"the gradient that {self.name} gives `{name[1:]}`"
        if all(map(_is_nothing, found)):
            # `other.grad * out.grad` is also 0, until the other operand has a gradient of its own.
            if any(not _is_nothing(s) and f"+ {name[1:]}" not in s.case.program for s in self._reused(name)):
                note = "It is 0 until the other operand has a gradient, and then it changes with that."
                advice = "A local derivative is made of the operands' values. Check which field your rule reads."
                return [Symptom("wrong-local-derivative", f"{subject} depends on another gradient", note, advice)]
            return [
                Symptom("missing-gradient", f"no gradient reaches `{name[1:]}` through {self.name}", cause=Cause.ZERO)
            ]
        if symptoms := explain_output(found, hypotheses(self.view)):
            if symptoms[0].mistake == "not-finite":  # on such small numbers, only a wrong formula gives NaN
                symptoms = [replace(symptoms[0], mistake="wrong-local-derivative")]
            return [replace(each, headline=f"{subject} {each.headline or 'is wrong'}") for each in symptoms]
        if self.form.operation in ACTIVATIONS and all(sample.equals(np.ones_like(sample.right)) for sample in found):
            note = "The incoming gradient passes through unchanged, as if the activation were not there."
            return [Symptom("activation-skipped", f"{self.name} leaves out its own derivative", note)]
        if all(sample.got is not None and sample.got.shape == sample.right.shape for sample in found):
            note = "The value is right, and this is the only step, so the bug is in this rule or in what it calls."
            if all(sample.equals(sample.right + 1) for sample in found):
                note = "Yours is the local derivative plus the incoming gradient, which is 1 here."
            return [Symptom("wrong-local-derivative", f"{subject} is wrong", note, cause=Cause.UNEXPLAINED)]
        return [Symptom(None, f"{subject} does not have the form of `{name[1:]}`", cause=Cause.UNEXPLAINED)]

    def _reused(self, name: str) -> list[Sample]:
        return [
            sample for sample in self._stage("reuse").get(name, []) if len(sample.inputs) > 1 and not sample.case.spare
        ]

    def _link(self) -> Iterator[Bug]:
        found = [sample for each in self._stage("link").values() for sample in each]
        if wrong := [sample for sample in found if sample.wrong]:
            if all(map(_is_nothing, wrong)):
                note = (
                    "It works on inputs, so the rule is right. But the sweep does not go on to what made its operand."
                )
                advice = "Check what the result records about where it came from, and which node holds the rule."
                symptom = Symptom("missing-gradient", f"the gradient stops at {self.name}", note, advice, Cause.ZERO)
            else:
                symptom = Symptom(
                    None, f"{self.name} goes wrong on the result of another operation", cause=Cause.UNEXPLAINED
                )
            yield self._bug("link", wrong, symptom)

    def _upstream(self, explained: bool) -> Iterator[Bug]:
        for found in self._stage("upstream").values():
            # The last input belongs to the operation that follows.
            is_followers = (
                not found[0].case.spare and [found[0].expected.wrt] == list(found[0].inputs)[1:][-1:] if found else True
            )
            if is_followers or not any(sample.wrong for sample in found):
                continue
            if self._repeats_local(found):
                note = "Your result is the same with and without the step that follows."
                yield self._bug(
                    "upstream",
                    found,
                    Symptom("upstream-ignored", f"{self.name} ignores the incoming gradient", note),
                )
            elif not explained and found[0].case.spare and _passed_on_twice(found):
                headline = "a result that is used twice passes its gradient on more than once"
                yield replace(self._bug("shared", found, Symptom("wrong-order", headline)), form=SWEEP)
            elif not explained:
                mistake = None if found[0].case.spare else "wrong-local-derivative"
                headline = f"{self.name} is right only when the incoming gradient is 1"
                yield self._bug("upstream", found, Symptom(mistake, headline, cause=Cause.UNEXPLAINED))

    def _reuse(self, explained: bool) -> Iterator[Bug]:
        for name, found in self._stage("reuse").items():
            x = name[1:]
            if not (wrong := [sample for sample in found if sample.wrong and _is_used_twice(sample)]):
                continue
            if all(map(self._keeps_one_share, wrong)):
                headline = f"{self.name} keeps only one contribution to the gradient when `{x}` is used twice"
                note = f"Two paths lead from {x} to L. Your result matches one path alone."
                yield self._bug("reuse", wrong, Symptom("overwritten-gradient", headline, note))
            elif not explained and not any(True for _ in self._upstream(False)):
                headline = f"{self.name} goes wrong when `{x}` already has a gradient"
                yield self._bug("reuse", wrong, Symptom("wrong-local-derivative", headline, cause=Cause.UNEXPLAINED))

    def _own_local(self, sample: Sample) -> Array | None:
        """The gradient that the student's code gave for this operation alone, on the same inputs.

        Comparing with it finds a second bug even when the derivative is wrong too.
        """
        for local in self._stage("local").get(sample.name, []):
            if all(np.array_equal(x, sample.inputs.get(name)) for name, x in local.inputs.items()):  # type: ignore[arg-type]
                return local.got
        return None

    def _repeats_local(self, found: list[Sample]) -> bool:
        pairs = [(sample, own) for sample in found if (own := self._own_local(sample)) is not None]
        return any(np.any(own) for _, own in pairs) and all(sample.equals(own) for sample, own in pairs)

    def _keeps_one_share(self, sample: Sample) -> bool:
        if (own := self._own_local(sample)) is None:  # the same value on both sides: the shares are equal
            return sample.equals(sample.right / 2)
        if sample.case.spare:
            return sample.equals(own * sample.inputs[sample.name[1:]])
        own = own * sample.inputs.get("c", 1.0)  # a factor that follows the operation
        return sample.equals(own) or (bool(np.any(own)) and sample.equals(np.ones_like(own)))


def _is_nothing(sample: Sample) -> bool:
    is_none = sample.output is not None and sample.output.text == "null"
    return is_none or (sample.got is not None and sample.got.size > 0 and not np.any(sample.got))


def _passed_on_twice(found: list[Sample]) -> bool:
    """Whether `backward()` seems to visit t twice in L = t + t, passing on 2 + 2 or 1 + 2 in place of 2."""
    return any(all(sample.equals(times * sample.right) for sample in found) for times in (2, 1.5))


def _is_used_twice(sample: Sample) -> bool:
    return re.findall(r"(?<![\w.])\w+", sample.case.program).count(sample.name[1:]) > 1
