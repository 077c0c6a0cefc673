right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params = params
          self.rate = rate
          self.decay = decay

      def step(self, grads):
          shrink = 1 - self.rate * self.decay
          for i in range(len(self.params)):
              self.params[i] *= shrink
              self.params[i] -= self.rate * grads[i]
wrong:
- about: "Does not multiply the decay by the rate."
  slips:
  - replace: "1 - self.rate * self.decay"
    with: "1 - self.decay"
    at:
    - "shrink = 1 - self.decay"
    kinds: [wrong-scale]
