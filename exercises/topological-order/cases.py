from collections.abc import Iterator
from typing import Any

Graph = dict[str, list[str]]

TREES: list[tuple[str, Graph]] = [
    ("L = a * b", {"L": ["a", "b"]}),
    ("t = a * b; L = t + c", {"L": ["t", "c"], "t": ["a", "b"]}),
    ("a result that is itself an input", {"L": []}),
]
SHARED: list[tuple[str, Graph]] = [
    ("t = a * b; u = t * c; L = t + u", {"L": ["t", "u"], "u": ["t", "c"], "t": ["a", "b"]}),
    ("t = a * b; u = t * c; L = u + t", {"L": ["u", "t"], "u": ["t", "c"], "t": ["a", "b"]}),
    ("t = a * a; L = t + t", {"L": ["t", "t"], "t": ["a", "a"]}),
    ("u = a * b; v = a * b; L = u + v", {"L": ["u", "v"], "u": ["a", "b"], "v": ["a", "b"]}),
]


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def case(check: str, label: str, graph: Graph, *needs: str, **more: int) -> dict[str, Any]:
        before = [(name, operand) for name, operands in graph.items() for operand in operands]
        expect = {"order": {"order": [] if check == "each-once" else before}}
        counts = {"check": check, "stage": check, "needs": needs}
        return {"label": label, "inputs": {"graph": graph, **more}, "outputs": ["order"], "expect": expect, **counts}

    def both_ways(check: str, label: str, graph: Graph, *needs: str, **more: int) -> Iterator[dict[str, Any]]:
        """Confusing nodes that hold equal numbers is charged in `trees`, and not again."""
        yield case(check, label, graph, *needs, "trees", **more)
        yield case(check, label, graph, *needs, equal_numbers=False, **more)

    for label, graph in TREES:
        yield case("trees", label, graph)
    # This tells code that confuses equal numbers from code that never gets past the result.
    yield case("trees", *TREES[1], equal_numbers=False)
    for size in (6, 9, 12):
        yield case("trees", "a random tree", _random_graph(draw.rng, size, shortcuts=0))
    graphs = SHARED + [("a random graph", _random_graph(draw.rng, size, size // 2)) for size in range(5, 13)]
    for label, graph in graphs:
        yield case("each-once", label, graph, equal_numbers=False)
        yield from both_ways("shared", label, graph, "each-once")
    # Trees, so that a fault with shared nodes is not charged a second time.
    yield from both_ways("again", "L = a * b, sorted twice", TREES[0][1], calls=2)
    for size in (8, 10):
        yield from both_ways("again", "a random tree, sorted twice", _random_graph(draw.rng, size, 0), calls=2)


def _random_graph(rng: Any, size: int, shortcuts: int) -> Graph:
    """Neither the names nor the order of the entries says anything about a valid order."""
    names = ["L", *map(str, rng.permutation(list("abcdefghijkmnpqrstuv"))[: size - 1])]
    edges = [(int(rng.integers(max(i - 3, 0), i)), i) for i in range(1, size)]
    edges += [tuple(sorted(rng.choice(size, 2, replace=False))) for _ in range(shortcuts)]
    graph: Graph = {}
    for user, operand in rng.permutation(edges):
        graph.setdefault(names[user], []).append(names[operand])
    return graph
