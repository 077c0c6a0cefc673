right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params, self.rate, self.decay = params, rate, decay

      def step(self, grads):
          for i in range(len(self.params)):
              weights = self.params[i]
              full_grad = grads[i] + self.decay * weights
              weights -= self.rate * full_grad
wrong:
- about: Rebinds the local name, so the parameters never move.
  slips:
  - replace: weights -= self.rate
    with: weights = weights - self.rate
    at:
    - weights = weights - self.rate * full_grad
    kinds:
    - missing-gradient
    - wrong-variable
