right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params = params
          self.rate = rate
          self.decay = decay

      def step(self, grads):
          """Moves each array of self.params in place."""
          for i in range(len(self.params)):
              shrink = self.decay * self.params[i]
              move = self.rate * (grads[i] + shrink)
              self.params[i] -= move
wrong:
- about: The decay is not multiplied by the rate.
  slips:
  - replace: self.rate * (grads[i] + shrink)
    with: self.rate * grads[i] + shrink
    at:
    - move = self.rate * grads[i] + shrink
    kinds:
    - wrong-scale
