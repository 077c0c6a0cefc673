right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def dsigmoid(z):
      return np.exp(-z) / (1 + np.exp(-z)) ** 2


  class Network:
      def __init__(self, sizes):
          self.biases = [np.random.randn(rows, 1) for rows in sizes[1:]]
          self.weights = [np.random.randn(rows, sizes[i]) for i, rows in enumerate(sizes[1:])]

      def feedforward(self, a):
          for w, b in zip(self.weights, self.biases, strict=True):
              a = sigmoid(w @ a + b)
          return a

      def record(self, x):
          rates = {0: x}
          currents = {}
          for l in range(len(self.weights)):
              currents[l] = self.weights[l] @ rates[l] + self.biases[l]
              rates[l + 1] = sigmoid(currents[l])
          return currents, rates

      def backprop(self, x, y):
          """Returns (nabla_b, nabla_w): the gradients of half the squared error, layer by layer."""
          L = len(self.weights)
          currents, rates = self.record(x)

          deltas = [None] * L
          mismatch = rates[L] - y
          deltas[L - 1] = mismatch * dsigmoid(currents[L - 1])
          for l in range(L - 2, -1, -1):
              blame = self.weights[l + 1].T @ deltas[l + 1]
              deltas[l] = blame * dsigmoid(currents[l])

          nabla_w = [np.outer(deltas[l], rates[l]) for l in range(L)]
          return deltas, nabla_w


  def adam(w, dw, m, v, t, settings):
      """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      raise NotImplementedError
wrong:
- about: Leaves the biases out of the recorded forward pass.
  slips:
  - replace: rates[l] + self.biases[l]
    with: rates[l]
    at:
    - currents[l] = self.weights[l] @ rates[l]
    kinds:
    - wrong-forward
    - missing-term
- about: The sigmoid's derivative lacks the square in its denominator.
  slips:
  - replace: np.exp(-z)) ** 2
    with: np.exp(-z))
    at:
    - return np.exp(-z) / (1 + np.exp(-z))
    kinds:
    - wrong-local-derivative
- about: Evaluates the hidden slope at the activation instead of the weighted input.
  slips:
  - replace: blame * dsigmoid(currents[l])
    with: blame * dsigmoid(rates[l + 1])
    at:
    - deltas[l] = blame * dsigmoid(rates[l + 1])
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Takes the error as target minus output, and has the outer product the wrong way round.
  slips:
  - replace: rates[L] - y
    with: y - rates[L]
    at:
    - mismatch = y - rates[L]
    kinds:
    - wrong-sign
  - replace: np.outer(deltas[l], rates[l])
    with: np.outer(rates[l], deltas[l])
    at:
    - nabla_w = [np.outer(rates[l], deltas[l]) for l in range(L)]
    kinds:
    - misplaced-transpose
    - wrong-shape
    - swapped-operands
