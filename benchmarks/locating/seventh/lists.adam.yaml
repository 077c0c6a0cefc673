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
          """Returns (nabla_b, nabla_w): the gradients of half the squared error, layer by layer."""
          raise NotImplementedError


  def ema(old, new, decay):
      return decay * old + (1 - decay) * new


  def adam(w, dw, m, v, t, settings):
      """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      m_new = ema(m, dw, beta1)
      v_new = ema(v, np.square(dw), beta2)
      # bias correction
      m_hat = m_new / (1 - beta1 ** t)
      v_hat = v_new / (1 - beta2 ** t)
      step = rate * m_hat / (np.sqrt(v_hat) + eps)
      return w - step, m_new, v_new
wrong:
- about: "Corrects the second moment with the first moment's decay."
  slips:
  - replace: "(1 - beta2 ** t)"
    with: "(1 - beta1 ** t)"
    at:
    - "v_hat = v_new / (1 - beta1 ** t)"
    kinds: [wrong-variable, wrong-scale]
- about: "Puts eps inside the root, and returns the corrected first moment as the state."
  slips:
  - replace: "(np.sqrt(v_hat) + eps)"
    with: "np.sqrt(v_hat + eps)"
    at:
    - "step = rate * m_hat / np.sqrt(v_hat + eps)"
    kinds: [wrong-forward]
  - replace: "return w - step, m_new"
    with: "return w - step, m_hat"
    at:
    - "return w - step, m_hat, v_new"
    kinds: [wrong-variable, wrong-scale]
