right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params, self.rate, self.decay = params, rate, decay

      def step(self, grads):
          for i in range(len(self.params)):
              penalty = self.decay * self.params[i]
              full_grad = grads[i] + penalty
              self.params[i] -= self.rate * full_grad
wrong:
- about: The decay is subtracted from the gradient, so it makes the weights grow.
  slips:
  - replace: grads[i] + penalty
    with: grads[i] - penalty
    at:
    - full_grad = grads[i] - penalty
    kinds:
    - wrong-sign
