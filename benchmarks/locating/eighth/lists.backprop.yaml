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

      def cost_derivative(self, output, y):
          return output - y

      def backprop(self, x, y):
          """Returns (nabla_b, nabla_w): the gradients of half the squared error, layer by layer."""
          nabla_b = [np.zeros(b.shape) for b in self.biases]
          nabla_w = [np.zeros(w.shape) for w in self.weights]
          # forward
          activation = x
          activations = [x]
          zs = []
          for b, w in zip(self.biases, self.weights):
              z = np.dot(w, activation) + b
              zs.append(z)
              activation = sigmoid(z)
              activations.append(activation)
          # backward
          delta = self.cost_derivative(activations[-1], y) * sigmoid_prime(zs[-1])
          nabla_b[-1] = delta
          nabla_w[-1] = np.dot(delta, activations[-2].transpose())
          for l in range(2, len(self.weights) + 1):
              sp = sigmoid_prime(zs[-l])
              delta = np.dot(self.weights[-l + 1].transpose(), delta) * sp
              nabla_b[-l] = delta
              nabla_w[-l] = np.dot(delta, activations[-l - 1].transpose())
          return (nabla_b, nabla_w)
wrong:
- about: Leaves the output sigmoid's slope out, as for a cross-entropy cost.
  slips:
  - replace: y) * sigmoid_prime(zs[-1])
    with: y)
    at:
    - delta = self.cost_derivative(activations[-1], y)
    kinds:
    - activation-skipped
- about: The loop over the hidden layers ends one layer early.
  slips:
  - replace: range(2, len(self.weights) + 1)
    with: range(2, len(self.weights))
    at:
    - 'for l in range(2, len(self.weights)):'
    kinds:
    - wrong-index
    - missing-gradient
- about: The forward pass inside backprop leaves out the bias.
  slips:
  - replace: np.dot(w, activation) + b
    with: np.dot(w, activation)
    at:
    - z = np.dot(w, activation)
    kinds:
    - wrong-forward
    - missing-term
- about: Subtracts the output from the target, and gives sigmoid_prime the activation instead of z.
  slips:
  - replace: return output - y
    with: return y - output
    at:
    - return y - output
    kinds:
    - wrong-sign
  - replace: sigmoid_prime(zs[-l])
    with: sigmoid_prime(activations[-l])
    at:
    - sp = sigmoid_prime(activations[-l])
    kinds:
    - wrong-variable
    - wrong-local-derivative
