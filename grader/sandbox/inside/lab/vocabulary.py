"""What an edit at one spot may be made of: the values that were in scope when it ran, by their sort."""

import ast
import inspect
import itertools
import re
from collections.abc import Mapping
from functools import cached_property
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from .code import Spot

INT, FLOAT = "int", "float"
MAX_VALUES = 60
_SIZE = re.compile(r"len\(([^()]+)\)|\w+\.size\(([^()]+)\)|([^\s()]+)\.(?:size|shape\[-?\d\])")
_DOTTED_NAME = re.compile(r"[^\W\d][\w.]*")
_SET_ATTRIBUTE = re.compile(r"self\.(\w+) *=[^=]")

Sort = str | tuple[int, ...]  # an array's shape, or the name of a type


def sort_of(value: Any) -> Sort:
    if isinstance(value, int | np.integer) and not isinstance(value, bool):
        return INT
    if isinstance(value, float | np.floating):
        return FLOAT
    is_array = hasattr(type(value), "__dlpack__")  # torch's and JAX's too
    return (tuple(value.shape) or FLOAT) if is_array else type(value).__name__


def sorts_in(scope: Mapping[str, Any]) -> dict[str, Sort]:
    """Each variable, with the attributes of objects and the entries of dicts: `self.W`, `cache['A1']`."""
    found: dict[str, Sort] = {}
    waiting = [(name, value, 0) for name, value in scope.items() if name.isidentifier() and not name.startswith("__")]
    for name, value, depth in waiting:
        if value is None or isinstance(value, ModuleType | FunctionType | type) or len(found) >= MAX_VALUES:
            continue
        found[name] = sort = sort_of(value)
        if isinstance(value, dict) and depth < 2:
            waiting += ((f"{name}[{key!r}]", item, depth + 1) for key, item in value.items() if isinstance(key, str))
        elif isinstance(sort, str) and not depth and sort not in (INT, FLOAT):
            public = (each for each in getattr(type(value), "__slots__", ()) if each[0] != "_")
            slots = {each: getattr(value, each, None) for each in public}
            attributes = getattr(value, "__dict__", slots) | getattr(value, "__dict__", {}).get("_parameters", {})
            waiting += ((f"{name}.{key}", item, 1) for key, item in attributes.items() if key[0] != "_")
    return found


