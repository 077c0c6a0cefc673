right: |
  import numpy as np

  from nn import layers
  from nn.ridge import ridge


  class TwoLayerNet:
      def __init__(self, inputs, hidden, classes, reg=0.0):
          self.reg = reg
          self.params = {
              "W1": np.random.randn(inputs, hidden) / 100,
              "b1": np.zeros(hidden),
              "W2": np.random.randn(hidden, classes) / 100,
              "b2": np.zeros(classes),
          }

      def predict(self, X):
          p = self.params
          pre, self.memo_in = layers.affine_forward(X, p["W1"], p["b1"])
          post, self.memo_relu = layers.relu_forward(pre)
          logits, self.memo_out = layers.affine_forward(post, p["W2"], p["b2"])
          return logits

      def loss(self, X, y):
          """Returns (loss, grads). The loss includes reg / 2 times the sum of the squared weights."""
          total, dlogits = layers.softmax_loss(self.predict(X), y)

          grads = {}
          dpost, grads["W2"], grads["b2"] = layers.affine_backward(dlogits, self.memo_out)
          dpre = layers.relu_backward(dpost, self.memo_relu)
          _, grads["W1"], grads["b1"] = layers.affine_backward(dpre, self.memo_in)

          for name in ("W1", "W2"):
              penalty, dpenalty = ridge(self.params[name], self.reg)
              total += penalty
              grads[name] += dpenalty
          return total, grads
others:
  nn/ridge.py: |
    import numpy as np


    def ridge(coefs, lam):
        """The L2 penalty and its gradient."""
        value = lam / 2 * np.linalg.norm(coefs) ** 2
        slope = lam * coefs
        return value, slope
wrong:
- about: The penalty uses the norm without squaring it.
  slips:
  - replace: np.linalg.norm(coefs) ** 2
    with: np.linalg.norm(coefs)
    at:
    - value = lam / 2 * np.linalg.norm(coefs)
    kinds:
    - wrong-forward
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
  - replace: grads[name] += dpenalty
    with: grads[name] = dpenalty
    at:
    - grads[name] = dpenalty
    kinds:
    - overwritten-gradient
    - missing-term
- about: Feeds the second layer from before the ReLU, and halves the penalty's gradient.
  slips:
  - replace: affine_forward(post,
    with: affine_forward(pre,
    at:
    - logits, self.memo_out = layers.affine_forward(pre, p["W2"], p["b2"])
    kinds:
    - wrong-variable
    - wrong-forward
    - activation-skipped
  - replace: slope = lam * coefs
    with: slope = lam / 2 * coefs
    at:
    - slope = lam / 2 * coefs
    kinds:
    - wrong-scale
    - wrong-local-derivative
