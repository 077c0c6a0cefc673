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
          L = len(self.weights)
          acts, zs = [x], []
          for l in range(L):
              z = np.dot(self.weights[l], acts[l]) + self.biases[l]
              zs.append(z)
              acts.append(sigmoid(z))

          nabla_b = [None] * L
          nabla_w = [None] * L
          delta = self.cost_derivative(acts[-1], y) * sigmoid_prime(zs[-1])
          for l in range(L - 1, -1, -1):
              nabla_b[l] = delta
              nabla_w[l] = np.outer(delta, acts[l])
              if l > 0:
                  back = np.dot(self.weights[l].T, delta)
                  delta = back * sigmoid_prime(zs[l - 1])
          return nabla_b, nabla_w


  def ema(old, new, beta):
      return beta * old + (1 - beta) * new


  def adam(w, dw, m, v, t, settings):
      lr, eps = settings["rate"], settings["eps"]
      b1, b2 = settings["beta1"], settings["beta2"]
      m_new = ema(m, dw, b1)
      v_new = ema(v, dw * dw, b2)
      m_hat = m_new / (1 - b1 ** t)
      v_hat = v_new / (1 - b2 ** t)
      denom = np.sqrt(v_hat) + eps
      w_new = w - lr * m_hat / denom
      return w_new, m_new, v_new
wrong:
- about: Gives sigmoid_prime the activation.
  slips:
  - replace: sigmoid_prime(zs[l - 1])
    with: sigmoid_prime(acts[l])
    at:
    - delta = back * sigmoid_prime(acts[l])
    kinds:
    - wrong-variable
    - wrong-local-derivative
- about: Uses the cross-entropy's output delta.
  slips:
  - replace: ' * sigmoid_prime(zs[-1])'
    with: ''
    at:
    - delta = self.cost_derivative(acts[-1], y)
    kinds:
    - activation-skipped
- about: Stops the loop before layer 0.
  slips:
  - replace: range(L - 1, -1, -1)
    with: range(L - 1, 0, -1)
    at:
    - 'for l in range(L - 1, 0, -1):'
    kinds:
    - wrong-index
    - missing-gradient
- about: Reverses the error, and misplaces a bracket in the sigmoid's slope.
  slips:
  - replace: return output - y
    with: return y - output
    at:
    - return y - output
    kinds:
    - wrong-sign
  - replace: (1 - sigmoid(z))
    with: sigmoid(1 - z)
    at:
    - return sigmoid(z) * sigmoid(1 - z)
    kinds:
    - wrong-local-derivative
