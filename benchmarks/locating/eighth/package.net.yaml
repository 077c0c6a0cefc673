right: |
  import numpy as np

  from nn import layers
  from nn.penalty import l2


  class TwoLayerNet:
      def __init__(self, inputs, hidden, classes, reg=0.0):
          self.reg = reg
          self.params = {
              "W1": np.random.randn(inputs, hidden) / 100,
              "b1": np.zeros(hidden),
              "W2": np.random.randn(hidden, classes) / 100,
              "b2": np.zeros(classes),
          }

      def _forward(self, X):
          p = self.params
          a1, fc1 = layers.affine_forward(X, p["W1"], p["b1"])
          h1, gate = layers.relu_forward(a1)
          scores, fc2 = layers.affine_forward(h1, p["W2"], p["b2"])
          return scores, (fc1, gate, fc2)

      def _backward(self, dscores, caches):
          fc1, gate, fc2 = caches
          grads = {}
          dh1, grads["W2"], grads["b2"] = layers.affine_backward(dscores, fc2)
          da1 = layers.relu_backward(dh1, gate)
          _, grads["W1"], grads["b1"] = layers.affine_backward(da1, fc1)
          return grads

      def loss(self, X, y):
          """Returns (loss, grads). The loss includes reg / 2 times the sum of the squared weights."""
          scores, caches = self._forward(X)
          total, dscores = layers.softmax_loss(scores, y)
          grads = self._backward(dscores, caches)
          for name in ("W1", "W2"):
              cost, dcost = l2(self.params[name], self.reg)
              total += cost
              grads[name] += dcost
          return total, grads
others:
  nn/penalty.py: |
    import numpy as np


    def l2(w, strength):
        """The penalty and its gradient."""
        value = 0.5 * strength * np.sum(w * w)
        slope = strength * w
        return value, slope
wrong:
- about: Penalises the biases too.
  slips:
  - replace: 'for name in ("W1", "W2"):'
    with: 'for name in self.params:'
    at:
    - 'for name in self.params:'
    kinds:
    - wrong-forward
    - wrong-index
- about: The penalty's gradient replaces the data's.
  slips:
  - replace: grads[name] += dcost
    with: grads[name] = dcost
    at:
    - grads[name] = dcost
    kinds:
    - overwritten-gradient
    - missing-term
- about: Divides the scores' gradient by the batch size a second time.
  slips:
  - replace: self._backward(dscores, caches)
    with: self._backward(dscores / len(X), caches)
    at:
    - grads = self._backward(dscores / len(X), caches)
    kinds:
    - wrong-scale
- about: Keeps the half in the penalty's gradient, and swaps the arguments of relu_backward.
  slips:
  - replace: slope = strength * w
    with: slope = 0.5 * strength * w
    at:
    - slope = 0.5 * strength * w
    kinds:
    - wrong-scale
    - wrong-local-derivative
  - replace: relu_backward(dh1, gate)
    with: relu_backward(gate, dh1)
    at:
    - da1 = layers.relu_backward(gate, dh1)
    kinds:
    - wrong-variable
    - swapped-operands
