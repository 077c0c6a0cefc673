right: |
  import numpy as np

  from nn.blocks import hidden_backward, hidden_forward
  from nn.layers import affine_backward, affine_forward, softmax_loss


  class TwoLayerNet:
      def __init__(self, inputs, hidden, classes, reg=0.0):
          self.reg = reg
          self.params = {
              "W1": np.random.randn(inputs, hidden) / 100,
              "b1": np.zeros(hidden),
              "W2": np.random.randn(hidden, classes) / 100,
              "b2": np.zeros(classes),
          }

      def loss(self, X, y):
          """Returns (loss, grads). The loss includes reg / 2 times the sum of the squared weights."""
          W1, b1, W2, b2 = (self.params[name] for name in ("W1", "b1", "W2", "b2"))
          hid, c1 = hidden_forward(X, W1, b1)
          scores, c2 = affine_forward(hid, W2, b2)
          data_loss, dscores = softmax_loss(scores, y)
          total = data_loss + self.penalty(W1) + self.penalty(W2)

          dhid, dW2, db2 = affine_backward(dscores, c2)
          _, dW1, db1 = hidden_backward(dhid, c1)
          dW1 = dW1 + self.reg * W1
          dW2 = dW2 + self.reg * W2
          return total, {"W1": dW1, "b1": db1, "W2": dW2, "b2": db2}

      def penalty(self, W):
          return 0.5 * self.reg * np.sum(W * W)
wrong:
  - about: "Squares the sum in the penalty."
    slips:
      - replace: "return 0.5 * self.reg * np.sum(W * W)"
        with: "return 0.5 * self.reg * np.sum(W) ** 2"
        at: ["return 0.5 * self.reg * np.sum(W) ** 2"]
        kinds: ["wrong-forward"]
  - about: "Goes back through the affine part of the hidden layer only."
    slips:
      - replace: "_, dW1, db1 = hidden_backward(dhid, c1)"
        with: "_, dW1, db1 = affine_backward(dhid, c1[0])"
        at: ["_, dW1, db1 = affine_backward(dhid, c1[0])"]
        kinds: ["activation-skipped"]
  - about: "Sends the scores back in place of their gradient."
    slips:
      - replace: "dhid, dW2, db2 = affine_backward(dscores, c2)"
        with: "dhid, dW2, db2 = affine_backward(scores, c2)"
        at: ["dhid, dW2, db2 = affine_backward(scores, c2)"]
        kinds: ["wrong-variable", "upstream-ignored"]
  - about: "Leaves W2 out of the penalty, and decays dW1 by itself."
    slips:
      - replace: "total = data_loss + self.penalty(W1) + self.penalty(W2)"
        with: "total = data_loss + self.penalty(W1)"
        at: ["total = data_loss + self.penalty(W1)"]
        kinds: ["missing-term", "wrong-forward"]
      - replace: "dW1 = dW1 + self.reg * W1"
        with: "dW1 = dW1 + self.reg * dW1"
        at: ["dW1 = dW1 + self.reg * dW1"]
        kinds: ["wrong-variable"]
