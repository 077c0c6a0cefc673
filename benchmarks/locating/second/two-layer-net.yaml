right: |
  import numpy as np


  class Linear:
      def __init__(self, W, b, reg):
          self.W, self.b, self.reg = W, b, reg

      def forward(self, inp):
          self.inp = inp
          return inp @ self.W + self.b

      def backward(self, grad):
          self.dW = self.inp.T @ grad
          self.dW += self.reg * self.W
          self.db = grad.sum(axis=0)
          return grad @ self.W.T


  class ReLU:
      def forward(self, inp):
          self.on = inp > 0
          return np.maximum(inp, 0)

      def backward(self, grad):
          return grad * self.on


  def loss_and_grads(params, x, y, reg):
      first = Linear(params["W1"], params["b1"], reg)
      act = ReLU()
      second = Linear(params["W2"], params["b2"], reg)
      scores = second.forward(act.forward(first.forward(x)))
      exps = np.exp(scores - scores.max(axis=1, keepdims=True))
      probs = exps / exps.sum(axis=1, keepdims=True)
      N, C = probs.shape
      loss = -np.log(probs[np.arange(N), y]).mean()
      loss += 0.5 * reg * (np.sum(first.W**2) + np.sum(second.W**2))

      signal = (probs - np.eye(C)[y]) / N
      signal = second.backward(signal)
      signal = act.backward(signal)
      first.backward(signal)
      return loss, {"W1": first.dW, "b1": first.db, "W2": second.dW, "b2": second.db}
wrong:
- about: Doubles the penalty's gradient.
  slips:
  - replace: += self.reg * self.W
    with: += 2 * self.reg * self.W
    at:
    - self.dW += 2 * self.reg * self.W
    kinds:
    - wrong-scale
    - wrong-local-derivative
- about: Skips the ReLU on the way back.
  slips:
  - replace: |-
      signal = act.backward(signal)
          first.backward(signal)
    with: first.backward(signal)
    at:
    - signal = second.backward(signal)
    - first.backward(signal)
    kinds:
    - activation-skipped
- about: Only the one-hot is divided by N.
  slips:
  - replace: (probs - np.eye(C)[y]) / N
    with: probs - np.eye(C)[y] / N
    at:
    - signal = probs - np.eye(C)[y] / N
    kinds:
    - wrong-local-derivative
    - wrong-scale
- about: The ReLU keeps its output rather than its mask, and the bias gradient is averaged a second time.
  slips:
  - replace: self.on = inp > 0
    with: self.on = np.maximum(inp, 0)
    at:
    - self.on = np.maximum(inp, 0)
    kinds:
    - wrong-local-derivative
    - wrong-condition
  - replace: grad.sum(axis=0)
    with: grad.mean(axis=0)
    at:
    - self.db = grad.mean(axis=0)
    kinds:
    - wrong-scale
