"""Everything needed to judge and diagnose one exercise, as plain data and without its solution."""

from typing import Literal

from msgspec import Struct

from grader.model.exercise import Exercise
from grader.model.observation import Output

KEY_FORMAT = 1  # covers each case's request too, since handouts and gradebooks store them

# close: within the tolerance. below: under the value. order: a permutation that keeps the pairs in `before`.
# equal: the same data. shown: drawn beside the student's, and not marked.
Rule = Literal["close", "below", "order", "equal", "shown"]


class Expected(Struct, frozen=True, omit_defaults=True):
    check: str
    value: Output
    rule: Rule = "close"
    tolerance: bytes = b""  # float64, one for each element
    tolerance32: bytes = b""  # the same, for an answer in float32
    wrt: str | None = None  # the input, if this is a gradient
    axes: tuple[str, ...] = ()
    before: tuple[tuple[int | str, int | str], ...] = ()
    exact_shape: bool = False  # otherwise (1, n) does for (n,), and (1,) for a number


class Case(Struct, frozen=True, omit_defaults=True):
    label: str  # the kind of case, in words that give none of its numbers away
    request: str  # all that the sandbox is sent: see sandbox/inside/wire.py
    expected: dict[str, Expected]
    fresh: bool = False

    # A check needs a pass in each of its stages. A case without a stage can fail a check but not earn it.
    stage: str = ""
    # The case counts only if these stages are sound, so that a bug costs where it is and not again here.
    needs: tuple[str, ...] = ()
    spare: bool = False  # counts only if no other case of its stage does
    may: Literal["", "be-absent", "raise"] = ""

    # Two roles carry no marks, and each varies the case `back` places before it. A nudge moves the inputs a
    # little, to measure the slope of the student's own forward. A twin moves only their last bits.
    role: Literal["graded", "nudge", "twin"] = "graded"
    back: int = 0

    measured: tuple[str, ...] = ()  # outputs that the driver works out again, away from the student's code
    program: str = ""
    sizes: dict[str, int] = {}
    # What is returned under other conditions: by each known mistake ("mistake:0"), where it differs from
    # the right answer, and by the solution when its inputs are altered (see kinds/lookalikes.py).
    lookalikes: dict[str, dict[str, Output]] = {}


class Mistake(Struct, frozen=True, omit_defaults=True):
    id: str
    advice: str
    says: str = ""


class Key(Struct, frozen=True):
    format: int
    digest: str  # of the exercise, its solution, the seed and the code that built the key
    exercise: Exercise
    cases: tuple[Case, ...]  # the public ones first
    mistakes: tuple[Mistake, ...]
    catalogue: dict[str, Mistake]  # the course's words for each mistake id
