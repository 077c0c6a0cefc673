right: |
  import numpy as np

  from nn import layers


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
          pre, fc1_ctx = layers.affine_forward(X, p["W1"], p["b1"])
          act, relu_ctx = layers.relu_forward(pre)
          logits, fc2_ctx = layers.affine_forward(act, p["W2"], p["b2"])
          return logits, (fc1_ctx, relu_ctx, fc2_ctx)

      def _backward(self, d_logits, ctx):
          fc1_ctx, relu_ctx, fc2_ctx = ctx
          grads = {}
          d_act, grads["W2"], grads["b2"] = layers.affine_backward(d_logits, fc2_ctx)
          d_pre = layers.relu_backward(d_act, relu_ctx)
          _, grads["W1"], grads["b1"] = layers.affine_backward(d_pre, fc1_ctx)
          return grads

      def loss(self, X, y):
          """Returns (loss, grads). The loss includes reg / 2 times the sum of the squared weights."""
          logits, ctx = self._forward(X)
          total, d_logits = layers.softmax_loss(logits, y)
          grads = self._backward(d_logits, ctx)

          for key in ("W1", "W2"):
              weight = self.params[key]
              total += 0.5 * self.reg * np.sum(weight * weight)
              grads[key] += self.reg * weight
          return total, grads
wrong:
- about: Regularises the biases as well.
  slips:
  - replace: 'for key in ("W1", "W2"):'
    with: 'for key in self.params:'
    at:
    - 'for key in self.params:'
    kinds:
    - wrong-forward
    - wrong-index
- about: Passes the first layer the gradient from before the ReLU's backward pass.
  slips:
  - replace: affine_backward(d_pre,
    with: affine_backward(d_act,
    at:
    - _, grads["W1"], grads["b1"] = layers.affine_backward(d_act, fc1_ctx)
    kinds:
    - activation-skipped
    - wrong-variable
- about: Leaves the penalty out of the gradients.
  slips:
  - replace: |2
                  grads[key] += self.reg * weight
    with: ''
    at:
    - total += 0.5 * self.reg * np.sum(weight * weight)
    - return total, grads
    kinds:
    - missing-term
- about: Drops the half from the penalty, and divides the already averaged gradient by N again.
  slips:
  - replace: 0.5 * self.reg * np.sum
    with: self.reg * np.sum
    at:
    - total += self.reg * np.sum(weight * weight)
    kinds:
    - wrong-forward
    - wrong-scale
  - replace: self._backward(d_logits, ctx)
    with: self._backward(d_logits / len(X), ctx)
    at:
    - grads = self._backward(d_logits / len(X), ctx)
    kinds:
    - wrong-scale
