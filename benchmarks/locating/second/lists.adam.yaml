right: |
  import numpy as np


  def average(old, new, beta):
      return beta * old + (1 - beta) * new


  def unbias(moment, beta, t):
      return moment / (1 - beta**t)


  def adam(w, dw, m, v, t, settings):
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      first = average(m, dw, beta1)
      second = average(v, dw * dw, beta2)
      top = unbias(first, beta1, t)
      bottom = np.sqrt(unbias(second, beta2, t)) + eps
      return w - rate * top / bottom, first, second
wrong:
- about: Counts the steps as if from zero.
  slips:
  - replace: beta**t
    with: beta ** (t + 1)
    at:
    - return moment / (1 - beta ** (t + 1))
    kinds:
    - wrong-index
    - wrong-scale
- about: Uses the old first moment, and forgets the square root.
  slips:
  - replace: unbias(first,
    with: unbias(m,
    at:
    - top = unbias(m, beta1, t)
    kinds:
    - wrong-variable
    - stale-gradient
  - replace: np.sqrt(unbias(second, beta2, t))
    with: unbias(second, beta2, t)
    at:
    - bottom = unbias(second, beta2, t) + eps
    kinds:
    - other
