right: |
  class SGD:
      def __init__(self, params, lr):
          self.params = params
          self.lr = lr

      def zero_grad(self):
          for p in self.params:
              p.grad = 0.0

      def step(self):
          for p in self.params:
              p.data -= self.lr * p.grad


  def train(params, loss, rate, steps):
      opt = SGD(params, rate)
      for _ in range(steps):
          opt.zero_grad()
          loss().backward()
          opt.step()


  def step_on_parts(params, losses, rate):
      optimiser = SGD(params, rate / len(losses))
      optimiser.zero_grad()
      for part in losses:
          part().backward()
      optimiser.step()
wrong:
- about: Clears the gradients before each part, so only the last part counts.
  slips:
  - replace: |-
      optimiser.zero_grad()
          for part in losses:
    with: |-
      for part in losses:
              optimiser.zero_grad()
    at:
    - optimiser.zero_grad()
    kinds:
    - overwritten-gradient
    - missing-term
- about: Names zero_grad without calling it in the loop, and steps on the sum of the parts instead of their mean.
  slips:
  - replace: opt.zero_grad()
    with: opt.zero_grad
    at:
    - opt.zero_grad
    kinds:
    - stale-gradient
  - replace: rate / len(losses)
    with: rate
    at:
    - optimiser = SGD(params, rate)
    kinds:
    - wrong-scale
