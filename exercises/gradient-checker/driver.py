from typing import Any

import numpy as np


def run(
    student: Any,
    x: Any,
    claimed: Any,
    weights: Any,
    frequency: float = 1.0,
    offset: float = 0.0,
    scale: float = 1.0,
    dropout: float = 0.0,
) -> Any:
    """A function cannot be sent into the sandbox, so the loss is built here from its settings."""
    chance = np.random.default_rng(0)

    def loss(x: Any, training: bool = True) -> float:
        terms = weights * np.sin(frequency * np.asarray(x))
        if training and dropout:
            terms = terms * (chance.random(terms.shape) >= dropout) / (1 - dropout)
        return float(scale * (offset + terms.sum()))

    return {"verdict": student.gradient_is_right(loss, x, claimed)}
