"""Works out how to call an answer by trying each step on the solution, and seeing where each output turns up."""

import contextlib
import inspect
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any, TypeVar, cast

import msgspec
import numpy as np
from msgspec import structs

from grader.course.recipe import Recipe
from grader.course.validation import described
from grader.course.yaml_file import suggestion
from grader.kinds.draws import Draw, Drawer
from grader.kinds.oracle import SolutionFails
from grader.kinds.plan import Plan, Wanted
from grader.kinds.trusted import Trusted
from grader.model.call import Path, Step
from grader.sandbox.inside.loader import MissingName
from grader.sandbox.inside.steps import OBJECT, Steps
from grader.sandbox.inside.tensors import TORCH
from grader.values import trees

T = TypeVar("T")

MAX_SEARCHED = 500  # entries of what the solution returns
_POSITIONAL = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


class Signature:
    """A function's parameters, read so that an author need not say how each argument is passed."""

    def __init__(self, function: Any, skip: int = 0):
        """`skip` leaves out parameters that the caller does not pass, such as a Function's `ctx`."""
        try:
            parameters = list(inspect.signature(function).parameters.values())[skip:]
        except (TypeError, ValueError):  # built in, or not callable at all
            parameters = []
        self.positional = [each.name for each in parameters if each.kind in _POSITIONAL]
        self.required = [each.name for each in parameters if each.kind in _POSITIONAL and each.default is each.empty]
        self.names = [*self.positional, *(each.name for each in parameters if each.kind is each.KEYWORD_ONLY)]
        self.takes_any_name = any(each.kind is each.VAR_KEYWORD for each in parameters)

    def passing(self, names: Iterable[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Splits the names into positional and keyword arguments. Position is preferred, as students may rename."""
        names = list(names)
        has_extras = self.takes_any_name and len(names) > len(self.positional)
        if not set(names) <= set(self.names) and not has_extras:
            return tuple(names), ()
        gap = next((i for i, name in enumerate(self.positional) if name not in names), len(self.positional))
        return tuple(self.positional[:gap]), tuple(name for name in names if name not in self.positional[:gap])


def gradient_names(name: object) -> list[Any]:
    """What a course may call the gradient of an input, without having to say so."""
    return [f"d{name}", f"dLd{name}", f"grad_{name}", f"{name}_grad", name] if isinstance(name, str) else [name]


def rehearsed(plans: Callable[["Rehearsal"], T], recipe: Recipe, draw: Draw, drawer: Drawer, solution: Trusted) -> T:
    return _in_framework(recipe, lambda: plans(Rehearsal(recipe, draw, drawer, solution)))


def _in_framework(recipe: Recipe, work: Callable[[], T]) -> T:
    if recipe.spec.framework != TORCH:
        return work()
    from grader.sandbox.inside.pytorch import watched

    return watched(work, [])


class Rehearsal:
    """A trial run of the solution on one draw. The steps that are kept become the plan for calling a student's code."""

    def __init__(self, recipe: Recipe, draw: Draw, drawer: Drawer, solution: Trusted):
        self.recipe, self.spec, self.draw, self.drawer, self.solution = recipe, recipe.spec, draw, drawer, solution
        self.inputs = dict(draw.inputs)
        self.leaves = trees.leaves(self.inputs)
        roles = described(recipe, draw.mode)
        self.init, self.parameters = ([n for n in roles[r].entries if n in self.inputs] for r in ("init", "parameters"))
        own = {*self.init, *self.parameters} - roles["inputs"].entries.keys()
        self.arguments = [name for name in self.inputs if name not in own]  # of the call, and not of the object
        self.checks = [name for name in self.spec.points if name not in self.spec.modes]
        self.outputs = draw.outputs or ([draw.check] if draw.check and not draw.mode else self.checks)
        self.returns = tuple(draw.returns or self.spec.returns)
        self.gradients = {} if self.spec.kind in ("output", "step") else self._gradients()
        self.tracked: tuple[Path, ...] = ()
        self.steps: list[Step] = []
        self.wanted: dict[str, Wanted] = {}
        self.restart()

    def restart(self) -> None:
        """Runs the steps so far again, on new copies of the inputs."""
        self.live = self._run(self.steps, {})

    def supply(self, name: str, value: Any) -> None:
        """Adds a variable that the draw does not hold, such as a stand-in for the upstream."""
        self.live.variables[name] = self.live.framework.wrap_all(value, ()) if self.live.framework else value

    def input_at(self, gradient: str) -> Any:
        return reduce(lambda tree, key: tree[key], self.gradients[gradient], cast(Any, self.inputs))

    def function(self, step: Step) -> Any:
        try:
            return self.live.function(_plain(step))
        except (AttributeError, MissingName) as error:
            field = "methods" if step.of == "object" else "answer"
            raise self.recipe.error([field], f"the solution has no `{step.function}`") from error

    def passing(self, step: Step, names: Iterable[str]) -> Step:
        """The step with these variables as its arguments, passed as the solution's function takes them."""
        signature = Signature(self.function(step))
        takes, named = signature.passing(names)
        # Unknown names go in the order written. If that displaces a known one, one of them is misspelt.
        is_displaced = any(
            name in signature.names and signature.names[i : i + 1] != [name] for i, name in enumerate(takes)
        )
        for name in takes:
            if name not in signature.names and is_displaced and self.recipe.assignment:
                reason = f"the solution's `{step.function}` has no such parameter.{suggestion(name, signature.names)}"
                raise self.recipe.error(["init" if name in self.init else "inputs", name], reason)
        return structs.replace(step, takes=takes, named=named)

    def call(self, step: Step) -> Any:
        """Runs a step on the solution and returns its result. `keep` adds it to the plan."""
        self.function(step)
        with _as_redraw(self.solution):
            return self.live.call(_plain(step))

    def keep(self, step: Step, returned: Any = None, *gives: str) -> None:
        """Makes the step that was just called part of the plan."""
        self.steps.append(step := structs.replace(step, gives=gives))
        with _as_redraw(self.solution):
            self.live.give(_plain(step), returned)

    def add(self, step: Step, *gives: str) -> None:
        self.keep(step, self.call(step), *gives)

    def value_at(self, path: Path) -> Any:
        with _as_redraw(self.solution):
            return self.live.read(path)

    def read(self, name: str, path: Path, wanted: Wanted | None) -> None:
        """Makes the last step send back an output."""
        self.steps[-1] = structs.replace(self.steps[-1], reads=self.steps[-1].reads | {name: path})
        if wanted:
            self.wanted[name] = wanted

    def want_value(self, name: str, path: Path) -> None:
        """Adds an output to judge. A tree of arrays is judged leaf by leaf."""
        value, rule = self.value_at(path), self.draw.expect.get(name)
        is_tree = trees.holds_arrays(value) and not rule and not isinstance(value, np.ndarray)
        for below, _ in trees.walk(value) if is_tree else [trees.Leaf((), value)]:
            wanted = Wanted(self.draw.check or name, rule=rule)
            self.read(trees.spelled((name, *below)), self.counted_from_the_end(path, below), wanted)

    def want_gradient(self, name: str, path: Path) -> None:
        """Adds a gradient to judge. `path` leads to one array, or to a tree shaped like the input."""
        wrt = self.gradients[name]
        for leaf, (whole, _) in self.differentiated(wrt).items():
            below: Path = ()
            for key in whole[len(wrt) :]:
                theirs = self.value_at((*path, *below))
                spellings = gradient_names(key) if isinstance(theirs, Mapping) else []
                below += (next((each for each in spellings if each in theirs), key),)
            self.want_leaf(trees.spelled((name, *below)), name, leaf, self.counted_from_the_end(path, below))

    def want_leaf(self, name: str, check: str, leaf: str, path: Path) -> None:
        self.read(name, path, Wanted(self.draw.check or check, leaf))

    def want_state(self) -> None:
        """Adds the `state` outputs: what the last step left in its arguments or in the object."""
        for name in (name for name in self.spec.state if name in self.outputs):
            self.want_value(name, self.found(name, [*self.arguments, OBJECT], "state"))

    def differentiated(self, path: Path) -> dict[str, trees.Leaf]:
        """The leaves below a path that can have a gradient. Beside arrays, a plain number is a setting."""
        below = {name: leaf for name, leaf in self.leaves.items() if leaf.path[: len(path)] == path}
        if len(below) == 1:
            return below
        real = {name: leaf for name, leaf in below.items() if np.asarray(leaf.value).dtype.kind == "f"}
        return {name: leaf for name, leaf in real.items() if isinstance(leaf.value, np.ndarray)} or real

    def counted_from_the_end(self, path: Path, below: Path) -> Path:
        """The last item of a list is read as item -1, so that a list which is too long fails."""
        for key in below:
            holder = self.value_at(path)
            is_last = isinstance(holder, list | tuple) and key == len(holder) - 1
            path += (-1 if is_last else key,)
        return path

    def find(self, name: str, roots: Iterable[str], avoid: Path = ()) -> Path | None:
        """The shallowest thing of that name in these variables, other than the one at `avoid`."""
        first, *rest = name.split(".")
        variables = self.live.variables
        waiting = deque[tuple[Path, Any]](((root,), variables[root]) for root in roots if root in variables)
        for _ in range(MAX_SEARCHED):
            if not waiting:
                break
            path, value = waiting.popleft()
            if path[-1] == first and (*path, *rest) != avoid:
                return (*path, *rest)
            below = _attributes(value) if path == (OBJECT,) else trees.branches(value)
            waiting += (((*path, key), each) for key, each in below.items())
        return None

    def found(self, name: str, roots: Iterable[str], field: str = "points") -> Path:
        roots = list(roots)
        if path := self.find(name, roots):
            return path
        near = [key for root in roots for key in (root, *trees.branches(self.live.variables.get(root)))]
        hint = suggestion(name, [each for each in near if isinstance(each, str) and each != OBJECT])
        raise self.recipe.error([field], f"the solution gives nothing called `{name}`.{hint}")

    def replay(self, path: Path) -> Callable[[dict[Path, Any]], Any]:
        """What the steps so far leave at a path, as a function of changes to the inputs."""
        steps = [_plain(structs.replace(step, reads={})) for step in self.steps]
        numbers = {leaf.path for leaf in self.leaves.values() if isinstance(leaf.value, float)}

        def value(changes: dict[Path, Any]) -> Any:
            changes = {at: float(new) if at in numbers else new for at, new in changes.items()}
            return _in_framework(self.recipe, lambda: self._run(steps, changes).read(path))

        if not np.array_equal(value({}), value({}), equal_nan=True):
            reason = "the solution gives different results on the same inputs. Set every one of its `parameters`"
            raise self.recipe.error([], f"{reason} or, if it drops at random, give `dropout`")
        return value

    def plan(self, forward: Callable[[dict[Path, Any]], Any] | None = None, upstream: str | None = None) -> Plan:
        return Plan(dict(self.inputs), tuple(self.steps), dict(self.wanted), forward, upstream, tracked=self.tracked)

    def forward_alone(self) -> list[Plan]:
        """The steps so far as a call of their own, so that a backward pass which hangs or raises costs them nothing.

        Their outputs stay in the later plans, where they only help to explain.
        """
        marked = {name: each for name, each in self.wanted.items() if each.marked}
        alone = replace(self.plan(), wanted=marked)
        self.wanted = {name: replace(each, marked=False) for name, each in self.wanted.items()}
        return [alone] if marked else []

    def _run(self, steps: Iterable[Any], changes: dict[Path, Any]) -> Steps:
        call = {"inputs": trees.replaced(self.inputs, changes), "tensor": self.spec.framework, "tracked": self.tracked}
        try:
            live = Steps(self.solution.submission, self.solution.driver, call)
        except (ImportError, AttributeError) as error:
            raise self.recipe.error(["tensor"], f"the solution has no class `{self.spec.tensor}`") from error
        live.run([_plain(step) for step in steps])
        return live

    def _gradients(self) -> dict[str, Path]:
        """Each output that is a gradient, with the input, or the leaf of one, that it is the gradient of."""
        paths = {name: leaf.path for name, leaf in self.leaves.items()} | {name: (name,) for name in self.inputs}
        known = {spelling: path for name, path in paths.items() for spelling in gradient_names(name)}
        known |= paths
        tables = [name for name in self.parameters or self.inputs if trees.branches(self.inputs[name])]
        if len(tables := [name for name in tables if trees.holds_arrays(self.inputs[name])]) == 1:
            known = dict.fromkeys(("grads", "gradients"), (tables[0],)) | known
        for name, wrt in self.spec.gradients.items():
            if wrt not in paths and name in self.outputs:
                raise self.recipe.error(["gradients", name], f"there is no input `{wrt}`.{suggestion(wrt, paths)}")
            known[name] = paths.get(wrt, ())
        outputs = self.checks if self.draw.mode and not self.draw.returns else []
        return {
            name: known[name] for name in (*self.outputs, *outputs) if name in known and name not in self.spec.state
        }


def _plain(step: Any) -> Any:
    return msgspec.to_builtins(step) if isinstance(step, Step) else step


def _attributes(holder: object) -> dict[str, Any]:
    """An object's attributes, including the parameters and buffers that a torch module keeps in its own tables."""
    own = getattr(holder, "__dict__", {})
    hidden = {
        name: value for table in ("_parameters", "_buffers", "_modules") for name, value in own.get(table, {}).items()
    }
    return {name: value for name, value in own.items() if name not in ("_parameters", "_buffers", "_modules")} | hidden


@contextlib.contextmanager
def _as_redraw(solution: Trusted) -> Iterator[None]:
    try:
        yield
    except Exception as raised:
        error = solution.submission.cause(raised)
        raise SolutionFails(f"the solution raises {type(error).__name__}: {error}") from raised