class Vocabulary:
    def __init__(self, spot: Spot, variables: Mapping[str, Any], value: Any, outer: Mapping[str, Any]):
        """`value` is the spot's own, and `outer` holds its file's globals."""
        self.spot, self.outer, self.nodes, self._variables = spot, outer, spot.unit.nodes, variables
        self.result = None if value is None else sort_of(value)
        self.gives_indices = type(value) is tuple and {*map(sort_of, value)} == {INT}
        self.modules = {name for name, value in outer.items() if isinstance(value, ModuleType)}
        self.numpy = next((name for name in sorted(self.modules) if outer[name] is np), "__import__('numpy')")
        constants = {name: value for name, value in outer.items() if type(value) in (int, float)}
        sorts = sorts_in(constants) | sorts_in(variables)
        self.sorts = {text.replace('"', "'"): sort for text, sort in sorts.items()}
        self.sorts |= {text.replace("'", '"'): sort for text, sort in self.sorts.items()}
        self._distinct = [text for text in self.sorts if '"' not in text]

    def of_sort(self, sort: Sort | None) -> list[str]:
        return [text for text in self._distinct if self.sorts[text] == sort]

    def like(self, text: str) -> list[str]:
        sort = self.sorts.get(text)
        alike = [*self.of_sort(FLOAT), *self.of_sort(INT)] if sort in (INT, FLOAT) else self.of_sort(sort)
        return [each for each in alike if each != text.replace('"', "'")]

    def is_number(self, text: str) -> bool:
        return self.sorts.get(text) in (INT, FLOAT) or self.is_size(text)

    def is_size(self, text: str) -> bool:
        return _SIZE.fullmatch(text) is not None

    def sizes_of(self, size: ast.expr) -> list[str]:
        """The other ways to measure what this measures."""
        found = _SIZE.fullmatch(self.spot.unit.text.of(size))
        array = next(filter(None, found.groups())) if found else ""
        return [f"len({array})", f"{self.numpy}.size({array})", f"{array}.shape[1]", f"{array}.shape[-1]"]

    def counts(self, text: str) -> bool:
        """Whether it is made of whole numbers alone."""
        return all(self.sorts.get(name) == INT for name in _DOTTED_NAME.findall(text))

    def keys_of(self, table: str) -> list[str]:
        return [
            text[len(table) + 2 : -2] for text in self._distinct if text.startswith(f"{table}['") and text[-2:] == "']"
        ]

    def functions_like(self, name: str, receiver: str | None) -> list[str]:
        """The student's other functions with as many parameters."""
        own = self.outer.get(name) if receiver is None else None
        count = own.__code__.co_argcount if isinstance(own, FunctionType) else -1
        return [each for each in self._functions(count) if each != name]

    def switches_of(self, function: str) -> list[str]:
        """Each setting that the function has on or off by default, set the other way: `training=False`."""
        found = self._variables.get(function, self.outer.get(function))
        parameters = inspect.signature(found).parameters if isinstance(found, FunctionType) else {}
        return [f"{name}={not each.default}" for name, each in parameters.items() if isinstance(each.default, bool)]

    @cached_property
    def unread(self) -> list[str]:
        return [name for name in self.spot.unit.unread if name in self.sorts][:4]

    @cached_property
    def items(self) -> list[str]:
        """Each sequence that the function indexes, with each index that it uses: `zs[k]`, `acts[k + 1]`."""
        of = self.spot.unit.text.of
        used = [each for each in self.nodes if isinstance(each, ast.Subscript) and of(each.value) in self.sorts]
        used = [each for each in used if self.sorts[of(each.value)] != "dict" and not isinstance(each.slice, ast.Slice)]
        named = [of(each.value) for each in used]
        sequences = list(dict.fromkeys([*named, *(each for name in named for each in self.like(name))]))[:10]
        indices = list(dict.fromkeys(of(each.slice) for each in used))[:6]
        indices += (f"{each} {sign} 1" for each in indices[:] if each.isidentifier() for sign in "+-")
        return [f"{sequence}[{index}]" for sequence in sequences for index in dict.fromkeys(indices)]

    @cached_property
    def stored_items(self) -> list[str]:
        """The items that the function assigns to, such as `deltas[t]`."""
        stored = (each for each in self.nodes if isinstance(each, ast.Subscript) and isinstance(each.ctx, ast.Store))
        return [each for each in dict.fromkeys(map(self.spot.unit.text.of, stored)) if each not in self.sorts][:3]

    @cached_property
    def shapes(self) -> list[str]:
        return [*(f"{each}.shape" for each in self.arrays), *self.of_sort("tuple")]

    @cached_property
    def groups(self) -> list[str]:
        """One or two of the student's own objects, as a tuple: what a graph's node may record as its operands."""
        classes = {name for name, each in self.outer.items() if isinstance(each, type)}
        own = [text for text in self._distinct if self.sorts[text] in classes and text.isidentifier()][:4]
        return [f"({', '.join(each)},)" for n in (1, 2) for each in itertools.combinations(own, n)]

    @cached_property
    def attributes(self) -> list[str]:
        """Those that the file's classes give their objects."""
        return list(dict.fromkeys(_SET_ATTRIBUTE.findall(self.spot.unit.text.text)))[:12]

    @cached_property
    def unary_functions(self) -> list[str]:
        return self._functions(1)

    @cached_property
    def activations(self) -> list[str]:
        return [f"{self.numpy}.tanh", f"{self.numpy}.exp", *self.unary_functions]

    @cached_property
    def binary_functions(self) -> list[str]:
        return self._functions(2)

    @cached_property
    def arrays(self) -> list[str]:
        return [text for text in self._distinct if isinstance(self.sorts[text], tuple)]

    @cached_property
    def floats(self) -> list[str]:
        return self.of_sort(FLOAT)

    @cached_property
    def whole_numbers(self) -> list[str]:
        return self.of_sort(INT)

    @cached_property
    def numbers(self) -> list[str]:
        return [*self.floats, *self.whole_numbers]

    @cached_property
    def like_result(self) -> list[str]:
        return self.of_sort(self.result) if self.result else self.arrays

    @cached_property
    def fitting_result(self) -> list[str]:
        """The arrays that broadcast with the spot's own value."""
        if not isinstance(shape := self.result, tuple):
            return self.arrays if self.result is None else []
        pairs = ((text, zip(self.sorts[text][::-1], shape[::-1], strict=False)) for text in self.arrays)
        return [text for text, lengths in pairs if all(a == b or 1 in (a, b) for a, b in lengths)]

    @cached_property
    def scales(self) -> list[str]:
        """Each size is offered once, under the first name that it has."""
        lengths: dict[Any, str] = {}
        for text in self.arrays:
            shape: Any = self.sorts[text]
            for name, length in [
                *((f"{text}.shape[{i}]", n) for i, n in enumerate(shape)),
                (f"{text}.size", np.prod(shape)),
            ]:
                if lengths.setdefault(length, name) != name and name.endswith("[0]"):
                    lengths.setdefault((length, "first"), name)
        sizes = [*self.whole_numbers, *lengths.values(), *(f"len({text})" for text in self.of_sort("list"))]
        return ["2", *sizes, *(f"{each} ** 0.5" for each in sizes[:6]), *(f"(1 - {each})" for each in self.floats[:6])]

    @cached_property
    def strings(self) -> list[str]:
        texts = (each.value for each in self.nodes if isinstance(each, ast.Constant) and isinstance(each.value, str))
        return [each for each in dict.fromkeys(texts) if len(each) < 20][:16]

    @cached_property
    def loose_names(self) -> list[str]:
        """The variables of comprehensions and lambdas, which are not in the function's own scope."""
        names = (each.id for each in ast.walk(self.spot.node) if isinstance(each, ast.Name))
        return [each for each in dict.fromkeys(names) if each not in self.outer][:8]

    @cached_property
    def axes(self) -> list[str]:
        return [text for text in self._distinct if "ax" in text.lower() and self.sorts[text] in (INT, "tuple")]

    @cached_property
    def vectors(self) -> list[str]:
        return [text for text in self.arrays if len(self.sorts[text]) == 1][:4]

    @cached_property
    def indices(self) -> list[str]:
        """What the function's other subscripts use, and all the rows."""
        rows = (f"{self.numpy}.arange(len({each}))" for each in self.vectors[:1])
        return [*self.whole_numbers[:6], *self.vectors, *rows]

    @cached_property
    def all_keywords(self) -> list[str]:
        """Those that the function's calls pass, as in `axis=0`."""
        return [*dict.fromkeys(self.spot.unit.text.of(each) for each in self.nodes if isinstance(each, ast.keyword))]

    @cached_property
    def settings(self) -> list[str]:
        return [each for each in self.all_keywords if not each.startswith(("axis", "keepdim", "dim"))][:4]

    def _functions(self, parameters: int) -> list[str]:
        functions = ((name, each) for name, each in self.outer.items() if isinstance(each, FunctionType))
        theirs = (
            (name, each.__code__) for name, each in functions if each.__globals__.get("__name__", "")[:5] != "numpy"
        )
        return [name for name, code in theirs if code.co_argcount == parameters and name != self.spot.unit.name][:6]
