right: |
  import numpy as np

  from nn import layers
  from nn.penalty import l2_cost, l2_grad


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
          P = self.params
          a1, fc1_cache = layers.affine_forward(X, P["W1"], P["b1"])
          h1, relu_cache = layers.relu_forward(a1)
          scores, fc2_cache = layers.affine_forward(h1, P["W2"], P["b2"])
          loss, upstream = layers.softmax_loss(scores, y)

          grads = {}
          dh1, grads["W2"], grads["b2"] = layers.affine_backward(upstream, fc2_cache)
          da1 = layers.relu_backward(dh1, relu_cache)
          dX, grads["W1"], grads["b1"] = layers.affine_backward(da1, fc1_cache)

          for name in ("W1", "W2"):
              loss += l2_cost(P[name], self.reg)
              grads[name] += l2_grad(P[name], self.reg)
          return loss, grads
others:
  nn/penalty.py: |
    import numpy as np


    def l2_cost(W, strength):
        return 0.5 * strength * np.sum(W * W)


    def l2_grad(W, strength):
        return strength * W
wrong:
- about: Regularises the biases too.
  slips:
  - replace: 'for name in ("W1", "W2"):'
    with: 'for name in P:'
    at:
    - 'for name in P:'
    kinds:
    - wrong-index
    - wrong-forward
- about: The penalty's gradient replaces the data's.
  slips:
  - replace: grads[name] += l2
    with: grads[name] = l2
    at:
    - grads[name] = l2_grad(P[name], self.reg)
    kinds:
    - overwritten-gradient
    - missing-term
- about: Feeds the second layer the values from before the ReLU.
  slips:
  - replace: affine_forward(h1,
    with: affine_forward(a1,
    at:
    - scores, fc2_cache = layers.affine_forward(a1, P["W2"], P["b2"])
    kinds:
    - wrong-variable
    - wrong-forward
    - activation-skipped
- about: Squares the sum of the weights, and runs the ReLU forwards on the gradient.
  slips:
  - replace: np.sum(W * W)
    with: np.sum(W) ** 2
    at:
    - return 0.5 * strength * np.sum(W) ** 2
    kinds:
    - wrong-forward
  - replace: da1 = layers.relu_backward(dh1, relu_cache)
    with: da1, _ = layers.relu_forward(dh1)
    at:
    - da1, _ = layers.relu_forward(dh1)
    kinds:
    - wrong-local-derivative
    - wrong-condition
    - wrong-variable
