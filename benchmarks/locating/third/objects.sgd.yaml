right: |
  class SGD:
      def __init__(self, params, rate, decay):
          self.params, self.rate, self.decay = params, rate, decay

      def direction(self, param, grad):
          penalty = self.decay * param
          return grad + penalty

      def step(self, grads):
          for k, param in enumerate(self.params):
              param[...] = param - self.rate * self.direction(param, grads[k])
wrong:
- about: Decays the gradient in place of the parameter.
  slips:
  - replace: self.decay * param
    with: self.decay * grad
    at:
    - penalty = self.decay * grad
    kinds:
    - wrong-variable
