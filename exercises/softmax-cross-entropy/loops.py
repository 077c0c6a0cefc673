import math
from typing import Any


def softmax_cross_entropy(scores: Any, y: Any) -> Any:
    loss, dscores = 0.0, []
    for row, label in zip(scores, y, strict=True):
        row -= max(row)
        total = sum(math.exp(score) for score in row)
        loss += (math.log(total) - row[label]) / len(y)
        dscores.append([(math.exp(score) / total - (c == label)) / len(y) for c, score in enumerate(row)])
    return loss, dscores
