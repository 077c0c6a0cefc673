"""A small graph of whole numbers, to work on paper. A change to what is chosen changes students' problems."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any, NamedTuple

PROMPT = r"""# Your own chain rule, variant {number}

Work *forwards* through a graph to find each value. Then work *backwards* to find each gradient: how fast $L$ moves
when that value is nudged. If $x$ is used to compute $z$, then

$$\frac{{\partial L}}{{\partial x}} = \frac{{\partial L}}{{\partial z}} \cdot \frac{{\partial z}}{{\partial x}}$$

If $x$ is used in several steps, each contributes such a product, and they add up.

## Your task

On paper, work this graph at $a = {a}$, $b = {b}$ and $c = {c}$:

$${formulas}$$

The same in Python:

```python
{code}
```

Then fill in the numbers in your file: `L`, and its gradient with respect to each of the other values. `dL_du` stands
for $\partial L / \partial u$. All are whole numbers.

The feedback shows the expected numbers, so finish on paper before you ask for it.
"""
# The steps of each level, in any order. A sum may be a difference.
OPERATIONS = {"easy": ("*", "*", "+"), "medium": ("*", "*", "+", "**"), "hard": ("*", "*", "+", "+", "**")}
NAMES = {"easy": "uvL", "medium": "uvwL", "hard": "tuvwL"}
POINTS = list(permutations([-4, -3, -2, 2, 3, 4, 5], 3))  # a, b and c
LARGEST = 400


class Step(NamedTuple):
    name: str
    left: str
    operator: str
    right: str  # "2" in a square

    @property
    def code(self) -> str:
        return f"{self.left}**2" if self.operator == "**" else f"{self.left} {self.operator} {self.right}"

    @property
    def formula(self) -> str:
        return f"{self.name} = " + self.code.replace("**", "^").replace("*", r"\cdot")

    def terms(self) -> list[tuple[str, str]]:
        """Each operand, and what this step adds to its gradient."""
        upstream = "" if self.name == "L" else f"dL_d{self.name}"

        def times(slope: str) -> str:
            return " * ".join(filter(None, [upstream, slope])) or "1"

        if self.operator == "**":
            return [(self.left, times(f"2 * {self.left}"))]
        if self.operator == "*":
            return [(self.left, times(self.right)), (self.right, times(self.left))]
        return [(self.left, times("")), (self.right, self.operator.strip("+") + times(""))]


Problem = tuple[list[Step], dict[str, int]]  # a graph, and a value for each input

_earlier_answers: dict[int, tuple[int, ...]] = {}  # by variant


def make(dice: Any) -> dict[str, Any]:
    graph, point = _unlike_the_earlier(dice)
    terms = _terms(graph)
    names = ["L", *(f"dL_d{name}" for name in terms)]
    code = "\n".join(f"{step.name} = {step.code}" for step in graph)
    formulas = r" \qquad ".join(step.formula for step in graph)
    label = code.replace("\n", "; ") + " at " + ", ".join(f"{name} = {value}" for name, value in point.items())
    twice = next(name for name in terms if terms[name][1:])
    forgotten = {"replace": _line(twice, terms[twice]), "with": _line(twice, terms[twice][-1:])}
    advice = f"Count the arrows that leave {twice}. What comes back along each?"
    return {
        "prompt.md": PROMPT.format(number=dice.number, formulas=formulas, code=code, **point),
        "starter.py": f"# {label}.\n"
        "# TODO: work the graph on paper, and put a number in place of each None.\n\n"
        + "".join(f"{name} = None\n" for name in names),
        "solution.py": _solution(graph, point),
        "cases.py": f"def cases(draw):\n    yield {{'label': {label!r}, 'inputs': {{}}}}\n",
        "driver.py": f"def run(student):\n    return {{name: getattr(student, name) for name in {names}}}\n",
        "answer": names,
        "points": dict.fromkeys(names, 1),
        "path": [[name] for name in names],
        "mistakes": [{"id": "overwritten-gradient", "try": advice, **forgotten}],
    }


def _unlike_the_earlier(dice: Any) -> Problem:
    """Two problems of such small numbers may well have the same answers."""
    taken: set[tuple[int, ...]] = set()
    for each in dice.earlier():
        if each.number not in _earlier_answers:
            _earlier_answers[each.number] = _answers(*_unlike(taken, each))
        taken.add(_earlier_answers[each.number])
    return _unlike(taken, dice)


def _unlike(taken: set[tuple[int, ...]], dice: Any) -> Problem:
    return next(each for each in _candidates(dice) if _suits_paper(*each) and _answers(*each) not in taken)


def _candidates(dice: Any) -> Iterator[Problem]:
    """Each step takes the one before it. There are more places for an operand than inputs, so some value is reused."""
    names = NAMES[dice.level]
    orders = sorted(each for each in set(permutations(OPERATIONS[dice.level])) if each[-1] != "+")
    point = dict(zip("abc", dice.distinct(POINTS), strict=True))
    for _ in range(10_000):
        graph: list[Step] = []
        for i, (name, operator) in enumerate(zip(names, dice.choice(orders), strict=True)):
            operands = [names[i - 1], dice.choice("abc" + names[: i - 1])] if i else ["a", "b"]
            if operator == "+":
                operator, operands = dice.choice("+-"), dice.shuffled(operands) if i else operands
            graph.append(Step(name, operands[0], operator, "2" if operator == "**" else operands[1]))
        yield graph, point


def _suits_paper(graph: list[Step], point: dict[str, int]) -> bool:
    """Every input is used, and no number is large. None is 0 or 1, or repeats, which would let a wrong rule pass."""
    terms = _terms(graph)
    if not all(terms.values()) or max(map(len, terms.values())) > 2:
        return False
    numbers = _numbers(graph, point)
    values = [numbers[name] for name in (*terms, "L")]
    shares = [eval(term, {}, numbers) for each in terms.values() for term in each]
    are_modest = all(2 <= abs(each) <= LARGEST for each in (*numbers.values(), *shares))
    return are_modest and len(set(values)) == len(values)


def _numbers(graph: list[Step], point: dict[str, int]) -> dict[str, int]:
    numbers: dict[str, int] = {}
    exec(_solution(graph, point), {}, numbers)
    return numbers


def _answers(graph: list[Step], point: dict[str, int]) -> tuple[int, ...]:
    return tuple(number for name, number in _numbers(graph, point).items() if "L" in name)


def _terms(graph: list[Step]) -> dict[str, list[str]]:
    """The terms of each value's gradient, from L back."""
    terms: dict[str, list[str]] = {name: [] for name in reversed(["a", "b", "c", *(s.name for s in graph[:-1])])}
    for name, term in (each for step in reversed(graph) for each in step.terms()):
        terms[name].append(term)
    return terms


def _solution(graph: list[Step], point: dict[str, int]) -> str:
    inputs = "".join(f"{name} = {value}\n" for name, value in point.items())
    forward = "".join(f"{step.name} = {step.code}\n" for step in graph)
    return f"{inputs}{forward}\n" + "".join(_line(name, terms) for name, terms in _terms(graph).items())


def _line(name: str, terms: list[str]) -> str:
    return f"dL_d{name} = {' + '.join(terms)}\n".replace("+ -", "- ")
