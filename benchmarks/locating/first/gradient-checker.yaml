right: |
  import numpy as np


  def gradient_is_right(loss, x, claimed):
      h = 1e-5
      numeric = np.zeros(x.shape)
      for idx in np.ndindex(x.shape):
          step = np.zeros(x.shape)
          step[idx] = h
          plus = loss(x + step, training=False)
          minus = loss(x - step, training=False)
          numeric[idx] = (plus - minus) / (2 * h)
      error = np.abs(numeric - claimed)
      size = np.abs(numeric).max()
      return bool(error.max() <= 1e-4 * size)
wrong:
- about: The second call leaves dropout on.
  slips:
  - replace: loss(x - step, training=False)
    with: loss(x - step)
    at:
    - minus = loss(x - step)
    kinds:
    - randomness-left-on
    - rejects-everything
- about: The error keeps its sign, so claims that are too high pass.
  slips:
  - replace: np.abs(numeric - claimed)
    with: numeric - claimed
    at:
    - error = numeric - claimed
    kinds:
    - incomplete-check
