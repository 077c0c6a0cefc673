"""Detects an answer that fails only because it calls the student's wrong answer to another exercise.

The bug is then reported once, in that exercise, and this one points to it.
"""

import re
from collections.abc import Sequence

from msgspec import structs

from grader.diagnosis.view import View
from grader.judge import judge
from grader.model.call import Call
from grader.model.key import Key
from grader.model.report import Finding
from grader.model.source import Module, Part, Source
from grader.model.text import listed
from grader.observe import observe
from grader.sandbox.job import Sandbox

_UNWRITTEN = ("NotImplementedError", "SyntaxError", "IndentationError")


def others_answers(view: View) -> frozenset[str]:
    """The functions and classes that this answer may call, and that other exercises grade."""
    theirs = frozenset(name for other in view.key.builds_on for name in other.exercise.answer)
    return theirs.difference(view.key.exercise.answer)


def with_blame(view: View, found: Sequence[tuple[Finding, str]], elsewhere: list[Finding]) -> list[Finding]:
    """Replaces the findings that may come from another exercise's bug with `elsewhere`, which points to it.

    `found` pairs each finding with the function or class that its repair is in, or "" if none was found.
    """
    theirs = others_answers(view)
    own = [finding for finding, owner in found if owner and owner not in theirs]
    return [*elsewhere, *own] if elsewhere and len(own) < len(found) else [finding for finding, _ in found]


def inherited(view: View, sandbox: Sandbox) -> list[Finding]:
    """One finding for each other exercise that this answer called when it failed, and that also fails on its own."""
    if not view.key.builds_on or not (used := _used_in_failing(view)):
        return []
    findings, blamed = [], set[str]()
    for other in view.key.builds_on:
        source = _entered_at(view.source, view.key.exercise.file, other.exercise.file)
        if source is None or used.isdisjoint(other.exercise.answer):
            continue
        other = structs.replace(other, exercise=structs.replace(other.exercise, provided=view.key.exercise.provided))
        culprits, their_callees = _culprits(other, source, sandbox)
        if culprits and culprits <= used:
            if blamed.isdisjoint(their_callees | culprits):  # otherwise it has only inherited the bug itself
                findings.append(_finding(other, source, culprits))
            blamed |= culprits
    return findings


def _used_in_failing(view: View) -> set[str]:
    """The functions and classes that ran in the failing public cases, or that their errors name."""
    seen = view.seen
    results = [seen.results[i] for i in view.positions if view.verdict.failed(i)]
    errors = [error for error in (seen.loaded.raised, *(each.raised for each in results)) if error]
    if any(error.type in _UNWRITTEN and _is_own_gap(view, error.function) for error in errors):
        return set()
    names = [name for result in results for name in result.called]
    names += (word for error in errors for word in re.findall(r"['`](\w+)['`]", error.message))
    return {name.partition(".")[0] for name in names}


def _is_own_gap(view: View, function: str) -> bool:
    return any(function == step.function for case in view.key.cases for step in case.call.steps)


def _culprits(key: Key, source: Source, sandbox: Sandbox) -> tuple[set[str], set[str]]:
    """Runs another exercise, and returns the names that its first failing case tests and all that ran in it.

    Both are empty if no case fails.
    """
    cases = [structs.replace(case, call=structs.replace(case.call, trace=True)) for case in key.cases]
    seen = observe(key := structs.replace(key, cases=tuple(cases)), source, sandbox)
    verdict = judge(key, seen)
    if set(verdict.statuses.values()) == {"passed"}:
        return set(), set()
    first = next(filter(verdict.failed, range(len(cases))), 0)
    ran = seen.results[first].called if first in seen.results else ()
    return _targets(cases[first].call) or set(key.exercise.answer), {name.partition(".")[0] for name in ran}


def _targets(call: Call) -> set[str]:
    return {step.function.partition(".")[0] for step in call.steps if step.of == "student"}


def _entered_at(source: Source, entry: str, wanted: str) -> Source | None:
    """The same submission, with the file `wanted` as the answer in place of `entry`. None if it has no such file."""
    if wanted == entry:
        return source
    if (module := next((each for each in source.modules if each.path == source.root + wanted), None)) is None:
        return None
    others = [each for each in source.modules if each is not module]
    others += [Module(source.root + entry, source.file, source.parts[0].text)] if entry.endswith(".py") else []
    return Source(module.file, (Part(module.text),), tuple(others), source.root, shared=True)


def _finding(other: Key, source: Source, culprits: set[str]) -> Finding:
    names = listed([f"`{name}`" for name in other.exercise.answer if name in culprits])
    return Finding(
        f"this relies on {names}, and exercise {other.exercise.id} does not pass yet",
        file=source.file,
        note=f"The feedback on {other.exercise.id} says what is wrong in {source.file}.",
        advice=f"Fix {other.exercise.id} first, and then check this one again.",
    )
