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
          nabla_b = [np.zeros(b.shape) for b in self.biases]
          nabla_w = [np.zeros(w.shape) for w in self.weights]
          activations = [x]
          zs = []
          for b, w in zip(self.biases, self.weights):
              z = w @ activations[-1] + b
              zs.append(z)
              activations.append(sigmoid(z))
          delta = (activations[-1] - y) * sigmoid_prime(zs[-1])
          nabla_b[-1] = delta
          nabla_w[-1] = delta @ activations[-2].T
          for l in range(2, len(self.weights) + 1):
              sp = sigmoid_prime(zs[-l])
              delta = (self.weights[-l + 1].T @ delta) * sp
              nabla_b[-l] = delta
              nabla_w[-l] = delta @ activations[-l - 1].T
          return nabla_b, nabla_w
wrong:
- about: Stops one layer early.
  slips:
  - replace: len(self.weights) + 1
    with: len(self.weights)
    at:
    - 'for l in range(2, len(self.weights)):'
    kinds:
    - wrong-index
    - missing-gradient
- about: Leaves out the output sigmoid's derivative.
  slips:
  - replace: (activations[-1] - y) * sigmoid_prime(zs[-1])
    with: activations[-1] - y
    at:
    - delta = activations[-1] - y
    kinds:
    - activation-skipped
- about: Writes the derivative as if z were already the activation.
  slips:
  - replace: sigmoid(z) * (1 - sigmoid(z))
    with: z * (1 - z)
    at:
    - return z * (1 - z)
    kinds:
    - wrong-local-derivative
    - wrong-variable
- about: Forgets the bias on the way forward, and takes the hidden slope at the activation.
  slips:
  - replace: activations[-1] + b
    with: activations[-1]
    at:
    - z = w @ activations[-1]
    kinds:
    - missing-term
    - wrong-forward
  - replace: sigmoid_prime(zs[-l])
    with: sigmoid_prime(activations[-l])
    at:
    - sp = sigmoid_prime(activations[-l])
    kinds:
    - wrong-variable
    - wrong-local-derivative
