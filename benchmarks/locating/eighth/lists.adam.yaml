right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def moving_average(old, new, beta):
      return beta * old + (1 - beta) * new


  def adam(w, dw, m, v, t, settings):
      """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      new_m = moving_average(m, dw, beta1)
      new_v = moving_average(v, dw * dw, beta2)
      m_hat = new_m / (1 - beta1 ** t)
      v_hat = new_v / (1 - beta2 ** t)
      step = m_hat / (np.sqrt(v_hat) + eps)
      new_w = w - rate * step
      return new_w, new_m, new_v
wrong:
- about: Returns the bias-corrected moments as the state for the next step.
  slips:
  - replace: return new_w, new_m, new_v
    with: return new_w, m_hat, v_hat
    at:
    - return new_w, m_hat, v_hat
    kinds:
    - wrong-variable
    - wrong-scale
- about: Corrects the second moment with beta1, and steps uphill.
  slips:
  - replace: (1 - beta2 ** t)
    with: (1 - beta1 ** t)
    at:
    - v_hat = new_v / (1 - beta1 ** t)
    kinds:
    - wrong-variable
    - wrong-scale
  - replace: w - rate * step
    with: w + rate * step
    at:
    - new_w = w + rate * step
    kinds:
    - wrong-sign
