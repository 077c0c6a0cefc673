right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params = params
          self.lr = rate
          self.wd = decay

      def step(self, grads):
          for k in range(len(self.params)):
              penalty = self.wd * self.params[k]
              direction = grads[k] + penalty
              self.params[k] -= self.lr * direction
wrong:
- about: Subtracts the decay from the gradient.
  slips:
  - replace: grads[k] + penalty
    with: grads[k] - penalty
    at:
    - direction = grads[k] - penalty
    kinds:
    - wrong-sign
    - wrong-forward
