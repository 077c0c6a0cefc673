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
          hidden, hidden_cache = hidden_forward(X, W1, b1)
          logits, out_cache = affine_forward(hidden, W2, b2)
          total, upstream = softmax_loss(logits, y)
          g = {}
          upstream, g["W2"], g["b2"] = affine_backward(upstream, out_cache)
          _, g["W1"], g["b1"] = hidden_backward(upstream, hidden_cache)
          for name in ("W1", "W2"):
              weight = self.params[name]
              total += self.reg / 2 * np.square(weight).sum()
              g[name] += self.reg * weight
          return total, g
wrong:
- about: Regularises the biases too.
  slips:
  - replace: 'for name in ("W1", "W2"):'
    with: 'for name in self.params:'
    at:
    - 'for name in self.params:'
    kinds:
    - wrong-index
    - wrong-forward
- about: Replaces the data gradient with that of the penalty.
  slips:
  - replace: 'g[name] += '
    with: 'g[name] = '
    at:
    - g[name] = self.reg * weight
    kinds:
    - overwritten-gradient
    - missing-term
- about: Leaves the gradient of the penalty outside the loop.
  slips:
  - replace: '            g[name] +='
    with: '        g[name] +='
    at:
    - g[name] += self.reg * weight
    kinds:
    - missing-term
- about: Squares the sum of the weights, and averages the upstream gradient again.
  slips:
  - replace: np.square(weight).sum()
    with: np.square(weight.sum())
    at:
    - total += self.reg / 2 * np.square(weight.sum())
    kinds:
    - wrong-forward
  - replace: affine_backward(upstream,
    with: affine_backward(upstream / len(y),
    at:
    - upstream, g["W2"], g["b2"] = affine_backward(upstream / len(y), out_cache)
    kinds:
    - wrong-scale
