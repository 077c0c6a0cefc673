from collections.abc import Iterator
from typing import Any

import numpy as np

# The rows and columns of the table, and the shape of the indices.
SIZES = [(3, 2, (2,)), (4, 2, (3,)), (3, 3, (3,)), (4, 1, (3,)), (5, 2, (2, 2)), (8, 4, (2, 3)), (7, 3, (3, 2))]


def cases(draw: Any) -> Iterator[dict[str, Any]]:
    for check in ("distinct", "repeated"):
        for i, (rows, columns, shape) in enumerate(SIZES):
            size = draw.size(f"{check} indices", round=i < 2, V=rows, D=columns)
            count = np.prod(shape)
            chosen = draw.rng.permutation(rows)[: count if check == "distinct" else (count + 1) // 2]
            indices = np.resize(chosen, count) if i % 2 else np.sort(np.resize(chosen, count))
            if check == "repeated" and i == len(SIZES) - 1:
                indices[:4] = 0  # more than twice, within a sentence and across two, and no row is special
            is_sentence = len(shape) == 1  # a slip with a batch of them costs only the first check
            yield {
                "size": size,
                "check": check,
                "stage": "one sentence" if check == "distinct" and is_sentence else check,
                "needs": [] if check == "distinct" else ["one sentence", *([] if is_sentence else ["distinct"])],
                "inputs": {"table": size.array("V", "D"), "indices": indices.reshape(shape)},
                "outputs": ["dtable"],
            }
