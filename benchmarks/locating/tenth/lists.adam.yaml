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


  def moving_average(old, new, beta):
      return beta * old + (1 - beta) * new


  def adam(w, dw, m, v, t, settings):
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      m_next = moving_average(m, dw, beta1)
      v_next = moving_average(v, dw * dw, beta2)
      # bias correction
      m_hat = m_next / (1 - beta1 ** t)
      v_hat = v_next / (1 - beta2 ** t)
      direction = m_hat / (np.sqrt(v_hat) + eps)
      w_next = w - rate * direction
      return w_next, m_next, v_next
wrong:
- about: Returns the bias-corrected moments as the state.
  slips:
  - replace: return w_next, m_next, v_next
    with: return w_next, m_hat, v_hat
    at:
    - return w_next, m_hat, v_hat
    kinds:
    - wrong-variable
- about: Corrects v with beta1, and steps uphill.
  slips:
  - replace: (1 - beta2 ** t)
    with: (1 - beta1 ** t)
    at:
    - v_hat = v_next / (1 - beta1 ** t)
    kinds:
    - wrong-variable
    - wrong-scale
  - replace: w - rate
    with: w + rate
    at:
    - w_next = w + rate * direction
    kinds:
    - wrong-sign
