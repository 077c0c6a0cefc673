from collections.abc import Iterator
from typing import Any

# Of 2,000 elements, the share that is dropped has a standard deviation of at most 0.011.
LEEWAY = 0.08
SOME = "some are kept and some dropped"
MASKS = ["rows get different masks", "columns get different masks", "calls get different masks"]
SLOPES = ["slope at kept elements", "slope at dropped elements"]
AT_ZEROS = ["largest slope at zeros", "smallest slope at zeros"]


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    def inputs(p: float, *shape: int, backward: bool = False) -> dict[str, Any]:
        """Small whole numbers and never 0, so that a 0 in the output is a dropped element."""
        size = draw.size(round=True)
        dout = {"dout": size.array(*shape)} if backward else {}
        return dout | {"x": size.array(*shape), "p": p, "seed": int(draw.rng.integers(10**6))}

    shape: tuple[int, ...]
    twice = {"call": "twice", "outputs": ["out", "again"], "label": "training"}
    for p, shape in ((0.25, (8, 60)), (0.6, (2, 4, 60))):
        yield {**twice, "check": "mask", "stage": "drops", "inputs": inputs(p, *shape), "measured": [SOME]}
        differ = {"check": "mask", "stage": "masks", "needs": ["drops"], "measured": MASKS}
        yield {**twice, **differ, "inputs": inputs(p, *shape)}
    for p, shape in ((0.2, (40, 50)), (0.75, (2000,))):
        rule = {"share dropped": {"value": p, "tolerance": LEEWAY / (2 * p)}}
        share = {"check": "mask", "needs": ["masks"], "measured": list(rule), "expect": rule}
        yield {**twice, **share, "inputs": inputs(p, *shape)}

    yield {**twice, "check": "mask", "needs": ["masks"], "inputs": inputs(0.0, 4, 5), "measured": ["share dropped"]}

    for p, shape in ((0.3, (8, 60)), (0.75, (2, 4, 60))):
        kept = {
            "check": "forward",
            "stage": "forward",
            "needs": ["drops"],
            "measured": [SOME, "scale of kept elements"],
        }
        yield {**twice, **kept, "label": "training (a scale is out / x)", "inputs": inputs(p, *shape)}
        given = inputs(p, *shape, backward=True)
        x = given["x"]
        for label, changes, measured in (
            ("training on a positive x", {"x": abs(x)}, SLOPES),
            ("training on an x of both signs", {}, SLOPES),
            ("training on an x with zeros, as after a ReLU", {"x": x.clip(0)}, AT_ZEROS),
            ("two forward passes, and then the first one's backward pass", {"x": abs(x), "layers": 2}, SLOPES),
        ):
            yield {
                "label": f"{label} (a slope is dx / dout)",
                "check": "backward",
                "needs": ["forward"],
                "inputs": given | changes,
                "outputs": ["out", "dx"],
                "measured": measured,
            }
    for p, shape in ((0.5, (2, 3)), (0.3, (4, 5, 2))):
        yield {
            "label": "after training",
            "check": "inference",
            "needs": ["drops"],  # or doing nothing at all would earn it
            "inputs": inputs(p, *shape, backward=True) | {"training": False},
            "outputs": ["out", "dx"],
            "measured": ["out equals x", "dx equals dout"],
        }
