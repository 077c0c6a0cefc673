right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def squash_slope(z):
      s = sigmoid(z)
      return s - s * s


  class Network:
      def __init__(self, sizes):
          self.biases = [np.random.randn(rows, 1) for rows in sizes[1:]]
          self.weights = [np.random.randn(rows, sizes[i]) for i, rows in enumerate(sizes[1:])]

      def feedforward(self, a):
          for w, b in zip(self.weights, self.biases, strict=True):
              a = sigmoid(w @ a + b)
          return a

      def trace(self, x):
          sums, outs = [], [x]
          for k in range(len(self.weights)):
              net = np.dot(self.weights[k], outs[k]) + self.biases[k]
              sums.append(net)
              outs.append(sigmoid(net))
          return sums, outs

      def backprop(self, x, y):
          sums, outs = self.trace(x)
          depth = len(self.weights)
          deltas = [None] * depth
          miss = outs[-1] - y
          deltas[-1] = miss * squash_slope(sums[-1])
          for k in range(depth - 2, -1, -1):
              blame = np.dot(self.weights[k + 1].T, deltas[k + 1])
              deltas[k] = blame * squash_slope(sums[k])
          nabla_w = [np.dot(deltas[k], outs[k].T) for k in range(depth)]
          return deltas, nabla_w


  def blend(old, new, beta):
      return beta * old + (1 - beta) * new


  def adam(w, dw, m, v, t, settings):
      rate, beta1, beta2, eps = (settings[name] for name in ("rate", "beta1", "beta2", "eps"))
      m_next = blend(m, dw, beta1)
      v_next = blend(v, dw * dw, beta2)
      m_hat = m_next / (1 - beta1 ** t)
      v_hat = v_next / (1 - beta2 ** t)
      denom = np.sqrt(v_hat) + eps
      w_next = w - rate * m_hat / denom
      return w_next, m_next, v_next
wrong:
- about: "Corrects the old first moment rather than the new one."
  slips:
  - replace: "m_hat = m_next /"
    with: "m_hat = m /"
    at: ["m_hat = m / (1 - beta1 ** t)"]
    kinds: ["wrong-variable"]
- about: "Uses beta1 for the second moment, and puts eps inside the root."
  slips:
  - replace: "dw * dw, beta2)"
    with: "dw * dw, beta1)"
    at: ["v_next = blend(v, dw * dw, beta1)"]
    kinds: ["wrong-variable"]
  - replace: "np.sqrt(v_hat) + eps"
    with: "np.sqrt(v_hat + eps)"
    at: ["denom = np.sqrt(v_hat + eps)"]
    kinds: ["wrong-forward"]
