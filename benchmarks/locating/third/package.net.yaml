right: |
  import numpy as np

  from nn.blocks import hidden_backward, hidden_forward
  from nn.layers import affine_backward, affine_forward, softmax_loss


  def l2(weights, reg):
      value = 0.0
      for w in weights:
          value += np.sum(w**2)
      return 0.5 * reg * value


  def with_decay(grad, w, reg):
      return grad + reg * w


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
          z, first = affine_forward(X, W1, b1)
          a = np.maximum(z, 0)
          out, second = affine_forward(a, W2, b2)
          data_loss, d_out = softmax_loss(out, y)
          d_a, d_W2, d_b2 = affine_backward(d_out, second)
          d_z = d_a * (z > 0)
          _, d_W1, d_b1 = affine_backward(d_z, first)
          d_W1 = with_decay(d_W1, W1, self.reg)
          d_W2 = with_decay(d_W2, W2, self.reg)
          total = data_loss + l2([W1, W2], self.reg)
          return total, {"W1": d_W1, "b1": d_b1, "W2": d_W2, "b2": d_b2}
wrong:
- about: Multiplies by the ReLU's output in place of its slope.
  slips:
  - replace: d_a * (z > 0)
    with: d_a * a
    at:
    - d_z = d_a * a
    kinds:
    - wrong-local-derivative
- about: Feeds the second layer the values from before the ReLU.
  slips:
  - replace: affine_forward(a,
    with: affine_forward(z,
    at:
    - out, second = affine_forward(z, W2, b2)
    kinds:
    - wrong-variable
    - wrong-forward
- about: Decays W2 by its own gradient, and keeps only the last weight in the penalty.
  slips:
  - replace: with_decay(d_W2, W2,
    with: with_decay(d_W2, d_W2,
    at:
    - d_W2 = with_decay(d_W2, d_W2, self.reg)
    kinds:
    - wrong-variable
  - replace: value += np
    with: value = np
    at:
    - value = np.sum(w**2)
    kinds:
    - wrong-forward
    - missing-term
- about: Forgets the half in the penalty, and subtracts its gradient.
  slips:
  - replace: 0.5 * reg * value
    with: reg * value
    at:
    - return reg * value
    kinds:
    - wrong-forward
    - wrong-scale
  - replace: grad + reg * w
    with: grad - reg * w
    at:
    - return grad - reg * w
    kinds:
    - wrong-sign
