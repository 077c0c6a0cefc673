"""The verdict on each check, from a key and an observation. Points are earned only by cases that ran and passed.

A check passes when none of its cases has a wrong value and each of its stages has a pass, on a fresh case
too where there are any. Two rules make one bug cost once:

- A case does not count if a stage that it `needs` has failed: a broken `*` is not held against `tanh`.
- A call that returns several outputs and raises cannot say which was at fault. The others are judged on the
  cases that ran. If no check fails that way, the cheapest one pays, so that a crash is never free.

A case that was stopped, for its time or its memory, counts as one that raised.
"""

from collections.abc import Container
from dataclasses import dataclass, field

from grader.model.key import Key, Stage
from grader.model.observation import Observation
from grader.model.report import CheckStatus
from grader.values.outputs import agrees


@dataclass
class Judgement:
    statuses: dict[str, CheckStatus] = field(default_factory=dict)
    counted: set[int] = field(default_factory=set)
    wrong: dict[int, list[str]] = field(default_factory=dict)  # the wrong outputs of each case, counted or not
    raised: set[int] = field(default_factory=set)
    timed_out: set[int] = field(default_factory=set)  # some of those
    tolerated: set[int] = field(default_factory=set)  # raised, where the exercise allows that
    paid_for_crash: str | None = None

    def failed(self, position: int) -> bool:
        return position in self.wrong or position in self.raised

    def crash_status(self, raised: list[int]) -> CheckStatus:
        if not raised:
            return "skipped"
        return "error" if self.timed_out.isdisjoint(raised) else "timeout"


def judge(key: Key, seen: Observation, hopeful: bool = False) -> Judgement:
    """If `hopeful`, the cases that have not run are taken to pass."""
    verdict, ran = Judgement(), range(len(key.cases)) if hopeful else seen.results
    stages: dict[Stage | None, list[int]] = {}
    for i, case in enumerate(key.cases):
        if case.role != "graded":
            continue
        result = seen.results.get(i)
        if result and result.absent and case.may:
            continue
        if result and result.raised and case.may == "raise":
            verdict.tolerated.add(i)
            continue
        stages.setdefault(case.stage, []).append(i)
        if result and result.raised:
            verdict.raised.add(i)
            if result.raised.is_timeout:
                verdict.timed_out.add(i)
        elif result and (names := [n for n, e in case.expected.items() if not agrees(result.outputs.get(n), e)]):
            verdict.wrong[i] = names

    verdict.counted = _counted(key, ran, stages, verdict)
    by_check: dict[str, list[int]] = {name: [] for name in key.exercise.points}
    for i in (i for positions in stages.values() for i in positions):
        for name in key.cases[i].checks:
            by_check[name].append(i)
    verdict.statuses = {name: _status(name, cases, key, ran, verdict) for name, cases in by_check.items()}
    _charge_for_crashes(key, verdict)
    return verdict


def _counted(key: Key, ran: Container[int], stages: dict[Stage | None, list[int]], verdict: Judgement) -> set[int]:
    counted: set[int] = set()
    soundness: dict[Stage | None, bool] = {}

    def is_sound(stage: Stage | None) -> bool:
        if stage not in soundness:
            soundness[stage] = False
            usable = [i for i in stages.get(stage, []) if not key.cases[i].spare and needs_are_sound(i)]
            usable = usable or [i for i in stages.get(stage, []) if needs_are_sound(i)]
            counted.update(usable)
            soundness[stage] = any(i in ran for i in usable) and not any(map(verdict.failed, usable))
        return soundness[stage]

    def needs_are_sound(position: int) -> bool:
        return all(map(is_sound, key.cases[position].needs))

    for stage in stages:
        is_sound(stage)
    return counted


def _status(check: str, cases: list[int], key: Key, ran: Container[int], verdict: Judgement) -> CheckStatus:
    counted = [i for i in cases if i in verdict.counted]
    if any(key.cases[i].expected[name].check == check for i in counted for name in verdict.wrong.get(i, ())):
        return "failed"
    raised = [i for i in counted if i in verdict.raised]
    if any(len(key.cases[i].checks) == 1 for i in raised) or not all(i in ran for i in counted):
        return verdict.crash_status(raised)

    wanted = {(key.cases[i].stage, False) for i in cases if key.cases[i].stage}
    wanted |= {(key.cases[i].stage, True) for i in counted if key.cases[i].stage and key.cases[i].fresh}
    shown = {(key.cases[i].stage, key.cases[i].fresh) for i in counted if i not in verdict.raised}
    return "passed" if wanted and wanted <= shown else verdict.crash_status(raised)


def _charge_for_crashes(key: Key, verdict: Judgement) -> None:
    points = key.exercise.points
    for i in sorted(verdict.raised & verdict.counted):
        sharing = [name for name in points if name in key.cases[i].checks]
        sharing = [name for name in sharing if points[name]] or sharing
        if sharing and all(verdict.statuses[name] == "passed" for name in sharing):
            verdict.paid_for_crash = min(reversed(sharing), key=points.__getitem__)
            verdict.statuses[verdict.paid_for_crash] = verdict.crash_status([i])
