right: |
  import numpy as np


  def adam(w, dw, m, v, t, settings):
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      m = beta1 * m + (1 - beta1) * dw
      v = beta2 * v + (1 - beta2) * dw**2
      m_hat = m / (1 - beta1**t)
      v_hat = v / (1 - beta2**t)
      w = w - rate * m_hat / (np.sqrt(v_hat) + eps)
      return w, m, v
wrong:
- about: Returns the corrected moments as the state.
  slips:
  - replace: return w, m, v
    with: return w, m_hat, v_hat
    at:
    - return w, m_hat, v_hat
    kinds:
    - wrong-variable
- about: Corrects v with beta1, and leaves the power off the correction of m.
  slips:
  - replace: 1 - beta2**t
    with: 1 - beta1**t
    at:
    - v_hat = v / (1 - beta1**t)
    kinds:
    - wrong-variable
  - replace: m / (1 - beta1**t)
    with: m / (1 - beta1)
    at:
    - m_hat = m / (1 - beta1)
    kinds:
    - wrong-scale
    - other
