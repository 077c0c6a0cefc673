"""Findings for code that did not load, raised, or was stopped."""

import re

from grader.diagnosis.lead import Lead
from grader.diagnosis.view import View
from grader.model.observation import Place, Raised, Stop
from grader.model.report import Finding
from grader.model.text import one_line, printable

_SYNTAX = ("SyntaxError", "IndentationError", "TabError")
_ADVICE = {
    "AttributeError": "List the kinds of object that can reach this line, and follow each one through it.",
    "NameError": "Look for a misspelling, or for a definition that lives in another file.",
    "RecursionError": "Follow the calls from this line: one of them leads back to where it started.",
    "TypeError": "Print the type of each value on this line just before it runs.",
    "ValueError": "Print the values on this line, and the shapes of the arrays, just before it runs.",
    "IndexError": "Print the shapes and the indices on this line just before it runs.",
    "ZeroDivisionError": "Find a way to write this that does not divide by something that can be 0.",
    "ImportError": "Compare the name with what that file or package defines.",
    "ModuleNotFoundError": "If it is a file of your own, hand it in too. If it is a package, do without it.",
    **dict.fromkeys(_SYNTAX, "Look at this line and the one before it."),
    "MissingName": "Names are matched exactly, capitals included: compare yours with the prompt's.",
    "WrongReturn": "Run this case yourself, print what comes back, and compare it with what the prompt asks for.",
}
_OURS = ("MissingName", "WrongReturn")  # raised by the drivers, with a message that is a whole headline


def not_loaded(view: View, raised: Raised) -> Finding:
    printed = printable(view.seen.loaded.printed)
    if raised.stop:
        message, advice = why_stopped(view, raised.stop)
        finding = Finding(message, case="while the file was loading", advice=advice, printed=printed)
        return view.at(finding, raised.place)
    is_syntax = raised.type in _SYNTAX
    finding = Finding(
        _headline(raised, "the file does not parse" if is_syntax else "the file does not load"),
        mistake="not-implemented" if raised.type == "NotImplementedError" else None,
        error=_error(raised),
        advice=_ADVICE.get(raised.type, ""),
        printed=printed,
    )
    return view.at(finding, raised.place, raised.columns)


def raised_on(view: View, position: int, where: str | None, case: str, note: str = "") -> Lead:
    result = view.seen.results[position]
    assert result.raised
    raised, function = result.raised, one_line(result.raised.function, 40)
    inside = f" in `{function}`" if function.isidentifier() else ""
    if raised.stop:
        message, advice = why_stopped(view, raised.stop)
        finding = Finding(message, where=where, case=case, note=note, advice=advice, printed=printable(result.printed))
    elif raised.type == "NotImplementedError":
        mistake = "not-implemented"
        note = "This operation is optional: deleting its method costs nothing." if view.key.cases[position].may else ""
        finding = Finding(
            f"there is still a gap to fill{inside}", mistake, where, note=note, advice=view.advice(mistake)
        )
    elif not raised.place and (uncallable := _uncallable(view, raised)):
        name, place = uncallable
        finding = Finding(
            f"`{name}` does not take the arguments that it is given",
            where=where,
            error=_error(raised),
            case=case,
            note=note,
            advice="Compare its parameters with the starter's, or the prompt's.",
        )
        return Lead(view.at(finding, place))
    else:
        is_syntax = raised.type in _SYNTAX
        finding = Finding(
            _headline(
                raised,
                "this line does not parse" if is_syntax else f"your code raised {one_line(raised.type, 40)}{inside}",
            ),
            where=where,
            error=_error(raised),
            case="" if is_syntax else case,
            note=note,
            advice=_ADVICE.get(raised.type, "Run this case yourself, and print what this line is given."),
            printed=printable(result.printed),
        )
    return Lead(view.at(finding, raised.place, raised.columns if finding.error else None), position)


def _uncallable(view: View, raised: Raised) -> tuple[str, Place | None] | None:
    """The name and place of the student's function, if the error says that it was called with the wrong arguments.

    None of the student's lines has run by then, so the traceback gives no place.
    """
    if raised.type != "TypeError" or not (
        named := re.match(r"(?:\S+\.)?(\w+)\(\) (missing|takes|got)", raised.message)
    ):
        return None
    places = [
        Place(part, number)
        for part, (_, each) in enumerate(view.source.all_parts())
        for number, line in enumerate(each.text.split("\n"), 1)
        if line.lstrip().startswith(f"def {named[1]}(")
    ]
    return (named[1], places[0] if len(places) == 1 else None) if places else None


def why_stopped(view: View, stop: Stop) -> tuple[str, str]:
    """The headline and the advice for a run that was stopped."""
    limits = view.key.exercise.limits
    return {
        "time": (
            f"your code ran out of processor time (the limit is {limits.cpu_seconds:g} s)",
            "Look for a loop whose condition never changes, or for work that is done again and again.",
        ),
        "waiting": ("your code timed out while waiting for something", "Take out any sleep, lock or read."),
        "memory": (
            f"your code asked for more than {limits.memory_mb} MB of memory",
            "Look for a list that never stops growing, or an array of a far larger shape than you meant.",
        ),
        "output": ("your code returned too much output", "Print the shapes of what it returns."),
        "crash": ("your code crashed the Python interpreter", "Look for a recursion that never ends."),
        "exit": ("your code made the interpreter exit before it had answered", "Take out any call that exits."),
        "garbled": ("your code wrote into the grader's own channel", "Write only with print()."),
    }[stop]


def cut_short(view: View) -> Finding:
    first: Stop = next((error.stop for error in view.seen.errors if error.stop), "exit")
    message, advice = why_stopped(view, first)
    note = f"On many cases, {message}. The checks that finished keep their points."
    return Finding("some checks were not run", file=view.source.file, note=note, advice=advice)


def _headline(raised: Raised, otherwise: str) -> str:
    return one_line(raised.message, 150) if raised.type in _OURS else otherwise


def _error(raised: Raised) -> str:
    # numpy explains a mismatch in a matrix product with a signature that helps no beginner.
    message = raised.message.replace(", with gufunc signature (n?,k),(k,m?)->(n?,m?)", "")
    return "" if raised.type in _OURS else one_line(f"{raised.type}: {message}".removesuffix(": "), 200)
