right: |
  import numpy as np

  from nn.layers import *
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

      def loss(self, X, y):
          """Returns (loss, grads). The loss includes reg / 2 times the sum of the squared weights."""
          P = self.params
          fc1, fc1_cache = affine_forward(X, P["W1"], P["b1"])
          act, act_cache = relu_forward(fc1)
          fc2, fc2_cache = affine_forward(act, P["W2"], P["b2"])
          loss, d_fc2 = softmax_loss(fc2, y)

          grads = {}
          d_act, grads["W2"], grads["b2"] = affine_backward(d_fc2, fc2_cache)
          d_fc1 = relu_backward(d_act, act_cache)
          d_X, grads["W1"], grads["b1"] = affine_backward(d_fc1, fc1_cache)

          for name in ["W1", "W2"]:
              cost, slope = l2(P[name], self.reg)
              loss += cost
              grads[name] += slope
          return loss, grads
others:
  nn/penalty.py: |
    import numpy as np


    def l2(W, strength):
        """the penalty on one matrix, and its gradient"""
        cost = 0.5 * strength * np.linalg.norm(W) ** 2
        slope = strength * W
        return cost, slope
wrong:
- about: "Regularises the biases too."
  slips:
  - replace: "for name in [\"W1\", \"W2\"]:"
    with: "for name in P:"
    at:
    - "for name in P:"
    kinds: [wrong-forward, wrong-index]
- about: "Keeps the square's 2 although the half cancels it."
  slips:
  - replace: "slope = strength * W"
    with: "slope = 2 * strength * W"
    at:
    - "slope = 2 * strength * W"
    kinds: [wrong-scale, wrong-local-derivative]
- about: "Feeds the second layer the values from before the ReLU."
  slips:
  - replace: "affine_forward(act,"
    with: "affine_forward(fc1,"
    at:
    - "fc2, fc2_cache = affine_forward(fc1, P[\"W2\"], P[\"b2\"])"
    kinds: [wrong-variable, wrong-forward, activation-skipped]
- about: "Goes back through the ReLU with its forward function, and takes the norm without squaring it."
  slips:
  - replace: "relu_backward(d_act, act_cache)"
    with: "relu_forward(d_act)[0]"
    at:
    - "d_fc1 = relu_forward(d_act)[0]"
    kinds: [wrong-local-derivative, wrong-condition, wrong-variable]
  - replace: "np.linalg.norm(W) ** 2"
    with: "np.linalg.norm(W)"
    at:
    - "cost = 0.5 * strength * np.linalg.norm(W)"
    kinds: [wrong-forward]
