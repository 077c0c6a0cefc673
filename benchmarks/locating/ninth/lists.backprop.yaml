right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def dsigmoid(z):
      return sigmoid(z) * (1 - sigmoid(z))


  class Network:
      def __init__(self, sizes):
          self.biases = [np.random.randn(rows, 1) for rows in sizes[1:]]
          self.weights = [np.random.randn(rows, sizes[i]) for i, rows in enumerate(sizes[1:])]

      def feedforward(self, a):
          for w, b in zip(self.weights, self.biases, strict=True):
              a = sigmoid(w @ a + b)
          return a

      def trace(self, x):
          zs, acts = [], [x]
          for l in range(len(self.weights)):
              z = np.dot(self.weights[l], acts[l]) + self.biases[l]
              zs.append(z)
              acts.append(sigmoid(z))
          return zs, acts

      def backprop(self, x, y):
          zs, acts = self.trace(x)
          L = len(self.weights)
          deltas = [None] * L
          deltas[L - 1] = (acts[L] - y) * dsigmoid(zs[L - 1])  # BP1
          for l in range(L - 2, -1, -1):
              pulled = np.dot(self.weights[l + 1].T, deltas[l + 1])
              deltas[l] = pulled * dsigmoid(zs[l])  # BP2
          nabla_w = [np.dot(deltas[l], acts[l].T) for l in range(L)]
          return deltas, nabla_w


  def adam(w, dw, m, v, t, settings):
      raise NotImplementedError
wrong:
- about: "Feeds the hidden activation, not its input, to the sigmoid's derivative."
  slips:
  - replace: "dsigmoid(zs[l])"
    with: "dsigmoid(acts[l + 1])"
    at:
    - "deltas[l] = pulled * dsigmoid(acts[l + 1])  # BP2"
    kinds: [wrong-variable, wrong-local-derivative]
- about: "Leaves out the output sigmoid's slope, as for cross-entropy."
  slips:
  - replace: "(acts[L] - y) * dsigmoid(zs[L - 1])"
    with: "acts[L] - y"
    at:
    - "deltas[L - 1] = acts[L] - y  # BP1"
    kinds: [activation-skipped]
- about: "Forgets the bias in the forward pass that backprop records."
  slips:
  - replace: "acts[l]) + self.biases[l]"
    with: "acts[l])"
    at:
    - "z = np.dot(self.weights[l], acts[l])"
    kinds: [wrong-forward, missing-term]
- about: "Writes the error as target minus output, and the sigmoid's slope as if z were its output."
  slips:
  - replace: "(acts[L] - y)"
    with: "(y - acts[L])"
    at:
    - "deltas[L - 1] = (y - acts[L]) * dsigmoid(zs[L - 1])  # BP1"
    kinds: [wrong-sign]
  - replace: "sigmoid(z) * (1 - sigmoid(z))"
    with: "z * (1 - z)"
    at:
    - "return z * (1 - z)"
    kinds: [wrong-local-derivative, wrong-variable]
