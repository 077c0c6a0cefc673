right: |
  import numpy as np


  def adam(w, dw, m, v, t, settings):
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      new_m = m + (1 - beta1) * (dw - m)
      new_v = v + (1 - beta2) * (np.square(dw) - v)
      c1 = 1 - pow(beta1, t)
      c2 = 1 - pow(beta2, t)
      step_size = rate / c1
      denom = np.sqrt(new_v / c2) + eps
      new_w = w - step_size * new_m / denom
      return new_w, new_m, new_v
wrong:
- about: Corrects the second moment outside the square root.
  slips:
  - replace: np.sqrt(new_v / c2)
    with: np.sqrt(new_v) / c2
    at:
    - denom = np.sqrt(new_v) / c2 + eps
    kinds:
    - wrong-scale
    - other
- about: Squares the first moment in place of the gradient, and steps along the raw gradient.
  slips:
  - replace: np.square(dw)
    with: np.square(new_m)
    at:
    - new_v = v + (1 - beta2) * (np.square(new_m) - v)
    kinds:
    - wrong-variable
  - replace: step_size * new_m
    with: step_size * dw
    at:
    - new_w = w - step_size * dw / denom
    kinds:
    - wrong-variable
