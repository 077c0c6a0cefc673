right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params, self.rate, self.decay = params, rate, decay

      def step(self, grads):
          """Moves each array of self.params in place. Weight decay adds decay * p to the gradient of p."""
          shrinkage = 1 - self.rate * self.decay
          for i in range(len(grads)):
              self.params[i] *= shrinkage
              self.params[i] -= self.rate * grads[i]
wrong:
- about: The decay is not multiplied by the rate.
  slips:
  - replace: 1 - self.rate * self.decay
    with: 1 - self.decay
    at:
    - shrinkage = 1 - self.decay
    kinds:
    - wrong-scale
    - wrong-forward
