right: |
  import numpy as np

  STEP = 1e-5
  TOL = 1e-3


  def measure(fn, x):
      slopes = np.zeros(x.shape)
      for where in np.ndindex(*x.shape):
          bump = np.zeros(x.shape)
          bump[where] = STEP
          slopes[where] = (fn(x + bump) - fn(x - bump)) / (2 * STEP)
      return slopes


  def gradient_is_right(loss, x, claimed):
      def quiet(point):
          return loss(point, training=False)

      numeric = measure(quiet, x)
      gap = np.abs(numeric - claimed)
      size = np.abs(numeric).max() + 1e-30
      worst = gap.max() / size
      return bool(worst < TOL)
wrong:
- about: "Forgot the absolute value, so claims that are too large pass."
  slips:
  - replace: "np.abs(numeric - claimed)"
    with: "numeric - claimed"
    at: ["gap = numeric - claimed"]
    kinds: ["incomplete-check"]
- about: "Floors the denominator at 1, which makes the error absolute for small gradients."
  slips:
  - replace: "np.abs(numeric).max() + 1e-30"
    with: "max(1.0, np.abs(numeric).max())"
    at: ["size = max(1.0, np.abs(numeric).max())"]
    kinds: ["absolute-error"]
