right: |
  import numpy as np


  def blend(old, new, beta):
      return beta * old + (1 - beta) * new


  def adam(w, dw, m, v, t, settings):
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      m = blend(m, dw, beta1)
      v = blend(v, dw * dw, beta2)
      m_hat = m / (1 - beta1**t)
      v_hat = v / (1 - beta2**t)
      w = w - rate * m_hat / (np.sqrt(v_hat) + eps)
      return w, m, v
wrong:
  - about: "Returns the corrected moments as the state."
    slips:
      - replace: "return w, m, v"
        with: "return w, m_hat, v_hat"
        at: ["return w, m_hat, v_hat"]
        kinds: ["wrong-variable"]
  - about: "Uses beta1 for the second moment, and drops the power in the first correction."
    slips:
      - replace: "v = blend(v, dw * dw, beta2)"
        with: "v = blend(v, dw * dw, beta1)"
        at: ["v = blend(v, dw * dw, beta1)"]
        kinds: ["wrong-variable", "wrong-forward"]
      - replace: "m_hat = m / (1 - beta1**t)"
        with: "m_hat = m / (1 - beta1)"
        at: ["m_hat = m / (1 - beta1)"]
        kinds: ["wrong-scale", "wrong-forward"]
