from collections.abc import Iterator
from typing import Any

# For each check: the batch axes of a and of b.
BATCHES = {
    "same-batch": [("B", "B"), ("AB", "AB"), ("", "")],
    "shared-matrix": [("B", ""), ("", "B"), ("AB", "")],
    "broadcast": [("B", "1"), ("1", "B"), ("A1", "B"), ("11", "AB")],
}
EQUAL = {"A": 2, "B": 2, "N": 2, "K": 2, "M": 2}
DIFFERENT = {"A": 2, "B": 3, "N": 2, "K": 3, "M": 4}
THIN = {"A": 2, "B": 2, "N": 1, "K": 2, "M": 1}


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def case(check: str, pair: tuple[str, str], lengths: dict[str, int]) -> dict[str, Any]:
        size = draw.size(round=lengths is EQUAL, **lengths)
        left, right = ([1 if axis == "1" else axis for axis in batch] for batch in pair)
        a, b = size.array(*left, "N", "K"), size.array(*right, "K", "M")
        return {
            "size": size,
            "label": f"shapes {a.shape} @ {b.shape}",
            "check": check,
            "stage": check,
            "needs": [] if check == "same-batch" else ["same-batch"],
            "inputs": {"a": a, "b": b},
            "returns": ["da", "db"],
            "outputs": ["da", "db"],
        }

    for check, pairs in BATCHES.items():
        for lengths in (EQUAL, DIFFERENT, THIN):
            yield from (case(check, pair, lengths) for pair in pairs[: 1 if lengths is THIN else None])

    # Each gradient alone. If the product for one is wrong, the other can still show that a broadcast is undone.
    for name, step in (("da", 1), ("db", -1)):
        yield case("same-batch", ("B", "B"), EQUAL) | {"outputs": [name], "stage": name}
        for check, axes in (("shared-matrix", ["", "B"]), ("broadcast", ["1", "AB"])):
            left, right = axes[::step]
            yield case(check, (left, right), EQUAL) | {"outputs": [name], "needs": [name]}
