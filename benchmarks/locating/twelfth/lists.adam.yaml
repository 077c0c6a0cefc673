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


  def ewma(old, new, memory):
      return old + (1 - memory) * (new - old)


  def debias(estimate, memory, t):
      return estimate / (1 - memory**t)


  def adam(w, dw, m, v, t, settings):
      """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      m = ewma(m, dw, beta1)
      v = ewma(v, np.square(dw), beta2)
      first_moment = debias(m, beta1, t)
      second_moment = debias(v, beta2, t)
      noise = np.sqrt(second_moment) + eps
      w_next = w - rate * first_moment / noise
      return w_next, m, v
wrong:
- about: Corrects the second moment with beta1.
  slips:
  - replace: debias(v, beta2, t)
    with: debias(v, beta1, t)
    at:
    - second_moment = debias(v, beta1, t)
    kinds:
    - wrong-variable
    - wrong-scale
- about: Puts eps under the root, and returns the corrected first moment as the state.
  slips:
  - replace: np.sqrt(second_moment) + eps
    with: np.sqrt(second_moment + eps)
    at:
    - noise = np.sqrt(second_moment + eps)
    kinds:
    - wrong-forward
  - replace: return w_next, m, v
    with: return w_next, first_moment, v
    at:
    - return w_next, first_moment, v
    kinds:
    - wrong-variable
