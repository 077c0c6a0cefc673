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
          W1, b1, W2, b2 = (self.params[name] for name in ("W1", "b1", "W2", "b2"))
          h, cache1 = hidden_forward(X, W1, b1)
          scores, cache2 = affine_forward(h, W2, b2)
          loss, dscores = softmax_loss(scores, y)
          loss += 0.5 * self.reg * (np.sum(W1 * W1) + np.sum(W2 * W2))

          grads = {}
          dh, dW2, db2 = affine_backward(dscores, cache2)
          dX, dW1, db1 = hidden_backward(dh, cache1)
          grads["W1"] = dW1 + self.reg * W1
          grads["b1"] = db1
          grads["W2"] = dW2 + self.reg * W2
          grads["b2"] = db2
          return loss, grads
wrong:
- about: Leaves the penalty out of the gradient of W2.
  slips:
  - replace: dW2 + self.reg * W2
    with: dW2
    at:
    - grads["W2"] = dW2
    kinds:
    - missing-term
- about: Goes back through the first affine layer without the ReLU.
  slips:
  - replace: hidden_backward(dh, cache1)
    with: affine_backward(dh, cache1[0])
    at:
    - dX, dW1, db1 = affine_backward(dh, cache1[0])
    kinds:
    - activation-skipped
- about: Sends the scores back in place of their gradient.
  slips:
  - replace: affine_backward(dscores,
    with: affine_backward(scores,
    at:
    - dh, dW2, db2 = affine_backward(scores, cache2)
    kinds:
    - wrong-variable
- about: Penalises only W2 in the loss, and doubles the penalty gradient of W1.
  slips:
  - replace: (np.sum(W1 * W1) + np.sum(W2 * W2))
    with: np.sum(W2 * W2)
    at:
    - loss += 0.5 * self.reg * np.sum(W2 * W2)
    kinds:
    - missing-term
    - wrong-forward
  - replace: dW1 + self.reg * W1
    with: dW1 + 2 * self.reg * W1
    at:
    - grads["W1"] = dW1 + 2 * self.reg * W1
    kinds:
    - wrong-scale
    - wrong-local-derivative
