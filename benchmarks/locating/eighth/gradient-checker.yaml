right: |
  import numpy as np

  STEP = 1e-5
  TOLERANCE = 1e-2


  def numeric_gradient(f, x):
      x = np.array(x, dtype=float)
      grad = np.zeros_like(x)
      for ix in np.ndindex(*x.shape):
          old = x[ix]
          x[ix] = old + STEP
          above = f(x)
          x[ix] = old - STEP
          below = f(x)
          x[ix] = old
          grad[ix] = (above - below) / (2 * STEP)
      return grad


  def gradient_is_right(loss, x, claimed):
      measured = numeric_gradient(lambda z: loss(z, training=False), x)
      error = np.abs(measured - claimed)
      size = np.maximum(np.abs(measured), np.abs(claimed))
      return bool(np.all(error <= TOLERANCE * size))
wrong:
- about: Leaves dropout on while measuring.
  slips:
  - replace: loss(z, training=False)
    with: loss(z)
    at:
    - 'measured = numeric_gradient(lambda z: loss(z), x)'
    kinds:
    - randomness-left-on
    - rejects-everything
- about: Forgets the absolute value, so a claim that is too large passes.
  slips:
  - replace: np.abs(measured - claimed)
    with: measured - claimed
    at:
    - error = measured - claimed
    kinds:
    - incomplete-check
