right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  class Network:
      def __init__(self, sizes):
          self.biases = [np.random.randn(rows, 1) for rows in sizes[1:]]
          self.weights = [np.random.randn(rows, sizes[i]) for i, rows in enumerate(sizes[1:])]

      def feedforward(self, a):
          for w, b in zip(self.weights, self.biases, strict=True):
              a = sigmoid(w @ a + b)
          return a

      def backprop(self, x, y):
          raise NotImplementedError


  def ema(old, new, beta):
      return beta * old + (1 - beta) * new


  def adam(w, dw, m, v, t, settings):
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      m_next = ema(m, dw, beta1)
      v_next = ema(v, dw * dw, beta2)
      m_hat = m_next / (1 - beta1**t)
      v_hat = v_next / (1 - beta2**t)
      direction = m_hat / (np.sqrt(v_hat) + eps)
      return w - rate * direction, m_next, v_next
wrong:
- about: "Corrects the second moment with the first moment's beta."
  slips:
  - replace: "(1 - beta2**t)"
    with: "(1 - beta1**t)"
    at:
    - "v_hat = v_next / (1 - beta1**t)"
    kinds: [wrong-variable, wrong-scale]
- about: "Corrects the old first moment, and puts eps under the square root."
  slips:
  - replace: "m_hat = m_next /"
    with: "m_hat = m /"
    at:
    - "m_hat = m / (1 - beta1**t)"
    kinds: [wrong-variable, stale-gradient]
  - replace: "(np.sqrt(v_hat) + eps)"
    with: "np.sqrt(v_hat + eps)"
    at:
    - "direction = m_hat / np.sqrt(v_hat + eps)"
    kinds: [wrong-forward, wrong-scale]
