"""A mistake: takes the nodes in the order in which it first meets them."""

from typing import Any


def outputs_first(root: Any) -> list[Any]:
    order = [root]
    for node in order:
        order += [source for source in dict.fromkeys(node.inputs) if source not in order]
    return order
