"""Each kind of edit: the mistake that it undoes, where to tell the student to look, and how common the mistake is."""

from typing import NamedTuple


class Change(NamedTuple):
    mistake: str
    look: str  # never says what to write
    # Where edits of several lines all repair the answer, the least far-fetched is believed.
    far_fetched: int = 1
    is_telling: bool = False  # it says more than a catch-all id does
    is_decisive: bool = False  # it says more than any symptom that is read off the numbers


_WHEN = "Look at when this line runs: its place, and its indentation."

CHANGES = {
    "sign": Change("wrong-sign", "Look at its signs."),
    "operator": Change("wrong-local-derivative", "Look at the operator.", 2),
    "order": Change("swapped-operands", "Look at the order of these."),
    "brackets": Change("wrong-local-derivative", "Look at what belongs inside which brackets.", 2),
    "extra-term": Change("wrong-local-derivative", "Ask whether each term belongs here.", 2),
    "extra-factor": Change("wrong-local-derivative", "Ask whether each factor belongs here."),
    "extra-call": Change("wrong-local-derivative", "Ask what this call is given, and whether it is needed."),
    "extra-line": Change("other", "Ask whether this line belongs here.", 2),
    "transpose": Change("misplaced-transpose", "Look at the order of the axes."),
    "axis": Change("wrong-axis", "Look at the axis.", is_telling=True, is_decisive=True),
    "keepdims": Change(
        "wrong-axis",
        "Print the shapes here: an axis that is dropped or kept changes how they broadcast.",
        is_decisive=True,
    ),
    "picked": Change("wrong-axis", "Ask what becomes of the rest of this axis."),
    "shape": Change("wrong-shape", "Look at the shape."),
    "reduction": Change("wrong-scale", "Ask whether a sum or a mean is due.", is_telling=True, is_decisive=True),
    "constant": Change("wrong-local-derivative", "Look at this number."),
    "size": Change("wrong-index", "Ask what this should count."),
    "setting": Change("other", "Look at this call's arguments."),
    "variable": Change("wrong-variable", "Ask whether this is the value that you mean.", is_telling=True),
    "function": Change("wrong-local-derivative", "Ask whether this is the function that you mean."),
    "condition": Change("wrong-condition", "Look at the condition.", is_telling=True, is_decisive=True),
    "index": Change("wrong-index", "Look at the index."),
    "bounds": Change("wrong-index", "Look at where the loop starts and stops.", is_decisive=True),
    "items": Change("wrong-index", "Look at what this loop runs over."),
    "direction": Change("wrong-order", "Look at the order in which this goes."),
    "unused-result": Change("activation-skipped", "Ask what becomes of the value that this call returns.", 3),
    "uncalled": Change("other", "Ask whether this line does anything."),
    "return": Change("other", "Ask what the function gives back when it ends here."),
    "operands": Change("missing-gradient", "Ask what this result records about where it came from."),
    "repeat": Change("wrong-condition", "Ask how many times this must happen."),
    "accumulate": Change("overwritten-gradient", "Ask what becomes of the value that was there before."),
    "overwrite": Change("stale-gradient", "Ask whether the value that was there before should count."),
    "repeats": Change("overwritten-gradient", "Ask what this does when an index occurs twice."),
    "alias": Change("other", "Ask which other names refer to the same array.", 3),
    "start": Change("other", "Look at the value that this starts from."),
    "running-maximum": Change("wrong-condition", "Look at the value that this starts from."),
    "place": Change("other", _WHEN, 2),
    "place-of-scaling": Change("wrong-scale", _WHEN),
    "place-of-reset": Change("stale-gradient", _WHEN),
    "place-of-share": Change("missing-gradient", _WHEN),
    "verdicts": Change("incomplete-check", "Ask what becomes of the earlier verdicts."),
    "seen": Change("wrong-order", "A step is missing here: ask what this test can ever find.", 2),
    "saved": Change("missing-term", "A step is missing here: ask what the next call will know of this value.", 2),
    "restored": Change("wrong-nudge", "A step is missing here: ask what the loop's next turn starts from.", 2),
    "scale": Change("wrong-scale", "A factor is missing here, or is one too many."),
    "factor": Change("wrong-local-derivative", "A factor is missing here."),
    "slope": Change("activation-skipped", "A derivative is missing here."),
    "term": Change("missing-term", "A term is missing here."),
    "call": Change("wrong-local-derivative", "A step is missing here.", 2),
    "formula": Change("wrong-local-derivative", "Derive this part again.", 3),
}
