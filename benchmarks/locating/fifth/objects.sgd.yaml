right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params, self.rate, self.decay = params, rate, decay

      def direction(self, i, grads):
          penalty = self.decay * self.params[i]
          return grads[i] + penalty

      def step(self, grads):
          for i in range(len(self.params)):
              d = self.direction(i, grads)
              self.params[i] -= self.rate * d
wrong:
- about: "Subtracts the decay from the gradient."
  slips:
  - replace: "grads[i] + penalty"
    with: "grads[i] - penalty"
    at: ["return grads[i] - penalty"]
    kinds: ["wrong-sign"]
