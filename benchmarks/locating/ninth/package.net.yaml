right: |
  import numpy as np

  from nn import layers
  from nn.penalty import l2


  class TwoLayerNet:
      def __init__(self, inputs, hidden, classes, reg=0.0):
          self.reg = reg
          self.params = {
              "W1": 0.01 * np.random.randn(inputs, hidden),
              "b1": np.zeros(hidden),
              "W2": 0.01 * np.random.randn(hidden, classes),
              "b2": np.zeros(classes),
          }

      def loss(self, X, y):
          P = self.params
          a1, fc1_cache = layers.affine_forward(X, P["W1"], P["b1"])
          h1, relu_cache = layers.relu_forward(a1)
          logits, fc2_cache = layers.affine_forward(h1, P["W2"], P["b2"])
          total, dlogits = layers.softmax_loss(logits, y)

          grads = {}
          dh1, grads["W2"], grads["b2"] = layers.affine_backward(dlogits, fc2_cache)
          da1 = layers.relu_backward(dh1, relu_cache)
          _, grads["W1"], grads["b1"] = layers.affine_backward(da1, fc1_cache)

          for key in ("W1", "W2"):
              cost, pull = l2(P[key], self.reg)
              total += cost
              grads[key] += pull
          return total, grads
others:
  nn/penalty.py: |
    import numpy as np


    def l2(weights, strength):
        """The penalty and its gradient."""
        value = 0.5 * strength * np.sum(weights * weights)
        slope = strength * weights
        return value, slope
wrong:
- about: "Uses the norm, not its square, in the penalty."
  slips:
  - replace: "np.sum(weights * weights)"
    with: "np.linalg.norm(weights)"
    at:
    - "value = 0.5 * strength * np.linalg.norm(weights)"
    kinds: [wrong-forward]
- about: "The penalty's gradient replaces the data's."
  slips:
  - replace: "grads[key] += pull"
    with: "grads[key] = pull"
    at:
    - "grads[key] = pull"
    kinds: [overwritten-gradient, missing-term]
- about: "Divides by the batch size again, though softmax_loss has already done so."
  slips:
  - replace: "affine_backward(dlogits,"
    with: "affine_backward(dlogits / len(X),"
    at:
    - "dh1, grads[\"W2\"], grads[\"b2\"] = layers.affine_backward(dlogits / len(X), fc2_cache)"
    kinds: [wrong-scale]
- about: "Skips the ReLU on the way back, and keeps the half in the penalty's gradient."
  slips:
  - replace: "affine_backward(da1,"
    with: "affine_backward(dh1,"
    at:
    - "_, grads[\"W1\"], grads[\"b1\"] = layers.affine_backward(dh1, fc1_cache)"
    kinds: [activation-skipped, wrong-variable]
  - replace: "slope = strength"
    with: "slope = 0.5 * strength"
    at:
    - "slope = 0.5 * strength * weights"
    kinds: [wrong-scale, wrong-local-derivative]
