right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def dsigmoid(z):
      s = sigmoid(z)
      return s * (1 - s)


  class Network:
      def __init__(self, sizes):
          self.biases = [np.random.randn(rows, 1) for rows in sizes[1:]]
          self.weights = [np.random.randn(rows, sizes[i]) for i, rows in enumerate(sizes[1:])]

      def feedforward(self, a):
          for w, b in zip(self.weights, self.biases, strict=True):
              a = sigmoid(w @ a + b)
          return a

      def remember_pass(self, x):
          acts, zs = [x], []
          for l in range(len(self.weights)):
              z = np.dot(self.weights[l], acts[l]) + self.biases[l]
              zs.append(z)
              acts.append(sigmoid(z))
          return acts, zs

      def backprop(self, x, y):
          acts, zs = self.remember_pass(x)
          last = len(self.weights) - 1
          deltas = {}
          miss = acts[-1] - y
          deltas[last] = miss * dsigmoid(zs[last])
          for l in reversed(range(last)):
              pulled_back = np.dot(self.weights[l + 1].T, deltas[l + 1])
              deltas[l] = pulled_back * dsigmoid(zs[l])
          nabla_b = [deltas[l] for l in range(last + 1)]
          nabla_w = [np.outer(deltas[l], acts[l]) for l in range(last + 1)]
          return nabla_b, nabla_w


  def adam(w, dw, m, v, t, settings):
      """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      raise NotImplementedError
wrong:
- about: Leaves the bias out of its own forward pass.
  slips:
  - replace: acts[l]) + self.biases[l]
    with: acts[l])
    at:
    - z = np.dot(self.weights[l], acts[l])
    kinds:
    - wrong-forward
    - missing-term
- about: The slope helper expects an activation but is given z.
  slips:
  - replace: s = sigmoid(z)
    with: s = z
    at:
    - s = z
    - return s * (1 - s)
    kinds:
    - wrong-local-derivative
    - wrong-variable
- about: Uses the cross-entropy shortcut for the last layer.
  slips:
  - replace: miss * dsigmoid(zs[last])
    with: miss
    at:
    - deltas[last] = miss
    kinds:
    - activation-skipped
- about: The error is target minus output, and the hidden slope is taken at the activation.
  slips:
  - replace: acts[-1] - y
    with: y - acts[-1]
    at:
    - miss = y - acts[-1]
    kinds:
    - wrong-sign
  - replace: dsigmoid(zs[l])
    with: dsigmoid(acts[l + 1])
    at:
    - deltas[l] = pulled_back * dsigmoid(acts[l + 1])
    kinds:
    - wrong-variable
    - wrong-local-derivative
