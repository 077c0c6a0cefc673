right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params, self.rate, self.decay = params, rate, decay

      def step(self, grads):
          for p, g in zip(self.params, grads):
              total = g + self.decay * p
              p -= self.rate * total
wrong:
- about: Rebinds the loop variable, so nothing moves.
  slips:
  - replace: p -= self.rate
    with: p = p - self.rate
    at:
    - p = p - self.rate * total
    kinds:
    - other
