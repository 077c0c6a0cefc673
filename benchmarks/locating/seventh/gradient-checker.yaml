right: |
  import numpy as np

  STEP = 1e-5
  TOLERANCE = 1e-2


  def numeric_gradient(f, x):
      result = np.zeros(x.shape)
      for idx in np.ndindex(*x.shape):
          bump = np.zeros(x.shape)
          bump[idx] = STEP
          result[idx] = (f(x + bump) - f(x - bump)) / (2 * STEP)
      return result


  def gradient_is_right(loss, x, claimed):
      def f(v):
          return loss(v, training=False)

      measured = numeric_gradient(f, x)
      gap = np.abs(measured - claimed)
      size = np.maximum(np.abs(measured), np.abs(claimed)) + 1e-30
      worst = np.max(gap / size)
      return bool(worst < TOLERANCE)
wrong:
- about: "Averages the errors, so that one bad element among many is lost."
  slips:
  - replace: "np.max(gap / size)"
    with: "np.mean(gap / size)"
    at:
    - "worst = np.mean(gap / size)"
    kinds: [incomplete-check]
- about: "Leaves dropout on while measuring."
  slips:
  - replace: "loss(v, training=False)"
    with: "loss(v)"
    at:
    - "return loss(v)"
    kinds: [randomness-left-on]
