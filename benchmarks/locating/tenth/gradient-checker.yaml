right: |
  import numpy as np

  STEP = 1e-5
  LIMIT = 1e-3


  def measure(loss, x):
      slopes = np.zeros(x.shape)
      for where in np.ndindex(*x.shape):
          bump = np.zeros(x.shape)
          bump[where] = STEP
          above = loss(x + bump, training=False)
          below = loss(x - bump, training=False)
          slopes[where] = (above - below) / (2 * STEP)
      return slopes


  def gradient_is_right(loss, x, claimed):
      numeric = measure(loss, x)
      gap = np.abs(numeric - claimed)
      size = np.maximum(np.abs(numeric), np.abs(claimed)) + 1e-30
      worst = np.max(gap / size)
      return bool(worst < LIMIT)
wrong:
- about: Leaves dropout on in the second call.
  slips:
  - replace: loss(x - bump, training=False)
    with: loss(x - bump)
    at:
    - below = loss(x - bump)
    kinds:
    - randomness-left-on
- about: Forgets the absolute value, so a claim that is too large is never noticed.
  slips:
  - replace: np.abs(numeric - claimed)
    with: numeric - claimed
    at:
    - gap = numeric - claimed
    kinds:
    - incomplete-check
