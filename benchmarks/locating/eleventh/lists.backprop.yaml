right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def sigmoid_prime(z):
      return sigmoid(z) * (1 - sigmoid(z))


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
          depth = len(self.weights)

          # go forwards, writing everything down
          outs = [x]
          sums = []
          for k in range(depth):
              sums.append(np.dot(self.weights[k], outs[k]) + self.biases[k])
              outs.append(sigmoid(sums[k]))

          # now backwards
          nabla_b = [None] * depth
          nabla_w = [None] * depth
          for k in reversed(range(depth)):
              if k == depth - 1:
                  miss = outs[-1] - y
              else:
                  miss = np.dot(self.weights[k + 1].T, nabla_b[k + 1])
              nabla_b[k] = miss * sigmoid_prime(sums[k])
              nabla_w[k] = np.dot(nabla_b[k], outs[k].T)
          return nabla_b, nabla_w


  def adam(w, dw, m, v, t, settings):
      """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      raise NotImplementedError
wrong:
- about: Gives sigmoid_prime the activation instead of the weighted sum.
  slips:
  - replace: sigmoid_prime(sums[k])
    with: sigmoid_prime(outs[k + 1])
    at:
    - nabla_b[k] = miss * sigmoid_prime(outs[k + 1])
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Leaves the bias out of the recorded forward pass.
  slips:
  - replace: outs[k]) + self.biases[k])
    with: outs[k]))
    at:
    - sums.append(np.dot(self.weights[k], outs[k]))
    kinds:
    - wrong-forward
    - missing-term
- about: Passes back the error from before the sigmoid's slope.
  slips:
  - replace: .T, nabla_b[k + 1])
    with: .T, miss)
    at:
    - miss = np.dot(self.weights[k + 1].T, miss)
    kinds:
    - activation-skipped
    - wrong-variable
- about: Subtracts the output from the target, and writes the sigmoid's slope in terms of z itself.
  slips:
  - replace: outs[-1] - y
    with: y - outs[-1]
    at:
    - miss = y - outs[-1]
    kinds:
    - wrong-sign
  - replace: return sigmoid(z) * (1 - sigmoid(z))
    with: return z * (1 - z)
    at:
    - return z * (1 - z)
    kinds:
    - wrong-local-derivative
    - wrong-variable
