"""Trees of arrays: dicts, lists and tuples, nested in any way."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from msgspec import structs

from grader.model.call import Call, Path, Upstream
from grader.sandbox.inside import wire


class Leaf(NamedTuple):
    path: Path
    value: Any


def holds_arrays(tree: Any) -> bool:
    if isinstance(tree, Mapping | list | tuple):
        return any(map(holds_arrays, tree.values() if isinstance(tree, Mapping) else tree))
    return isinstance(tree, np.ndarray)


def branches(tree: Any) -> dict[Any, Any]:
    """A tree's children by key or position. Empty for a leaf; a list of plain numbers counts as a leaf."""
    if isinstance(tree, Mapping):
        return dict(tree) if all(isinstance(key, str | int) for key in tree) else {}
    return dict(enumerate(tree)) if isinstance(tree, list | tuple) and holds_arrays(tree) else {}


def walk(tree: Any, path: Path = ()) -> Iterator[Leaf]:
    if not (below := branches(tree)):
        yield Leaf(path, tree)
    for key, branch in below.items():
        yield from walk(branch, (*path, key))


def leaves(inputs: Mapping[str, Any]) -> dict[str, Leaf]:
    """Each leaf under the shortest name that tells it from the others: `x`, `W1`, `weights[0]`, `v['W1']`."""
    found = [leaf for name, tree in inputs.items() for leaf in walk(tree, (name,))]
    uses = Counter(leaf.path[-1] for leaf in found)
    uses.update(name for name, tree in inputs.items() if branches(tree))
    return {
        last if isinstance(last := leaf.path[-1], str) and uses[last] == 1 else spelled(leaf.path): leaf
        for leaf in found
    }


def spelled(path: Path) -> str:
    return str(path[0]) + "".join(f"[{key!r}]" for key in path[1:])


def replaced(tree: Any, changes: Mapping[Path, Any], path: Path = ()) -> Any:
    """A copy, arrays included, with other values at these paths."""
    if path in changes:
        return changes[path]
    if isinstance(tree, dict):
        return {key: replaced(branch, changes, (*path, key)) for key, branch in tree.items()}
    if isinstance(tree, list | tuple):
        items = [replaced(branch, changes, (*path, i)) for i, branch in enumerate(tree)]
        return tuple(items) if isinstance(tree, tuple) else items
    return tree.copy() if isinstance(tree, np.ndarray) else tree


def arguments_of(call: Call) -> dict[str, Any]:
    """The upstream, if there is one, and then the inputs."""
    upstream = {call.upstream.name: call.upstream.value} if call.upstream else {}
    return {name: wire.unpacked(value) for name, value in (upstream | call.inputs).items()}


def with_values(call: Call, changes: Mapping[Path, Any]) -> Call:
    """The same call with other values for some leaves of its arguments."""
    packed = {name: wire.packed(value) for name, value in replaced(arguments_of(call), changes).items()}
    upstream = call.upstream and Upstream(call.upstream.name, packed.pop(call.upstream.name))
    return structs.replace(call, inputs=packed, upstream=upstream)
