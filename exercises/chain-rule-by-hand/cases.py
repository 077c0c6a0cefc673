from collections.abc import Iterator
from typing import Any


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    yield {"label": "u = a * b; v = u - c; L = v * a at a = 3, b = 4, c = 5", "inputs": {}}
