right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params, self.rate, self.decay = params, rate, decay

      def step(self, grads):
          for i in range(len(self.params)):
              penalty = self.decay * self.params[i]
              total = grads[i] + penalty
              self.params[i] -= self.rate * total
wrong:
- about: "Subtracts the decay from the gradient, so that the weights grow."
  slips:
  - replace: "grads[i] + penalty"
    with: "grads[i] - penalty"
    at:
    - "total = grads[i] - penalty"
    kinds: [wrong-sign]
