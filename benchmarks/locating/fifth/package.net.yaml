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

      def penalty(self):
          squares = 0.0
          for key in ("W1", "W2"):
              squares += np.sum(np.square(self.params[key]))
          return 0.5 * self.reg * squares

      def loss(self, X, y):
          P = self.params
          a1, fc1 = affine_forward(X, P["W1"], P["b1"])
          r1, gate = relu_forward(a1)
          logits, fc2 = affine_forward(r1, P["W2"], P["b2"])
          data_loss, dlogits = softmax_loss(logits, y)

          grads = {}
          dr1, grads["W2"], grads["b2"] = affine_backward(dlogits, fc2)
          da1 = relu_backward(dr1, gate)
          dX, grads["W1"], grads["b1"] = affine_backward(da1, fc1)
          for name in ["W1", "W2"]:
              grads[name] = grads[name] + self.reg * P[name]
          return data_loss + self.penalty(), grads
wrong:
- about: "Regularises the biases' gradients too."
  slips:
  - replace: "for name in [\"W1\", \"W2\"]:"
    with: "for name in grads:"
    at: ["for name in grads:"]
    kinds: ["wrong-index", "wrong-variable", "wrong-condition"]
- about: "Hands the first layer the gradient from before the ReLU."
  slips:
  - replace: "affine_backward(da1, fc1)"
    with: "affine_backward(dr1, fc1)"
    at: ["dX, grads[\"W1\"], grads[\"b1\"] = affine_backward(dr1, fc1)"]
    kinds: ["activation-skipped", "wrong-variable"]
- about: "The penalty keeps only the last matrix."
  slips:
  - replace: "squares += np.sum"
    with: "squares = np.sum"
    at: ["squares = np.sum(np.square(self.params[key]))"]
    kinds: ["wrong-forward", "missing-term"]
- about: "Leaves the half out of the penalty, and decays the gradient rather than the weight."
  slips:
  - replace: "0.5 * self.reg * squares"
    with: "self.reg * squares"
    at: ["return self.reg * squares"]
    kinds: ["wrong-forward", "wrong-scale"]
  - replace: "self.reg * P[name]"
    with: "self.reg * grads[name]"
    at: ["grads[name] = grads[name] + self.reg * grads[name]"]
    kinds: ["wrong-variable"]
