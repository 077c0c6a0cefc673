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


  def ewma(previous, latest, decay):
      return decay * previous + (1 - decay) * latest


  def adam(w, dw, m, v, t, settings):
      """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      m_new = ewma(m, dw, beta1)
      v_new = ewma(v, np.square(dw), beta2)
      m_adj = m_new / (1 - beta1 ** t)
      v_adj = v_new / (1 - beta2 ** t)
      change = rate * m_adj / (np.sqrt(v_adj) + eps)
      return w - change, m_new, v_new
wrong:
- about: Returns the bias-corrected moments as the next state.
  slips:
  - replace: w - change, m_new, v_new
    with: w - change, m_adj, v_adj
    at:
    - return w - change, m_adj, v_adj
    kinds:
    - wrong-variable
- about: Corrects v with beta1, and puts eps under the root.
  slips:
  - replace: (1 - beta2 ** t)
    with: (1 - beta1 ** t)
    at:
    - v_adj = v_new / (1 - beta1 ** t)
    kinds:
    - wrong-variable
    - wrong-scale
  - replace: (np.sqrt(v_adj) + eps)
    with: np.sqrt(v_adj + eps)
    at:
    - change = rate * m_adj / np.sqrt(v_adj + eps)
    kinds:
    - wrong-forward
    - wrong-scale
