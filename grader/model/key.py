"""Everything needed to judge and diagnose one exercise, as plain data and without its solution."""

from functools import cached_property
from typing import Literal

from msgspec import Struct, json

from grader.model.call import Call
from grader.model.exercise import Exercise
from grader.model.observation import Output

KEY_FORMAT = 2  # handouts and gradebooks store keys: stored_key.py reads the older formats

# close: within the tolerance. below: under the value. order: a permutation that keeps the pairs in `before`.
# equal: the same data. shown: drawn beside the student's, and not marked.
Criterion = Literal["close", "below", "order", "equal", "shown"]


class Expected(Struct, frozen=True, omit_defaults=True):
    check: str
    value: Output
    rule: Criterion = "close"
    tolerance: bytes = b""  # float64, one for each element
    tolerance32: bytes = b""  # the same, for an answer in float32
    wrt: str | None = None  # if this is a gradient: the input, by its name in values.trees.leaves
    axes: tuple[str, ...] = ()
    before: tuple[tuple[int | str, int | str], ...] = ()
    exact_shape: bool = False  # otherwise (1, n) is accepted for (n,), and (1,) for a number
    marked: bool = True  # false where another case marks it, and it only helps to explain this one
    after_step: int = 0  # of an optimiser, counted from 1
    moves: str = ""  # the parameter or state that the optimiser moves


class Stage(Struct, frozen=True, array_like=True):
    """A group of cases. Authors write it as text: "sub:reflected/local", "add/broadcast/local" or "general"."""

    operation: str
    form: str = ""  # another way to write the operation, such as `3 - a`
    aspect: str = ""  # what is asked of it: see kinds/scalar_operations.py
    operands: str = ""  # of which sort they are, where an operation is tried on several

    @classmethod
    def parse(cls, text: str) -> "Stage":
        written, _, rest = text.partition("/")
        operands, _, aspect = rest.rpartition("/")
        operation, _, form = written.partition(":")
        return cls(operation, form, aspect, operands)


class Hypothesis(Struct, frozen=True, array_like=True):
    """A way to go wrong whose results a key holds. See keys/alternatives.py."""

    kind: Literal["mistake", "without", "transposed", "upstream-ones", "last-share", "first-share"]
    inputs: tuple[str, ...] = ()  # those that are set to 0, or transposed
    mistake: int = 0  # a position in Key.mistakes


class Alternative(Struct, frozen=True, array_like=True):
    hypothesis: Hypothesis
    outputs: dict[str, Output]  # of a known mistake, only those that are wrong


class Case(Struct, frozen=True, omit_defaults=True, dict=True):
    label: str  # the kind of case, in words that give none of its numbers away
    call: Call
    expected: dict[str, Expected]
    fresh: bool = False

    # A check needs a pass in each of its stages. A case without a stage can fail a check but not earn it.
    stage: Stage | None = None
    # The case counts only if these stages pass, so that one bug does not lose points twice.
    needs: tuple[Stage, ...] = ()
    spare: bool = False  # a fallback, which counts only if no other case of its stage can
    may: Literal["", "be-absent", "raise"] = ""

    # Three roles carry no marks, and each varies the case `back` places before it. A nudge moves the inputs a
    # little, to measure the slope of the student's own forward. A twin moves only their last bits. An extreme has
    # a huge input, for a note about overflow.
    role: Literal["graded", "nudge", "twin", "extreme"] = "graded"
    back: int = 0

    measured: tuple[str, ...] = ()  # outputs that are worked out again, away from the student's code
    program: str = ""  # an engine's program, as it is shown
    nodes: Output | None = None  # the right value and gradient of each of its nodes
    sizes: dict[str, int] = {}
    batch_axis: str = ""  # the size that counts examples
    alternatives: tuple[Alternative, ...] = ()
    autograd: tuple[str, ...] = ()  # what the solution itself leaves to torch's autograd
    landmarks: tuple[tuple[int, float], ...] = ()  # fingerprints of the values that right answers work out on the way
    other_variants: dict[int, dict[str, Output]] = {}  # by number, what their solutions return

    @cached_property
    def request(self) -> str:
        """The call, as the line that the sandbox is sent."""
        return json.encode(self.call).decode()

    @cached_property
    def checks(self) -> frozenset[str]:
        """The checks that this case can earn or lose."""
        return frozenset(each.check for each in self.expected.values() if each.marked and each.rule != "shown")

    @property
    def aspect(self) -> str:
        return self.stage.aspect if self.stage else ""

    def under(self, hypothesis: Hypothesis) -> dict[str, Output]:
        return next((each.outputs for each in self.alternatives if each.hypothesis == hypothesis), {})


class Mistake(Struct, frozen=True, omit_defaults=True):
    id: str
    advice: str
    says: str = ""


class Key(Struct, frozen=True):
    format: int
    digest: str  # of all that decides a mark. Wording is left out, so fixing a typo regrades nobody
    exercise: Exercise
    cases: tuple[Case, ...]  # the public ones first
    mistakes: tuple[Mistake, ...]
    catalogue: dict[str, Mistake]  # the course's words for each mistake id
    builds_on: tuple["Key", ...] = ()  # the public cases of the exercises whose answers this one's solution calls
    starters: tuple[str, ...] = ()  # with fresh cases: the fingerprints of the other exercises' starters
