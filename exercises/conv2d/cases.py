from collections.abc import Iterator
from typing import Any

AXES = ("N", "C", "F", "H", "W", "KH", "KW")
# The lengths of those axes, the stride and the padding.
LAYERS = [
    ("one row of pixels", (1, 1, 1, 1, 3, 1, 2), 1, 0),
    ("one small image", (1, 1, 1, 3, 3, 2, 2), 1, 0),
    ("padding", (1, 1, 1, 2, 2, 2, 2), 1, 1),
    ("a stride", (1, 1, 1, 4, 4, 2, 2), 2, 0),
    ("several images, channels and filters", (2, 2, 2, 3, 3, 2, 2), 1, 0),
    ("padding and a stride", (2, 2, 3, 3, 4, 3, 2), 2, 1),
    ("a stride that leaves pixels over", (2, 3, 2, 3, 2, 2, 2), 2, 0),
    ("wide padding", (3, 2, 2, 2, 2, 2, 3), 3, 2),
]


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for label, lengths, stride, pad in LAYERS:
        size = draw.size(label, round=lengths[0] == 1, **dict(zip(AXES, lengths, strict=True)))
        arrays = {"x": size.array("N", "C", "H", "W"), "w": size.array("F", "C", "KH", "KW"), "b": size.array("F")}
        yield {
            # With no lengths to its name, a case of one image and one channel is not passed over as evidence.
            "size": draw.size(label, round=True) if size.round else size,
            "stage": "everything at once" if pad and stride > 1 else "general",  # no point for the easy cases alone
            "inputs": arrays | {"stride": stride, "pad": pad},
        }
