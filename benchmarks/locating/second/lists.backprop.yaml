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
          outs = [x]
          for k in range(len(self.weights)):
              outs.append(sigmoid(np.dot(self.weights[k], outs[k]) + self.biases[k]))
          nabla_b, nabla_w = [], []
          da = outs[-1] - y
          for k in reversed(range(len(self.weights))):
              a = outs[k + 1]
              dz = da * a * (1 - a)
              nabla_b.insert(0, dz)
              nabla_w.insert(0, np.dot(dz, outs[k].T))
              da = np.dot(self.weights[k].T, dz)
          return nabla_b, nabla_w
wrong:
- about: Passes back the gradient from before the sigmoid step.
  slips:
  - replace: .T, dz)
    with: .T, da)
    at:
    - da = np.dot(self.weights[k].T, da)
    kinds:
    - wrong-variable
    - activation-skipped
- about: Differentiates the full squared error.
  slips:
  - replace: da = outs[-1] - y
    with: da = 2 * (outs[-1] - y)
    at:
    - da = 2 * (outs[-1] - y)
    kinds:
    - wrong-scale
- about: Collects the bias gradients last layer first.
  slips:
  - replace: nabla_b.insert(0, dz)
    with: nabla_b.append(dz)
    at:
    - nabla_b.append(dz)
    kinds:
    - wrong-index
    - wrong-shape
- about: Writes the sigmoid's derivative with a plus, and pairs dz with the layer's output.
  slips:
  - replace: a * (1 - a)
    with: a * (1 + a)
    at:
    - dz = da * a * (1 + a)
    kinds:
    - wrong-local-derivative
  - replace: outs[k].T
    with: outs[k + 1].T
    at:
    - nabla_w.insert(0, np.dot(dz, outs[k + 1].T))
    kinds:
    - wrong-index
