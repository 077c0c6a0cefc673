right: |
  import numpy as np

  from nn.layers import affine_backward, affine_forward, relu_backward, relu_forward, softmax_loss


  class TwoLayerNet:
      def __init__(self, inputs, hidden, classes, reg=0.0):
          self.reg = reg
          self.params = {
              "W1": np.random.randn(inputs, hidden) / 100,
              "b1": np.zeros(hidden),
              "W2": np.random.randn(hidden, classes) / 100,
              "b2": np.zeros(classes),
          }

      def _penalty(self):
          total = 0.0
          for key in ("W1", "W2"):
              total += np.sum(np.square(self.params[key]))
          return 0.5 * self.reg * total

      def loss(self, X, y):
          P = self.params
          a1, fc1 = affine_forward(X, P["W1"], P["b1"])
          h1, act = relu_forward(a1)
          logits, fc2 = affine_forward(h1, P["W2"], P["b2"])
          data_loss, d = softmax_loss(logits, y)

          grads = {}
          d, grads["W2"], grads["b2"] = affine_backward(d, fc2)
          d = relu_backward(d, act)
          d, grads["W1"], grads["b1"] = affine_backward(d, fc1)
          for name in grads:
              if name.startswith("W"):
                  grads[name] = grads[name] + self.reg * P[name]
          return data_loss + self._penalty(), grads
wrong:
- about: Throws away the ReLU's backward result.
  slips:
  - replace: d = relu_backward(d, act)
    with: relu_backward(d, act)
    at:
    - relu_backward(d, act)
    kinds:
    - activation-skipped
- about: Doubles the penalty's gradient.
  slips:
  - replace: + self.reg * P[name]
    with: + 2 * self.reg * P[name]
    at:
    - grads[name] = grads[name] + 2 * self.reg * P[name]
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Looks for a lower-case w, so no weight is regularised.
  slips:
  - replace: startswith("W")
    with: startswith("w")
    at:
    - 'if name.startswith("w"):'
    kinds:
    - wrong-condition
    - missing-term
- about: Penalises the biases in the loss, and keeps the half in the gradient.
  slips:
  - replace: 'for key in ("W1", "W2"):'
    with: 'for key in self.params:'
    at:
    - 'for key in self.params:'
    kinds:
    - wrong-forward
    - wrong-index
  - replace: + self.reg * P[name]
    with: + 0.5 * self.reg * P[name]
    at:
    - grads[name] = grads[name] + 0.5 * self.reg * P[name]
    kinds:
    - wrong-scale
    - wrong-local-derivative
