right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params, self.rate, self.decay = params, rate, decay

      def step(self, grads):
          for i in range(len(self.params)):
              self.params[i] *= 1 - self.rate * self.decay
              self.params[i] -= self.rate * grads[i]
wrong:
- about: Does not scale the decay by the rate.
  slips:
  - replace: 1 - self.rate * self.decay
    with: 1 - self.decay
    at:
    - self.params[i] *= 1 - self.decay
    kinds:
    - wrong-scale
