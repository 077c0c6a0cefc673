right: |
  import numpy as np


  def sigmoid(z):
      return 1 / (1 + np.exp(-z))


  def sigmoid_prime(z):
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

      def backprop(self, x, y):
          acts, zs = [x], []
          for W, bias in zip(self.weights, self.biases):
              zs.append(W @ acts[-1] + bias)
              acts.append(sigmoid(zs[-1]))
          nabla_b, nabla_w = [], []
          err = acts[-1] - y
          for k in reversed(range(len(zs))):
              delta = err * sigmoid_prime(zs[k])
              nabla_b.insert(0, delta)
              nabla_w.insert(0, delta @ acts[k].T)
              err = self.weights[k].T @ delta
          return nabla_b, nabla_w
wrong:
  - about: "Takes the sigmoid's slope at the activation."
    slips:
      - replace: "delta = err * sigmoid_prime(zs[k])"
        with: "delta = err * sigmoid_prime(acts[k + 1])"
        at: ["delta = err * sigmoid_prime(acts[k + 1])"]
        kinds: ["wrong-variable", "wrong-local-derivative"]
  - about: "Passes the error back from before the sigmoid's slope."
    slips:
      - replace: "err = self.weights[k].T @ delta"
        with: "err = self.weights[k].T @ err"
        at: ["err = self.weights[k].T @ err"]
        kinds: ["wrong-variable", "activation-skipped"]
  - about: "Leaves the bias out of the forward pass."
    slips:
      - replace: "zs.append(W @ acts[-1] + bias)"
        with: "zs.append(W @ acts[-1])"
        at: ["zs.append(W @ acts[-1])"]
        kinds: ["missing-term", "wrong-forward"]
  - about: "Reverses the error, and gets the helper's formula wrong."
    slips:
      - replace: "err = acts[-1] - y"
        with: "err = y - acts[-1]"
        at: ["err = y - acts[-1]"]
        kinds: ["wrong-sign"]
      - replace: "return s * (1 - s)"
        with: "return s * (1 - z)"
        at: ["return s * (1 - z)"]
        kinds: ["wrong-local-derivative", "wrong-variable"]
