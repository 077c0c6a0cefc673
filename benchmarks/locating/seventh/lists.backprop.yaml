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
          nabla_b = [np.zeros(b.shape) for b in self.biases]
          nabla_w = [np.zeros(w.shape) for w in self.weights]

          # forward, remembering everything
          act = x
          acts = [x]
          zs = []
          for b, w in zip(self.biases, self.weights):
              z = np.dot(w, act) + b
              zs.append(z)
              act = sigmoid(z)
              acts.append(act)

          # output layer
          delta = self.cost_derivative(acts[-1], y) * sigmoid_prime(zs[-1])
          nabla_b[-1] = delta
          nabla_w[-1] = np.dot(delta, acts[-2].transpose())

          # hidden layers
          for l in range(2, len(self.weights) + 1):
              sp = sigmoid_prime(zs[-l])
              delta = np.dot(self.weights[-l + 1].transpose(), delta) * sp
              nabla_b[-l] = delta
              nabla_w[-l] = np.dot(delta, acts[-l - 1].transpose())
          return (nabla_b, nabla_w)

      def cost_derivative(self, output, y):
          return output - y


  def sigmoid_prime(z):
      return sigmoid(z) * (1 - sigmoid(z))


  def adam(w, dw, m, v, t, settings):
      """Returns the next (w, m, v). t counts the steps from 1, and eps is added after the square root."""
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      raise NotImplementedError
wrong:
- about: "The loop stops one layer short, so the first layer gets no gradient."
  slips:
  - replace: "len(self.weights) + 1)"
    with: "len(self.weights))"
    at:
    - "for l in range(2, len(self.weights)):"
    kinds: [wrong-index, missing-gradient]
- about: "Feeds the activation to a derivative that expects the weighted input."
  slips:
  - replace: "sigmoid_prime(zs[-l])"
    with: "sigmoid_prime(acts[-l])"
    at:
    - "sp = sigmoid_prime(acts[-l])"
    kinds: [wrong-variable, wrong-local-derivative]
- about: "Leaves the bias out of the forward pass inside backprop."
  slips:
  - replace: "np.dot(w, act) + b"
    with: "np.dot(w, act)"
    at:
    - "z = np.dot(w, act)"
    kinds: [wrong-forward, missing-term]
- about: "Takes target minus output, and skips the output sigmoid's derivative."
  slips:
  - replace: "return output - y"
    with: "return y - output"
    at:
    - "return y - output"
    kinds: [wrong-sign]
  - replace: " * sigmoid_prime(zs[-1])"
    with: ""
    at:
    - "delta = self.cost_derivative(acts[-1], y)"
    kinds: [activation-skipped]
