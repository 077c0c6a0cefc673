right: |
  import numpy as np

  STEP = 1e-5
  TOL = 1e-3


  def measure(loss, x):
      def quiet(z):
          return loss(z, training=False)

      slopes = np.zeros(x.shape)
      for ix in np.ndindex(*x.shape):
          e = np.zeros(x.shape)
          e[ix] = STEP
          slopes[ix] = (quiet(x + e) - quiet(x - e)) / (2 * STEP)
      return slopes


  def gradient_is_right(loss, x, claimed):
      numeric = measure(loss, x)
      gap = np.abs(numeric - claimed)
      size = np.abs(numeric) + np.abs(claimed)
      return bool(np.all(gap <= TOL * size))
wrong:
- about: "Leaves dropout on while measuring."
  slips:
  - replace: "loss(z, training=False)"
    with: "loss(z)"
    at:
    - "return loss(z)"
    kinds: [randomness-left-on]
- about: "Forgets the absolute value, so a claim that is too high passes."
  slips:
  - replace: "np.abs(numeric - claimed)"
    with: "numeric - claimed"
    at:
    - "gap = numeric - claimed"
    kinds: [incomplete-check, wrong-condition]
